import {
  AuthError,
  ConflictError,
  HoustonClient,
  houstonStoreUrl,
  NotFoundError,
  RejectedError,
} from '@agentfmt/houston';
import { StandInStore } from '@agentfmt/houston/testing';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { agentNamed, collect } from './store-fixtures.ts';

const baseUrl = 'https://store.invalid';
const agent = agentNamed('Tax Helper');
const secret = ['gh', 'p_', 'Zq7'.repeat(12)].join('');

function setUp(store = new StandInStore()) {
  const as = (token?: string) => new HoustonClient({ baseUrl, siteUrl: baseUrl, fetch: store.fetch, token });
  return { store, owner: as('owner'), stranger: as('stranger'), anyone: as() };
}

describe('the life of a listing', () => {
  it('goes from upload to claim, publish, update, unpublish and delete', async () => {
    const { owner, anyone } = setUp();
    const { claimUrl } = await owner.upload(agent);
    expect(await collect(owner.myAgents())).toEqual([]);

    const { agentId, slug } = await owner.claim(claimUrl);
    expect(slug).toBeNull();
    await expect(anyone.getAgent('tax-helper')).rejects.toThrow(NotFoundError);
    expect(await owner.publish(agentId)).toMatchObject({ slug: 'tax-helper', visibility: 'unlisted' });
    expect(await anyone.getAgent('tax-helper')).toMatchObject({ ir: agent, report: [] });

    await owner.update(agentId, { ir: agentNamed('Renamed'), identity: { tagline: 'New' } });
    expect((await anyone.getAgent('tax-helper')).listing).toMatchObject({ name: 'Renamed', tagline: 'New' });

    expect((await owner.unpublish(agentId)).state).toBe('archived');
    await expect(anyone.getAgent('tax-helper')).rejects.toThrow(NotFoundError);
    expect((await owner.publish(agentId)).slug).toBe('tax-helper');
    await owner.delete(agentId);
    expect(await collect(owner.myAgents())).toEqual([]);
  });

  it('lets only the first claimer claim, as often as they like', async () => {
    const { owner, stranger } = setUp();
    const upload = await owner.upload(agent);
    await expect(owner.claim({ agentId: `${upload.agentId}`, code: 'wrong' })).rejects.toThrow(NotFoundError);
    const { agentId } = await owner.claim(upload.claimUrl);
    expect((await owner.claim(upload.claimUrl)).agentId).toBe(agentId);
    await expect(stranger.claim(upload.claimUrl)).rejects.toThrow(ConflictError);
    await expect(stranger.delete(agentId)).rejects.toMatchObject({ name: 'AuthError', code: 'not_owner' });
  });

  it('creates a draft unless asked to publish', async () => {
    const { owner } = setUp();
    expect(await owner.create(agent)).toMatchObject({ slug: null, shareUrl: null, installUrl: null });
    await owner.create(agent, { publish: true });
    expect((await owner.create(agent, { publish: true })).shareUrl).toBe(`${baseUrl}/a/tax-helper-2`);
  });
});

