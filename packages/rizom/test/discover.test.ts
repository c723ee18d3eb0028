import { setTimeout as delay } from 'node:timers/promises';
import { type DiscoverOptions, UnreachableError, ValidationError } from '@agentfmt/rizom';
import { describe, expect, it, vi } from 'vitest';
import { setUp, take } from './set-up.ts';
import { flood, hang, hangUp, reply } from './stand-in-network.ts';

const DID_JSON = '.well-known/did.json';

async function withBrains(count: number) {
  const { network, client } = await setUp();
  return { network, client, brains: Array.from({ length: count }, () => network.addBrain()) };
}

describe('discover', () => {
  it('finds every good card on every page, and reports each bad repo', async () => {
    const { network, client } = await setUp({ timeout: 2000 });
    network.pageSize = 4;
    const good = Array.from({ length: 10 }, () => network.addBrain());
    const withSite = (answer: typeof hang) => {
      const { repo, serve } = network.addBrain();
      serve(DID_JSON, answer);
      return repo;
    };
    const bad = {
      [network.addRepo({ nonsense: true }).repo]: 'ValidationError',
      [network.addRepo(good[0]?.card).repo]: 'VerificationError',
      [network.addRepo({}, 'not a DID').repo]: 'ValidationError',
      [withSite(flood)]: 'VerificationError',
      [withSite(hang)]: 'UnreachableError',
      [withSite(hangUp)]: 'UnreachableError',
    };
    network.addRepo();
    const [unknown, nested] = [network.addBrain(), network.addBrain({ extra: 'DEEP' })];
    network.routes.delete(`/${unknown.repo}`);
    const deep = JSON.stringify(network.routes.get(nested.repo)).replace(
      '"DEEP"',
      `${'['.repeat(100_000)}${']'.repeat(100_000)}`,
    );
    network.routes.set(nested.repo, (_, response) =>
      response.setHeader('content-type', 'application/json').end(deep),
    );
    const onProgress = vi.fn();
    const results = await take(client.discover({ onProgress }));
    expect(
      Object.fromEntries(
        results.map((result) => [result.repo, result.type === 'failed' ? result.error.name : result.card]),
      ),
    ).toEqual({
      ...Object.fromEntries(good.map(({ repo, card }) => [repo, card])),
      ...bad,
      [unknown.repo]: 'NotFoundError',
      [nested.repo]: 'MalformedReplyError',
    });
    expect(onProgress).toHaveBeenLastCalledWith({ checked: 19, found: 10, failed: 8 });
  });

  it.each<[DiscoverOptions, number[]]>([
    [{ skill: 'CATALOG' }, [0]],
    [{ skill: 'übersetz' }, [1]],
    [{ tag: ' Books ' }, [0]],
    [{ tag: 'book' }, []],
    [{ category: 'Person' }, [1]],
    [{ category: 'person', tag: 'books' }, []],
  ])('filters by %j, and asks no site about the rest', async (filter, expected) => {
    const { network, client } = await setUp();
    const brains = [
      network.addBrain(),
      network.addBrain({
        anchor: { did: 'did:web:example.com', name: 'A translator', kind: 'professional' },
        skills: [{ id: 'translate', name: 'U\u0308bersetzen', description: '' }],
      }),
    ];
    expect((await take(client.discover(filter))).map(({ repo }) => repo)).toEqual(
      expected.map((at) => brains[at]?.repo),
    );
    expect(network.requests.filter((route) => route.endsWith(DID_JSON))).toHaveLength(expected.length);
  });

  it('can give unverified cards, marked as such', async () => {
    const { network, client } = await setUp();
    network.addRepo(network.addSite('silent').card);
    expect(await take(client.discover({ allowUnverified: true }))).toMatchObject([
      { type: 'found', verified: false },
    ]);
  });

  it('goes on past a stalled host, and hangs up on it when the loop is left', async () => {
    const { client, brains } = await withBrains(20);
    const closed = vi.fn();
    brains[0]?.serve(DID_JSON, (_, response) => void response.on('close', closed));
    const results = await take(client.discover({ concurrency: 2 }), 19);
    expect(results.map(({ repo }) => repo)).toEqual(brains.slice(1).map(({ repo }) => repo));
    await vi.waitFor(() => expect(closed).toHaveBeenCalled(), 5000);
  });

  it('runs no further ahead of a slow consumer than its concurrency', async () => {
    const { network, client } = await withBrains(50);
    network.pageSize = 10;
    const results = client.discover({ concurrency: 3 });
    await results.next();
    await delay(300);
    expect(network.requests.filter((route) => route.startsWith('/did:')).length).toBeLessThanOrEqual(4);
    expect(network.requests.filter((route) => route === 'relay')).toHaveLength(1);
    expect(await take(results)).toHaveLength(49);
  });

  it('gives what it has, then throws, where the relay fails part way', async () => {
    const { network, client } = await withBrains(6);
    network.routes.set('relay', (request, response) => {
      const page = { repos: network.listed.map((did) => ({ did })), cursor: 'next' };
      reply(request.url?.includes('cursor') ? 503 : 200, page)(request, response);
    });
    const results = client.discover();
    for (let left = 6; left > 0; left--)
      expect((await results.next()).value).toMatchObject({ type: 'found' });
    await expect(results.next()).rejects.toThrow(UnreachableError);
  });

  it('does not follow a relay round in a circle', async () => {
    const { network, client } = await withBrains(1);
    network.routes.set('relay', { repos: [{ did: network.listed[0] }], cursor: 'same' });
    await expect(take(client.listRepos())).rejects.toThrow(/repeated a cursor/);
  });

  it.each([1, 3])('gives up on a relay that repeats %d pages under fresh cursors', async (count) => {
    const { network, client } = await withBrains(count);
    let page = 0;
    network.routes.set('relay', (request, response) =>
      reply(200, { repos: [{ did: network.listed[page % count] }], cursor: `${++page}` })(request, response),
    );
    const repos = client.listRepos();
    for (const repo of network.listed) expect((await repos.next()).value).toBe(repo);
    await expect(repos.next()).rejects.toThrow(/would never end/);
  });

  it('throws the reason of its signal', async () => {
    const { client, brains } = await withBrains(1);
    const controller = new AbortController();
    brains[0]?.serve(DID_JSON, () => controller.abort(new Error('enough')));
    await expect(take(client.discover({ signal: controller.signal }))).rejects.toThrow('enough');
  });

  it.each([0, -1, 1.5, Number.NaN])('refuses the concurrency %d', async (concurrency) => {
    await expect(take((await setUp()).client.discover({ concurrency }))).rejects.toThrow(ValidationError);
  });
});
