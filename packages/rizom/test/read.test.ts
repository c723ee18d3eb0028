import {
  MalformedReplyError,
  RizomClient,
  siteFiles,
  UnreachableError,
  ValidationError,
  VerificationError,
} from '@agentfmt/rizom';
import { describe, expect, it } from 'vitest';
import { setUp } from './set-up.ts';
import { COLLECTION, cardFor, flood, hang, plcDid, reply } from './stand-in-network.ts';

const DID_JSON = '.well-known/did.json';
const AGENT_CARD = '.well-known/agent-card.json';

describe('getCard', () => {
  it('finds one card by each of its names', async () => {
    const { network, client } = await setUp();
    const { repo, handle, siteUrl, card, host } = network.addBrain();
    const uri = `at://${repo}/${COLLECTION}/self`;
    const port = new URL(siteUrl).port;
    const names = [
      repo,
      uri,
      handle,
      ` @${handle.toUpperCase()}\n`,
      siteUrl,
      `${siteUrl}about?x=1`,
      `${host}:${port}`,
    ];
    for (const name of names) {
      expect(await client.getCard(name)).toEqual({
        card,
        repo,
        uri,
        cid: 'bafyreicard',
        verified: true,
        upgrades: [],
      });
    }
  });

  it('gives null where there is no card', async () => {
    const { network, client } = await setUp();
    const empty = network.addRepo();
    const inactive = network.addRepo();
    network.routes.set(inactive.repo, reply(400, { error: 'InvalidRequest' }));
    const silent = network.addSite('silent');
    silent.vouchFor();
    const names = [
      empty.repo,
      empty.handle,
      inactive.repo,
      plcDid(99),
      'nobody.test',
      network.addSite('bare').siteUrl,
      silent.siteUrl,
    ];
    for (const name of names) expect(await client.getCard(name), name).toBeNull();
  });

  it('does not take a fault for the lack of a card', async () => {
    const { network, client } = await setUp();
    const { repo, card } = network.addBrain();
    for (const [answer, error] of [
      [reply(503), UnreachableError],
      [reply(404), MalformedReplyError],
      ['<html>', MalformedReplyError],
      [{ uri: `at://${plcDid(7)}/${COLLECTION}/self`, cid: 'bafy', value: card }, MalformedReplyError],
    ] as const) {
      network.routes.set(repo, answer);
      await expect(client.getCard(repo)).rejects.toThrow(error);
    }
  });

  it.each(['', 'two words', 'did:key:zabc', 'did:plc:short', 'ftp://example.com', 'someone@example.com'])(
    'refuses the name %j',
    async (name) => {
      const { network, client } = await setUp();
      await expect(client.getCard(name)).rejects.toThrow(ValidationError);
      expect(network.requests).toEqual([]);
    },
  );

  it('counts a handle only where its DID document names it back', async () => {
    const { network, client } = await setUp();
    network.routes.set('other.test', { did: network.addBrain().repo });
    expect(await client.getCard('other.test')).toBeNull();
  });

  it("refuses another DID's document", async () => {
    const { network, client } = await setUp();
    network.routes.set(`/${plcDid(9)}`, network.addBrain().document);
    await expect(client.getCard(plcDid(9))).rejects.toThrow(/has another id/);
  });

  it('upgrades an older card, and says so', async () => {
    const { network, client } = await setUp();
    const { repo } = network.addBrain({
      anchor: { did: 'did:web:example.com', name: 'A collective', kind: 'collective' },
    });
    expect(await client.getCard(repo)).toMatchObject({
      card: { anchor: { category: 'organization' } },
      upgrades: [{ path: ['anchor', 'category'] }],
    });
  });

  it('refuses a record that is no card', async () => {
    const { network, client } = await setUp();
    await expect(
      client.getCard(network.addRepo({ skills: 5 }).repo, { allowUnverified: true }),
    ).rejects.toThrow(ValidationError);
  });

  it('stops when its signal aborts', async () => {
    const { network, client } = await setUp();
    const { repo, serve } = network.addBrain();
    const controller = new AbortController();
    serve(DID_JSON, () => controller.abort(new Error('enough')));
    await expect(client.getCard(repo, { signal: controller.signal, allowUnverified: true })).rejects.toThrow(
      'enough',
    );
  });
});