describe('discovery', () => {
  it('pages through a search, no further than the loop goes', async () => {
    const { store, owner, anyone } = setUp();
    await owner.updateProfile({ handle: '@Maker', displayName: 'Maker' });
    await owner.create(agentNamed('Unlisted'), { publish: true });
    for (let n = 1; n <= 50; n++)
      store.approve((await owner.create(agentNamed(`Agent ${n}`), { publish: true })).agentId);
    await anyone.recordInstall('agent-7', 'houston');

    store.requests.length = 0;
    const query = {
      q: ' ',
      category: 'Finance',
      integration: 'gmail',
      creator: '@Maker',
      sort: 'installs',
    } as const;
    expect((await anyone.search(query).next()).value?.slug).toBe('agent-7');
    expect(store.requests).toEqual([
      'GET /v1/agentstore/agents?category=finance&integration=GMAIL&creator=maker&sort=installs',
    ]);
    expect(await collect(anyone.search())).toHaveLength(50);
    expect(await collect(anyone.search('agent 42'))).toMatchObject([{ name: 'Agent 42' }]);
    expect(await collect(anyone.agentsBy('maker'))).toHaveLength(50);
    expect(await collect(anyone.creators())).toMatchObject([
      { handle: 'maker', agentsCount: 50, installsCount: 1 },
    ]);
    expect((await owner.getAnalytics({ days: 7 })).rows).toMatchObject([{ slug: 'agent-7', installs: 1 }]);
    expect(await collect(anyone.categories())).toContainEqual({ slug: 'sales', name: 'Sales & CRM' });
    expect(await anyone.getSchema()).toMatchObject({ title: 'AgentIR', properties: { irVersion: {} } });
  });

  it.each([
    ' Tax-Helper\n',
    'https://agents.gethouston.ai/a/tax-helper/?ref=x#top',
    'agents.gethouston.ai/a/tax-helper',
    'houston://store/install?slug=tax-helper',
    'https://app.gethouston.ai/?install=tax-helper',
  ])('takes only the slug from %j', async (reference) => {
    const { owner, store } = setUp();
    await owner.create(agent, { publish: true });
    await owner.getAgent(reference);
    expect(store.requests.at(-1)).toBe('GET /v1/agentstore/agents/tax-helper');
  });
});

describe('profiles and reports', () => {
  it('keeps a profile and an avatar', async () => {
    const { owner, stranger, anyone } = setUp();
    expect(await owner.getProfile()).toBeNull();
    await expect(owner.updateProfile({ handle: 'maker' })).rejects.toMatchObject({
      code: 'display_name_required',
    });
    await owner.updateProfile({
      handle: 'maker',
      displayName: 'Maker',
      links: { website: 'https://example.com' },
    });
    expect(await stranger.checkHandle('@Maker')).toEqual({ available: false, reason: 'taken' });
    expect(await stranger.checkHandle('../x')).toEqual({ available: false, reason: 'invalid' });
    expect(await stranger.checkHandle('free')).toEqual({ available: true, reason: null });
    await expect(stranger.updateProfile({ handle: 'maker', displayName: 'X' })).rejects.toThrow(
      ConflictError,
    );
    await owner.updateProfile({ handle: 'second' });
    await expect(owner.updateProfile({ handle: 'third' })).rejects.toMatchObject({
      code: 'handle_change_too_soon',
    });

    const avatarUrl = await owner.setAvatar(new Blob(['png'], { type: 'image/png' }));
    expect(await anyone.getCreator('second')).toMatchObject({
      avatarUrl,
      links: { website: 'https://example.com' },
    });
    await owner.deleteAvatar();
    expect((await owner.getProfile())?.avatarUrl).toBeNull();
  });

  it('reports agents and creators', async () => {
    const { owner, anyone, store } = setUp();
    await owner.updateProfile({ handle: 'maker', displayName: 'Maker' });
    await owner.create(agent, { publish: true });
    await anyone.reportAgent('tax-helper', { reason: 'spam' });
    expect(store.requests.at(-1)).toBe('POST /v1/agentstore/agents/tax-helper/reports');
    await anyone.reportCreator('maker', { reason: 'other', details: 'x'.repeat(2000) });
    expect(store.requests.at(-1)).toBe('POST /v1/agentstore/creators/maker/reports');

    // The client refuses longer details itself, so the stand-in is asked directly.
    const refusal = await store.fetch(`${baseUrl}/v1/agentstore/creators/maker/reports`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ reason: 'other', details: 'x'.repeat(2001) }),
    });
    expect(refusal.status).toBe(400);
    expect(await refusal.json()).toMatchObject({ error: 'details_too_long' });
  });
});

