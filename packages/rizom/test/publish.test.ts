import { inspect } from 'node:util';
import { AuthError, ConflictError, NotFoundError, RizomClient, ValidationError } from '@agentfmt/rizom';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { type Pds, startPds } from '../../../test/pds/start.ts';
import { setUp } from './set-up.ts';
import { cardFor, reply } from './stand-in-network.ts';

describe('against the official PDS', () => {
  let pds: Pds;
  beforeAll(async () => {
    pds = await startPds();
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
});

describe('against a PDS that misbehaves', () => {
  const password = 'abcd-"efgh-ijkl-mnop';
  const tokens = { accessJwt: 'access-token-value', refreshJwt: 'refresh-token-value' };
  const LOGIN = '/xrpc/com.atproto.server.createSession';

  it.each([
    ['echoes the password', reply(401, { error: 'Bad', message: `not ${password}` })],
    ['redirects', reply(307, {}, { location: '/elsewhere' })],
    ['logs in another account', reply(200, { did: 'did:web:example.com', ...tokens })],
  ])('keeps secrets out of the error where it %s', async (_, answer) => {
    const { network, client } = await setUp();
    network.routes.set(LOGIN, answer);
    const error = await client
      .login({ identifier: network.addRepo().handle, password })
      .catch((error) => error);
    expect(error.message).toContain('createSession answered');
    expect(inspect(error, { depth: 9 })).not.toMatch(/efgh|token-value/);
    expect(network.requests).not.toContain('/elsewhere');
  });

  it('advises an app password where the account wants an emailed code', async () => {
    const { network, client } = await setUp();
    network.routes.set(LOGIN, reply(401, { error: 'AuthFactorTokenRequired' }));
    await expect(client.login({ identifier: network.addRepo().handle, password })).rejects.toMatchObject({
      name: 'AuthError',
      code: 'AuthFactorTokenRequired',
      message: expect.stringContaining('Use an app password'),
    });
  });

  it('gives up on a token that is expired again after its refresh', async () => {
    const { network, client } = await setUp();
    const { repo } = network.addRepo();
    const DELETE = '/xrpc/com.atproto.repo.deleteRecord';
    network.routes
      .set(LOGIN, { did: repo, ...tokens })
      .set('/xrpc/com.atproto.server.refreshSession', { did: repo, ...tokens })
      .set(DELETE, reply(400, { error: 'ExpiredToken', message: Object.values(tokens).join() }));
    await client.login({ identifier: repo, password });
    const error = await client.deleteCard().catch((error) => error);
    expect(error).toBeInstanceOf(AuthError);
    expect(inspect([error, client], { depth: 9 })).not.toMatch(/token-value/);
    expect(network.requests.filter((route) => route === DELETE)).toHaveLength(2);
  });

  it('does not send a write twice, and says that its outcome is unknown', async () => {
    const { network, client } = await setUp({ retries: 2 });
    const { repo } = network.addRepo();
    const PUT = '/xrpc/com.atproto.repo.putRecord';
    network.routes.set(LOGIN, { did: repo, ...tokens }).set(PUT, reply(502));
    await client.login({ identifier: repo, password });
    await expect(client.publishCard(cardFor('https://example.com/'))).rejects.toMatchObject({
      outcomeUnknown: true,
    });
    expect(network.requests.filter((route) => route === PUT)).toHaveLength(1);
  });
});