describe('names on the public web', () => {
  /** Sends `https://brain.example.com/x` to the stand-in, as the route `/brain.example.com/x`. */
  async function publicWeb() {
    const { network } = await setUp();
    const client = new RizomClient({
      ...network.options,
      allowLocal: false,
      fetch: (url, init) =>
        fetch(url.startsWith(network.url) ? url : url.replace(/^\w+:\//, network.url), init),
    });
    const card = cardFor('https://brain.example.com/');
    const account = network.addRepo(card);
    const document = { ...account.document, id: card.brain.did };
    network.routes.set(`/brain.example.com/${DID_JSON}`, document);
    return { network, client, card, ...account, document };
  }

  it.each(['brain.example.com', 'did:web:brain.example.com'])(
    'follows %s to the repo that it names',
    async (name) => {
      const { client, repo } = await publicWeb();
      expect(await client.getCard(name)).toMatchObject({ repo, verified: true });
    },
  );

  it("looks past a domain that is also its owner's handle", async () => {
    const { network, client, repo } = await publicWeb();
    const owner = network.addRepo();
    owner.document.alsoKnownAs = ['at://brain.example.com'];
    network.routes.set('brain.example.com', { did: owner.repo });
    expect(await client.getCard('brain.example.com')).toMatchObject({ repo });
  });

  it('tells a domain with no card from one that is down', async () => {
    const { network, client } = await publicWeb();
    expect(await client.getCard('other.example.com')).toBeNull();
    network.routes.set(`/other.example.com/${DID_JSON}`, reply(503));
    await expect(client.getCard('other.example.com')).rejects.toThrow(UnreachableError);
  });

  it('reads a did:web repo, but says that brains will not discover it', async () => {
    const { network, client, card, document } = await publicWeb();
    const web = network.addRepo(card, 'did:web:repo.example.com');
    network.routes.set(`/repo.example.com/${DID_JSON}`, web.document);
    document.alsoKnownAs = [`at://${web.repo}`];
    expect(await client.getCard(web.repo)).toMatchObject({ repo: web.repo, verified: true });
    const { ok, checks } = await client.verifyCard(web.repo);
    expect([ok, checks[0]?.problem, checks[4]?.status]).toEqual([
      false,
      expect.stringContaining('did:plc'),
      'passed',
    ]);
  });

  it.each([
    ['http://brain.example.com/', 'did:web:brain.example.com'],
    ['https://user@brain.example.com/', 'did:web:brain.example.com'],
    ['javascript:alert(1)', 'did:web:brain.example.com'],
    ['https://brain.example.com/', 'did:web:other.example.com'],
    ['https://brain.example.com/', plcDid(0)],
    ['https://brain.example.com/', 'did:web:brain.example.com%3A8443'],
    ['https://brain.example.com/', 'did:web:brain.example.com%3A1%40other.example.com'],
    ['https://brain.example.com/', 'did:web:brain.example.com:users:tenant'],
    ['https://brain.example.com/', 'did:web:brain.example.com:upload.json%3F'],
  ])('does not let the site %s be vouched for by %s', async (siteUrl, did) => {
    const { client, card, repo, store } = await publicWeb();
    store({ ...card, siteUrl, brain: { ...card.brain, did } });
    await expect(client.getCard(repo)).rejects.toMatchObject({ name: 'VerificationError', check: 'site' });
  });

  it('lets a DID with a path vouch for a site in that folder', async () => {
    const { network, client, card, repo, store } = await publicWeb();
    const tenant = {
      ...card,
      siteUrl: 'https://brain.example.com/tenant',
      brain: { ...card.brain, did: `${card.brain.did}:tenant` },
    };
    store(tenant);
    const { files } = await siteFiles(tenant, { account: repo });
    for (const [path, text] of Object.entries(files)) network.routes.set(`/brain.example.com/${path}`, text);
    expect(await client.verifyCard(repo)).toMatchObject({
      ok: true,
      checks: Array(6).fill({ status: 'passed' }),
    });
  });
});

describe('the binding of site and repo', () => {
  it("refuses a stranger's copy of a card, unless asked for it unverified", async () => {
    const { network, client } = await setUp();
    const forger = network.addRepo(network.addBrain().card);
    await expect(client.getCard(forger.handle)).rejects.toMatchObject({
      name: 'VerificationError',
      check: 'binding',
    });
    expect(await client.getCard(forger.repo, { allowUnverified: true })).toMatchObject({
      verified: false,
      problem: expect.any(VerificationError),
    });
  });

  it("does not give a site another site's card", async () => {
    const { network, client } = await setUp();
    const site = network.addSite('borrower');
    site.vouchFor(network.addBrain().repo);
    await expect(client.getCard(site.siteUrl)).rejects.toMatchObject({ check: 'site' });
  });

  it('accepts a handle, a trailing slash, and other accounts beside the repo', async () => {
    const { network, client } = await setUp();
    const { repo, handle, siteUrl, vouchFor } = network.addBrain();
    const other = network.addBrain();
    for (const accounts of [
      [handle],
      [`${repo}/`],
      ['gone.test', other.handle, `${handle.toUpperCase()}/`],
    ]) {
      vouchFor(...accounts);
      expect(await client.getCard(siteUrl)).toMatchObject({ repo, verified: true });
    }
    vouchFor(`${repo}/app.bsky.feed.post/1`);
    await expect(client.getCard(repo)).rejects.toMatchObject({ check: 'binding' });
  });

  it('looks up only a few of the handles that a site lists', async () => {
    const { network, client } = await setUp();
    const { repo, vouchFor } = network.addBrain();
    vouchFor(...Array.from({ length: 5000 }, (_, index) => `name${index}.test`));
    await expect(client.getCard(repo)).rejects.toThrow(VerificationError);
    expect(network.requests).toHaveLength(13);
  });

  it.each([
    ['missing', reply(404), VerificationError],
    ['a web page', '<html>', VerificationError],
    ['endless', flood, VerificationError],
    ["another brain's", { id: 'did:web:example.com' }, VerificationError],
    ['out of service', reply(503), UnreachableError],
    ['stalled', hang, UnreachableError],
  ])('refuses a card whose DID document is %s', async (_, answer, error) => {
    const { network, client } = await setUp({ timeout: 500 });
    const { repo, serve } = network.addBrain();
    serve(DID_JSON, answer);
    await expect(client.getCard(repo)).rejects.toThrow(error);
  });

  it('reads a DID document behind a redirect, with a BOM and no media type', async () => {
    const { network, client } = await setUp();
    const { repo, card, serve } = network.addBrain();
    serve(DID_JSON, reply(301, {}, { location: '/moved' }));
    serve(
      'moved',
      `\uFEFF${JSON.stringify({ '@context': 'x', id: card.brain.did, alsoKnownAs: [`at://${repo}`] })}`,
    );
    expect(await client.getCard(repo)).toMatchObject({ verified: true });
  });
});

describe('verifyCard', () => {
  async function verifyAfter(
    change: (brain: ReturnType<Awaited<ReturnType<typeof setUp>>['network']['addBrain']>) => void,
  ) {
    const { network, client } = await setUp();
    const brain = network.addBrain();
    const { files } = await siteFiles(brain.card, { account: brain.handle });
    for (const [path, text] of Object.entries(files)) brain.serve(path, text);
    change(brain);
    const { ok, checks } = await client.verifyCard(brain.handle);
    for (const { status, fix } of checks)
      expect(Boolean(fix)).toBe(status === 'failed' || status === 'warning');
    return [ok, checks.map(({ status }) => status).join(' ')];
  }

  it('passes a card whose site serves the files of siteFiles', async () => {
    expect(await verifyAfter(() => {})).toEqual([true, 'passed passed passed passed passed passed']);
  });

  it('fails a card whose date no brain can store', async () => {
    expect(
      await verifyAfter(({ store, card }) => store({ ...card, createdAt: '2026-01-01T00:00:00+00:00' })),
    ).toEqual([false, 'passed failed passed passed passed passed']);
  });

  it('says which check fails, and goes on where it can', async () => {
    expect(await verifyAfter(({ document }) => document.service.pop())).toEqual([
      false,
      'failed skipped skipped skipped skipped skipped',
    ]);
    expect(await verifyAfter(({ store }) => store({}))).toEqual([
      false,
      'passed failed skipped skipped skipped skipped',
    ]);
    expect(await verifyAfter(({ store, card }) => store({ ...card, extra: 1 }))).toEqual([
      false,
      'passed failed passed passed passed passed',
    ]);
    expect(await verifyAfter(({ serve }) => serve(DID_JSON, reply(404)))).toEqual([
      false,
      'passed passed passed failed skipped passed',
    ]);
    expect(await verifyAfter(({ vouchFor }) => vouchFor(plcDid(5)))).toEqual([
      false,
      'passed passed passed passed failed passed',
    ]);
    expect(await verifyAfter(({ serve }) => serve(AGENT_CARD, {}))).toEqual([
      true,
      'passed passed passed passed passed warning',
    ]);
  });

  it('fails an older card, which getCard would upgrade', async () => {
    const older = await verifyAfter(({ store, card }) =>
      store({ ...card, anchor: { ...card.anchor, category: undefined } }),
    );
    expect(older).toEqual([false, 'passed failed passed passed passed passed']);
  });
});

describe('siteFiles', () => {
  const card = cardFor('https://brain.example.com/');
  const context = ['https://www.w3.org/ns/did/v1'];

  it('writes both DID documents and the Agent Card', async () => {
    const { files } = await siteFiles(card, { account: '@Brain.Test', pdsUrl: 'https://pds.example.com/' });
    expect(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, JSON.parse(text)]))).toEqual(
      {
        [DID_JSON]: {
          '@context': context,
          id: 'did:web:brain.example.com',
          alsoKnownAs: ['at://brain.test'],
          service: [
            {
              id: '#atproto_pds',
              type: 'AtprotoPersonalDataServer',
              serviceEndpoint: 'https://pds.example.com',
            },
          ],
        },
        'anchor/did.json': { '@context': context, id: 'did:web:brain.example.com:anchor' },
        [AGENT_CARD]: expect.objectContaining({
          name: 'Library brain',
          url: 'https://brain.example.com/a2a',
        }),
      },
    );
  });

  it.each([plcDid(1), 'did:web:other.example.com', card.brain.did, `${card.brain.did}:..:.well-known`])(
    'writes no document for the anchor %s',
    async (did) => {
      const { files } = await siteFiles(
        { ...card, anchor: { ...card.anchor, did } },
        { account: 'brain.test' },
      );
      expect(Object.keys(files)).toEqual([DID_JSON, AGENT_CARD]);
      expect(files[DID_JSON]).toContain('at://brain.test');
    },
  );

  it.each([
    [{ model: `ghp_${'a1B2c3'.repeat(6)}` }, 'brain.test', /credentials/],
    [{ siteUrl: 'http://brain.example.com/' }, 'brain.test', /https/],
    [{ siteUrl: 'https://brain.example.com/..%2F..%2Fup/' }, 'brain.test', /cannot be the name of a file/],
    [{}, card.brain.did, /brain's own DID/],
    [{}, 'someone@example.com', /not an email address/],
  ])('refuses %j for %s', async (changes, account, message) => {
    await expect(siteFiles({ ...card, ...changes }, { account })).rejects.toThrow(message);
  });
});

describe('getAgentCard', () => {
  it('gives the card, null, or the reason that it is none', async () => {
    const { network, client } = await setUp();
    const { card, repo, siteUrl, serve } = network.addBrain();
    expect(await client.getAgentCard(card)).toBeNull();
    serve(AGENT_CARD, (await siteFiles(card, { account: repo })).files[AGENT_CARD] ?? '');
    expect(await client.getAgentCard(siteUrl)).toMatchObject({
      name: 'Library brain',
      skills: [{ id: 'search' }],
    });
    serve(AGENT_CARD, { name: 5 });
    await expect(client.getAgentCard(card)).rejects.toThrow(ValidationError);
  });
});