describe('before any request', () => {
  const leaky = agentNamed('Leaky', { instructions: `Use ${secret}` });
  const twins = agentNamed('Twins', { learnings: [1, 2].map(() => ({ id: 'same', text: 'x' })) });
  const invalidAndLeaky = { ...agent, identity: { ...agent.identity, slug: secret } };

  it.each<[string, (client: HoustonClient) => Promise<unknown>, RegExp]>([
    ['a secret in an upload', (client) => client.upload(leaky), /instructions: GitHub token \(ghp_…\)/],
    ['a secret in a new listing', (client) => client.create(leaky), /GitHub token/],
    ['a secret in an update', (client) => client.update('id', { ir: leaky }), /GitHub token/],
    [
      'a secret in an identity',
      (client) => client.update('id', { identity: { tagline: secret } }),
      /identity.tagline/,
    ],
    [
      'a secret in an invalid field',
      (client) => client.upload(invalidAndLeaky),
      /identity.slug: GitHub token/,
    ],
    ['a secret in a profile', (client) => client.updateProfile({ bio: secret }), /bio: GitHub token/],
    [
      'a secret in a report',
      (client) => client.reportAgent('a', { reason: 'spam', details: secret }),
      /details/,
    ],
    ['a lint error', (client) => client.upload(twins), /learnings\[1\].id/],
    ['a bad identity', (client) => client.update('id', { identity: { name: '' } }), /identity.name/],
    ['a stray change', (client) => client.update('id', { publsh: true } as never), /publsh/],
    ['opposite changes', (client) => client.update('id', { publish: true, unpublish: true }), /unpublish/],
    ['an id that is a path', (client) => client.delete('../me/avatar'), /agent's id/],
    ['a slug that is a path', (client) => client.getAgent('..'), /slug/],
    ['half a claim link', (client) => client.claim(`${baseUrl}/claim#c=abc`), /in quotes/],
    [
      'an avatar of another type',
      (client) => client.setAvatar(new Blob(['x'], { type: 'image/gif' })),
      /image\/png/,
    ],
  ])('refuses %s', async (_, call, message) => {
    const { owner, store } = setUp();
    const error = await call(owner).catch((error) => error);
    expect(error).toMatchObject({ name: 'ValidationError', message: expect.stringMatching(message) });
    expect(JSON.stringify(error)).not.toContain('Zq7');
    expect(store.requests).toEqual([]);
  });
});

describe('the token', () => {
  it('is asked for again, once, after a 401', async () => {
    const { fetch, requests } = new StandInStore({
      authenticate: (token) => (token === 'fresh' ? 'me' : undefined),
    });
    const token = vi.fn(async ({ refresh }) => (refresh ? 'fresh' : 'stale'));
    await new HoustonClient({ baseUrl, fetch, token }).create(agent);
    expect(token.mock.calls).toEqual([[{ refresh: false }], [{ refresh: true }]]);
    await expect(new HoustonClient({ baseUrl, fetch, token: () => 'stale' }).getProfile()).rejects.toThrow(
      AuthError,
    );
    expect(requests).toHaveLength(4);
  });

  it('is read as people paste it, and goes only with the calls that need it', async () => {
    const fetch = vi.fn(new StandInStore().fetch);
    const client = new HoustonClient({ baseUrl, fetch, token: 'Bearer abc\r\n' });
    await client.upload(agent);
    await collect(client.search());
    await client.getProfile();
    const sent = fetch.mock.calls.map(([, init]) => new Headers(init?.headers).get('authorization'));
    expect(sent).toEqual([null, null, 'Bearer abc']);
  });

  it.each([
    ['missing', { baseUrl }],
    ['broken over two lines', { baseUrl, token: 'abc\ndef' }],
    ['about to travel unencrypted', { baseUrl: 'http://store.invalid', token: 'abc' }],
  ])('stops the call where it is %s', async (_, options) => {
    const { fetch, requests } = new StandInStore();
    await expect(new HoustonClient({ ...options, fetch }).getProfile()).rejects.toThrow(AuthError);
    expect(requests).toEqual([]);
  });
});

describe('addresses', () => {
  it.each([
    ['store.invalid', 'https://store.invalid/v1/agentstore'],
    [' HTTPS://Store.invalid/v1/agentstore/ ', 'https://store.invalid/v1/agentstore'],
    ['https://store.invalid/v1/', 'https://store.invalid/v1/agentstore'],
    ['https://store.invalid/proxy/api', 'https://store.invalid/proxy/api'],
    ['localhost:8080', 'http://localhost:8080/v1/agentstore'],
    ['agents.gethouston.ai', houstonStoreUrl],
  ])('reads %j', (typed, expected) => {
    expect(new HoustonClient({ baseUrl: typed }).baseUrl).toBe(expected);
  });

  it.each(['', 'ftp://store.invalid', 'https://me:pw@store.invalid'])('refuses %j', (typed) => {
    expect(() => new HoustonClient({ baseUrl: typed })).toThrow(/http or https/);
  });

  it("makes no link to Houston's site for another store", () => {
    expect(new HoustonClient().shareUrl('x')).toBe('https://agents.gethouston.ai/a/x');
    expect(new HoustonClient({ baseUrl }).shareUrl('x')).toBeNull();
    expect(new HoustonClient({ baseUrl, appUrl: 'https://app.example.com/home' }).links('a&b')).toEqual({
      shareUrl: null,
      installUrl: 'houston://store/install?slug=a%26b',
      webInstallUrl: 'https://app.example.com/?install=a%26b',
    });
  });
});

describe('the stand-in', () => {
  const post = (store: StandInStore, body: unknown) =>
    store.fetch(`${baseUrl}/v1/agentstore/agents`, { method: 'POST', body: JSON.stringify(body) });

  it('repairs a near-valid agent', async () => {
    const { store, owner } = setUp();
    const reply = await post(store, {
      identity: { name: ' Café Help ', tags: ['A b', 'a-b', 7], extra: 1 },
      skills: [1, 2].map(() => ({ body: '---\ntitle: Close It\n---\n' })),
      learnings: [{ text: 'x' }],
      integrations: [' gmail', 'GMAIL'],
    });
    const { agentId } = await owner.claim((await reply.json()).claimUrl);
    await owner.publish(agentId);
    expect(await owner.getAgent('caf-help')).toMatchObject({
      report: [],
      ir: {
        identity: { name: 'Café Help', description: 'Café Help', category: 'other', tags: ['a-b'] },
        skills: [{ slug: 'close-it' }, { slug: 'close-it-2' }],
        learnings: [{ id: 'learning-1' }],
        integrations: ['GMAIL'],
      },
    });
  });

  it.each([
    [400, 'invalid_json', []],
    [413, 'payload_too_large', { instructions: 'x'.repeat(300_000) }],
    [422, 'invalid_ir', { ...agent, skills: [{ slug: 'empty', body: '' }] }],
    [422, 'secrets_detected', { ...agent, instructions: secret }],
  ])('answers %i %s', async (status, error, body) => {
    const reply = await post(new StandInStore(), body);
    expect([reply.status, (await reply.json()).error]).toEqual([status, error]);
  });

  it('serves the same state on loopback, and fails on request', async () => {
    const { store, owner } = setUp();
    const server = await store.listen();
    onTestFinished(server.close);
    const client = new HoustonClient({ baseUrl: server.url, token: 'owner' });
    await client.updateProfile({ handle: 'maker', displayName: 'Maker' });
    const avatarUrl = await client.setAvatar(new Blob(['webp'], { type: 'image/webp' }));
    expect(await owner.getProfile()).toMatchObject({ avatarUrl });

    store.failNext(Response.json({ error: 'invalid_input' }, { status: 400 }));
    await expect(client.create(agent)).rejects.toThrow(RejectedError);
    expect(await collect(client.myAgents())).toEqual([]);
  });
});
