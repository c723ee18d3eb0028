import { AuthError, ConflictError, NotFoundError, RizomClient, ValidationError } from '@agentfmt/rizom';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startStandInPds } from '../../../test/pds/stand-in.ts';
import { type Pds, startPds } from '../../../test/pds/start.ts';
import { callXrpc } from '../../../test/pds/tools.ts';
import { setUp } from './set-up.ts';
import { COLLECTION, cardFor, plcDid } from './stand-in-network.ts';

describe.each([
  ['the official PDS', startPds],
  ['the stand-in', startStandInPds],
])('against %s', (_, start) => {
  let pds: Pds;
  beforeAll(async () => {
    pds = await start();
  });
  afterAll(() => pds.stop());

  const count = (method: string) => pds.calls.filter((call) => call === method).length;

  async function loggedIn() {
    const { network } = await setUp();
    const options = { ...network.options, plcUrl: pds.plcUrl, handleResolverUrl: pds.url };
    const account = await pds.createAccount();
    const site = network.addSite('brain');
    site.vouchFor(account.handle);
    const logIn = async () => {
      const client = new RizomClient(options);
      await client.login({ identifier: account.handle, password: account.password });
      return client;
    };
    const client = await logIn();
    pds.calls.length = 0;
    return { client, logIn, options, account, site, card: site.card };
  }

  it.each(['before a login', 'when there was none'])('guards a card that was read %s', async (when) => {
    const { client: other, options, account, card } = await loggedIn();
    if (when === 'before a login') await other.publishCard(card);
    const client = new RizomClient(options);
    await client.getCard(account.handle);
    await client.login({ identifier: account.handle, password: account.password });
    await other.publishCard({ ...card, model: 'other' });
    await expect(client.publishCard({ ...card, version: '2' })).rejects.toThrow(ConflictError);
  });

  it('takes no empty text for a version, and null only where there is no card', async () => {
    const { client, card } = await loggedIn();
    await client.publishCard(card);
    await expect(client.deleteCard({ swapRecord: '' })).rejects.toThrow(ValidationError);
    await expect(client.publishCard(card, { swapRecord: null })).rejects.toThrow(ConflictError);
    expect(await client.getOwnRecord()).not.toBeNull();
  });

  it('publishes, reads, updates and deletes', async () => {
    const { client, account, site, card } = await loggedIn();
    const created = await client.publishCard(card);
    expect(created).toMatchObject({ status: 'created', repo: account.did, card });
    expect(await account.get()).toEqual({ uri: created.uri, cid: created.cid, value: card });
    for (const name of [account.handle, account.did, site.siteUrl]) {
      expect(await client.getCard(name)).toMatchObject({ card, cid: created.cid, verified: true });
    }

    const updated = await client.publishCard({
      ...card,
      version: '2.0.0',
      createdAt: '2030-01-01T00:00:00Z',
    });
    expect(updated.status).toBe('updated');
    expect(updated.card).toEqual({ ...card, version: '2.0.0', updatedAt: expect.any(String) });
    expect((await account.get()).value).toEqual(updated.card);

    expect([await client.deleteCard(), await client.deleteCard()]).toEqual([true, false]);
    expect(await client.getCard(account.handle)).toBeNull();
    expect(await client.getCard('nobody.test')).toBeNull();
  });

  it('writes nothing where only times, key order or $type differ', async () => {
    const { client, card } = await loggedIn();
    await client.publishCard(card);
    const { cid } = await client.updateCard((stored) => ({ ...stored, model: 'Bücher \uD83D' }));
    const { $type, ...rest } = card;
    const again = {
      ...rest,
      model: 'Bücher \uD83D',
      createdAt: '2030-01-01T00:00:00Z',
      updatedAt: '2031-01-01T00:00:00Z',
    };
    expect(await client.publishCard(again)).toMatchObject({
      status: 'unchanged',
      cid,
      card: { createdAt: card.createdAt },
    });
    expect(count('putRecord')).toBe(2);
  });

  it.each([
    ['an invalid card', { skills: null }],
    ['a field that Rizom refuses', { instructions: 'Private.' }],
    ['a credential', { model: `ghp_${'a1B2c3'.repeat(6)}` }],
  ])('sends nothing for %s', async (_, changes) => {
    const { client, card } = await loggedIn();
    await expect(client.publishCard({ ...card, ...changes } as never)).rejects.toThrow(ValidationError);
    expect(pds.calls).toEqual([]);
  });

  it('replaces nonsense that was stored before', async () => {
    const { client, account, card } = await loggedIn();
    await account.put({ createdAt: 'yesterday' });
    await expect(client.updateCard((stored) => stored)).rejects.toThrow(ValidationError);
    expect(await client.publishCard(card)).toMatchObject({ status: 'updated', card });
  });

  it('has nothing to update before a card is published', async () => {
    await expect((await loggedIn()).client.updateCard((stored) => stored)).rejects.toThrow(NotFoundError);
  });

  it.each(['create', 'update'])('loses no edit that lands during a %s', async (write) => {
    const { client, account, card } = await loggedIn();
    if (write === 'update') await account.put(card);
    pds.before('putRecord', () => account.put({ ...card, version: 'theirs' }));
    await expect(client.publishCard({ ...card, version: 'ours' })).rejects.toThrow(ConflictError);
    expect((await account.get()).value.version).toBe('theirs');
  });

  it('loses no edit that was made since this client read the card', async () => {
    const { client, logIn, account, card } = await loggedIn();
    await account.put(card);
    await client.getCard(account.did);
    await (await logIn()).publishCard({ ...card, model: 'theirs' });
    await expect(client.publishCard({ ...card, version: 'ours' })).rejects.toThrow(ConflictError);
    await expect(client.deleteCard()).rejects.toThrow(ConflictError);
    await client.updateCard((stored) => ({ ...stored, version: 'ours' }));
    expect((await account.get()).value).toMatchObject({ model: 'theirs', version: 'ours' });
  });

  it('mends stored dates that have an offset, though nothing else differs', async () => {
    const { client, account, card } = await loggedIn();
    await account.put({
      ...card,
      createdAt: '2026-01-01T02:00:00+02:00',
      updatedAt: '2026-02-01T00:00:00+00:00',
    });
    expect(await client.publishCard(card)).toMatchObject({
      status: 'updated',
      card: { createdAt: '2026-01-01T00:00:00Z', updatedAt: expect.stringMatching(/Z$/) },
    });
  });

  it('keeps to an explicit swapRecord', async () => {
    const { client, card } = await loggedIn();
    const first = await client.publishCard(card, { swapRecord: null });
    await client.publishCard({ ...card, version: '2' }, { swapRecord: first.cid });
    for (const swapRecord of [first.cid, null]) {
      await expect(client.publishCard({ ...card, version: '3' }, { swapRecord })).rejects.toThrow(
        ConflictError,
      );
      await expect(client.deleteCard({ swapRecord })).rejects.toThrow(ConflictError);
    }
  });

  it('refreshes an expired token once, for all the calls that meet it', async () => {
    const { client, card } = await loggedIn();
    pds.expireNextToken();
    expect(await Promise.all(Array.from({ length: 8 }, () => client.deleteCard()))).toEqual(
      Array(8).fill(false),
    );
    expect([count('deleteRecord'), count('refreshSession')]).toEqual([16, 1]);
    pds.expireNextToken();
    expect(await client.publishCard(card)).toMatchObject({ status: 'created' });
    expect(count('refreshSession')).toBe(2);
  });

  it('asks for a new login when the refresh token has expired too', async () => {
    const { client, card } = await loggedIn();
    pds.expireNextToken();
    pds.before('refreshSession', pds.expireNextToken);
    await expect(client.publishCard(card)).rejects.toThrow(AuthError);
    expect(pds.calls).toEqual(['getRecord', 'putRecord', 'refreshSession']);
  });

  it('refuses a wrong password, a deactivated account, and a write after logout', async () => {
    const { client, logIn, account, card } = await loggedIn();
    await expect(client.login({ identifier: account.did, password: 'wrong' })).rejects.toThrow(AuthError);
    await client.publishCard(card);
    await client.logout();
    expect(count('deleteSession')).toBe(1);
    await expect(client.deleteCard()).rejects.toThrow(AuthError);
    await account.deactivate();
    expect(await client.getCard(account.did)).toBeNull();
    await expect(client.login({ identifier: account.did, password: account.password })).rejects.toThrow(
      /not active/,
    );
    await expect(logIn()).rejects.toThrow(NotFoundError);
  });

  it.each(['function', 'object'])('writes through an authenticated handler %s', async (form) => {
    const { options, account, card } = await loggedIn();
    const session = {
      token: account.accessJwt,
      handle(path: string, init: RequestInit) {
        return fetch(new URL(path, pds.url), {
          ...init,
          headers: { ...init.headers, authorization: `Bearer ${this.token}` },
        });
      },
    };
    const handler = form === 'object' ? session : session.handle.bind(session);
    const client = new RizomClient({ ...options, auth: { did: account.did, handler } });
    await client.publishCard(card);
    expect((await account.get()).value).toEqual(card);
    expect(await client.deleteCard()).toBe(true);
  });

  it("refuses a stranger's card that claims someone's site", async () => {
    const { client, card } = await loggedIn();
    const forger = await pds.createAccount();
    await forger.put(card);
    await expect(client.getCard(forger.handle)).rejects.toMatchObject({
      name: 'VerificationError',
      check: 'binding',
    });
  });

  it('sends credentials to the PDS alone, and none with a read', async () => {
    const { options, account, card } = await loggedIn();
    const { createSafeFetch } = await import('@agentfmt/rizom/node');
    const send = createSafeFetch({ allowLocal: true });
    const carriers: string[] = [];
    const client = new RizomClient({
      ...options,
      fetch(url, init) {
        const sent = JSON.stringify([url, init]);
        if (sent.includes(account.password) || sent.includes('Bearer')) carriers.push(url);
        return send(url, init);
      },
    });
    const { pdsUrl } = await client.login({ identifier: account.handle, password: account.password });
    await client.publishCard(card);
    await client.getCard(account.handle);
    expect(new URL(pdsUrl).port).toBe(new URL(pds.url).port);
    expect(carriers).toEqual(
      ['server.createSession', 'repo.putRecord'].map((name) => `${pdsUrl}/xrpc/com.atproto.${name}`),
    );
  });

  it('answers XRPC with these statuses and errors', async () => {
    const [account, other] = [await pds.createAccount(), await pds.createAccount()];
    const key = { repo: account.did, collection: COLLECTION, rkey: 'self' };
    const record = cardFor('https://example.com/');
    const xrpc = (method: string, body?: object, token = account.accessJwt) =>
      callXrpc(pds.url, method, body, token);
    const outcome = async (...call: Parameters<typeof xrpc>) => {
      const { status, json } = await xrpc(...call);
      return `${status} ${json.error ?? Object.keys(json).sort()}`;
    };
    const put = (changes: object = {}, token?: string) =>
      outcome('repo.putRecord', { ...key, record, ...changes }, token);
    const get = (changes: object = {}) =>
      outcome(`repo.getRecord?${new URLSearchParams({ ...key, ...changes })}`);

    expect(await get()).toBe('400 RecordNotFound');
    expect(await get({ repo: plcDid(9999) })).toBe('400 InvalidRequest');
    expect(await outcome('identity.resolveHandle?handle=nobody.test')).toBe('400 InvalidRequest');
    expect(await put({}, '')).toBe('401 AuthMissing');
    expect(await put({}, 'garbage')).toBe('400 InvalidToken');
    expect(await put({}, other.accessJwt)).toBe('401 AuthenticationRequired');
    expect(await put({ validate: true })).toBe('400 InvalidRequest');
    expect(await put({ record: { $type: 'com.example.other' } })).toBe('400 InvalidRequest');
    expect(await put({ record: { score: 0.5 } })).toBe('400 InvalidRequest');
    expect(await put({ record: {} })).toBe('200 cid,commit,uri,validationStatus');
    const first = await account.get();
    expect(first.value).toEqual({ $type: COLLECTION });
    expect(await put({ swapRecord: null })).toBe('400 InvalidSwap');
    expect(await put({ validate: false, swapRecord: first.cid })).toBe('200 cid,commit,uri');
    expect(await put({ validate: false, swapRecord: first.cid })).toBe('200 cid,uri');
    expect(await get({ repo: account.handle })).toBe('200 cid,uri,value');
    expect(await outcome('repo.deleteRecord', { ...key, swapRecord: first.cid })).toBe('400 InvalidSwap');
    expect(await outcome('repo.deleteRecord', key)).toBe('200 commit');
    expect(await outcome('repo.deleteRecord', { ...key, swapRecord: first.cid })).toBe('200 ');
    expect(await put({ swapRecord: first.cid })).toBe('400 InvalidSwap');
    await account.put({});
    expect((await account.get()).cid).toBe(first.cid);
    await account.deactivate();
    expect([await get(), await put()]).toEqual(['400 InvalidRequest', '401 AccountDeactivated']);
  });
});
