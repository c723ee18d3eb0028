import { RateLimitedError, RizomClient, ValidationError, VerificationError } from '@agentfmt/rizom';
import { StandInNetwork } from '@agentfmt/rizom/testing';
import { describe, expect, it, onTestFinished } from 'vitest';
import { take } from './set-up.ts';
import { cardFor } from './stand-in-network.ts';

async function inMemory() {
  const network = new StandInNetwork();
  return { network, options: network.options, card: cardFor('https://library.example.com/') };
}

async function onLoopback() {
  const network = new StandInNetwork();
  const { url, close, siteUrl } = await network.listen();
  onTestFinished(close);
  const options = { plcUrl: url, handleResolverUrl: url, relayUrl: url, jetstreamUrl: url, allowLocal: true };
  return { network, options, card: cardFor(siteUrl('library')) };
}

describe.each([
  ['in memory', inMemory],
  ['on loopback', onLoopback],
])('the stand-in network %s', (_, start) => {
  async function setUp() {
    const { options, ...rest } = await start();
    return { ...rest, client: new RizomClient({ ...options, retries: 0 }) };
  }

  it('takes a card from login to verification', async () => {
    const { network, client, card } = await setUp();
    const { handle, password } = network.createAccount('Library.test');
    await client.login({ identifier: handle, password });
    network.expireTokens();
    await client.publishCard(card);
    expect((await client.verifyCard(handle)).ok).toBe(false);
    await network.addSite(card, { account: handle });
    const { checks } = await client.verifyCard(card.siteUrl);
    expect(checks.filter(({ status }) => status !== 'passed')).toEqual([]);
    expect(network.requests.filter((request) => request.includes('refreshSession'))).toHaveLength(1);
  });

  it('lists brains and forgeries', async () => {
    const { network, client, card } = await setUp();
    const { did } = await network.addBrain(card);
    const forger = network.createAccount();
    network.putRecord(forger.handle, card);
    network.createAccount();
    expect(await take(client.discover({ concurrency: 1 }))).toMatchObject([
      { type: 'found', repo: did, card },
      { type: 'failed', repo: forger.did, error: expect.any(VerificationError) },
    ]);
  });

  it('replays changes of any size, and then sends them live', async () => {
    const { network, client, card } = await setUp();
    const cursor = new Date();
    const { did, password } = await network.addBrain(card);
    const events = client.watch({ cursor, isKnown: () => true });
    const next = async () => (await events.next()).value;
    expect(await next()).toMatchObject({ type: 'created', repo: did, card });
    const skills = Array.from({ length: 80 }, (_, at) => ({
      id: `s${at}`,
      name: `S${at}`,
      description: 'x'.repeat(900),
    }));
    network.putRecord(did, { ...card, skills });
    expect(await next()).toMatchObject({ type: 'updated', card: { skills } });
    network.setActive(did, false);
    network.setActive(did, true);
    expect([await next(), await next()]).toMatchObject([{ type: 'deactivated' }, { type: 'reactivated' }]);
    await client.login({ identifier: did, password });
    await client.deleteCard();
    expect(await next()).toMatchObject({ type: 'deleted' });
    await events.return();
  });

  it('plays a brain', async () => {
    const { network, client, card } = await setUp();
    await network.addBrain(card, {
      async answer(message, { contextId }) {
        if (message === 'Fail') throw new Error('No model');
        if (message === 'Wait') await new Promise(() => {});
        return message === 'Hello' ? { state: 'input-required', text: 'Which book?' } : contextId;
      },
    });
    const { state, contextId } = await client.ask(card.siteUrl, 'Hello');
    expect(state).toBe('input-required');
    expect(await client.ask(card.siteUrl, 'Emma', { contextId })).toMatchObject({
      state: 'completed',
      text: contextId,
    });
    expect(await client.ask(card.siteUrl, 'Fail')).toMatchObject({
      state: 'failed',
      text: 'Error: No model',
    });
    await expect(client.ask(card.siteUrl, 'Wait', { maxWait: 200 })).rejects.toThrow('within 200 ms');
  });

  it('fails a request when told to', async () => {
    const { network, client, card } = await setUp();
    const { did } = await network.addBrain(card);
    network.failNext(new Response(null, { status: 429 }));
    await expect(client.getCard(did)).rejects.toThrow(RateLimitedError);
    expect(await client.getCard(did)).toMatchObject({ verified: true });
  });
});

it('shows an unsigned caller no task, as Rizom does', async () => {
  const { network, options, card } = await inMemory();
  await network.addBrain(card);
  async function withoutStreaming(url: string, init: RequestInit) {
    const response = await network.fetch(url, init);
    return url.endsWith('agent-card.json')
      ? Response.json({ ...(await response.json()), capabilities: {} })
      : response;
  }
  const client = new RizomClient({ ...options, fetch: withoutStreaming });
  await expect(client.ask(card.siteUrl, 'Hello')).rejects.toThrow('does not show its task');
});

it('refuses a handle that is taken, and an account that it lacks', () => {
  const network = new StandInNetwork();
  const { handle } = network.createAccount('brain2.test');
  expect(network.createAccount().handle).not.toBe(handle);
  expect(() => network.createAccount(handle)).toThrow(ValidationError);
  expect(() => network.setActive('nobody.test', false)).toThrow('no account "nobody.test"');
});
