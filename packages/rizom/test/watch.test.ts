import { setTimeout as delay } from 'node:timers/promises';
import { ValidationError, type WatchOptions } from '@agentfmt/rizom';
import { describe, expect, it, vi } from 'vitest';
import { setUp, take } from './set-up.ts';
import { account, commit, startJetstream } from './stand-in-jetstream.ts';
import { COLLECTION, hang, plcDid } from './stand-in-network.ts';

async function watching(timeout?: number) {
  const jetstream = await startJetstream();
  const { network, client } = await setUp({ jetstreamUrl: jetstream.url, timeout });
  const watch = (options: WatchOptions = {}) =>
    client.watch({ cursor: jetstream.start, reconnectDelay: 1, ...options });
  /** One deletion at each offset, each from a repo of its own. */
  const emitAt = (offsets: number[]) =>
    offsets.map((offset, index) => {
      jetstream.emit(commit(plcDid(index), 'delete'), offset);
      return plcDid(index);
    });
  return { jetstream, network, watch, emitAt };
}

const repos = (events: { repo: string }[]) => events.map(({ repo }) => repo);

describe('watch', () => {
  it('reports each kind of change, with the card that the PDS holds', async () => {
    const { jetstream, network, watch } = await watching();
    const { repo, card } = network.addBrain();
    for (const event of [
      commit(repo, 'create'),
      commit(repo, 'create', { rkey: 'other' }),
      commit(repo, 'delete', { collection: 'app.bsky.feed.post' }),
      { did: repo, kind: 'identity', identity: {} },
      commit(repo, 'update'),
      account(repo, false),
      account(repo, true),
      commit(repo, 'delete'),
    ]) {
      jetstream.emit(event);
    }
    const onWarning = vi.fn();
    expect(await take(watch({ onWarning }), 4)).toMatchObject([
      { type: 'created', repo, card, verified: true },
      { type: 'updated', repo, card },
      { type: 'deactivated', repo },
      { type: 'deleted', repo },
    ]);
    expect(onWarning).not.toHaveBeenCalled();
    expect(jetstream.connections[0]?.get('wantedCollections')).toBe(COLLECTION);
    await vi.waitFor(() => expect(jetstream.clients.size).toBe(0), 5000);
  });

  it('asks isKnown about an account only after the events before it are handled', async () => {
    const { jetstream, network, watch } = await watching();
    const { repo } = network.addBrain();
    for (const event of [
      commit(repo, 'create'),
      account(plcDid(8), false),
      account(plcDid(8), true),
      account(repo, false),
      account(repo, true),
    ]) {
      jetstream.emit(event);
    }
    const known = new Set<string>();
    const events = watch({ isKnown: (did) => known.has(did) });
    await events.next();
    known.add(repo);
    expect(await take(events, 2)).toMatchObject([
      { type: 'deactivated', repo },
      { type: 'reactivated', repo, verified: true },
    ]);
    expect(network.requests).not.toContain(`/${plcDid(8)}`);
  });

  it('reports a forged card, a dead host and a vanished card in their places, and goes on', async () => {
    const { jetstream, network, watch } = await watching(1000);
    const [stalled, good] = [network.addBrain(), network.addBrain()];
    stalled.serve('.well-known/did.json', hang);
    for (const { repo } of [stalled, network.addRepo(good.card), network.addRepo(), good])
      jetstream.emit(commit(repo, 'create'));
    const events = await take(watch(), 4);
    expect(events.map((event) => (event.type === 'failed' ? event.error.name : event.type))).toEqual([
      'UnreachableError',
      'VerificationError',
      'NotFoundError',
      'created',
    ]);
  });

  // Times that repeat, and one that runs backwards.
  const OFFSETS = [1, 2, 2, 2, 3, 5, 4, 5, 6, 7, 7, 8, 9, 10, 11, 12];

  it.each([4, 5, 6, 7])(
    'loses and doubles nothing when every connection drops after %d frames',
    async (dropAfter) => {
      const { jetstream, watch, emitAt } = await watching();
      jetstream.dropAfter = dropAfter;
      const sent = emitAt(OFFSETS);
      expect(repos(await take(watch(), sent.length))).toEqual(sent);
      expect(jetstream.connections.length).toBeGreaterThan(2);
    },
  );

  it('resumes just after any saved cursor', async () => {
    const { watch, emitAt } = await watching();
    const events = await take(watch(), emitAt(OFFSETS).length);
    for (const [at, { cursor }] of events.slice(0, -1).entries()) {
      expect(await take(watch({ cursor }), events.length - at - 1)).toEqual(events.slice(at + 1));
    }
  });

  it('keeps the stored form of a cursor', async () => {
    const { jetstream, watch, emitAt } = await watching();
    const offset = 1_767_225_600_000_000 - Number(jetstream.start);
    const sent = emitAt([offset, offset, offset + 1]);
    expect(await take(watch({ cursor: '1767225600000000-1' }), 2)).toEqual([
      { type: 'deleted', repo: sent[1], cursor: '1767225600000000-2' },
      { type: 'deleted', repo: sent[2], cursor: '1767225600000001-1' },
    ]);
  });

  it('starts from a date, and warns of one that is too old to replay', async () => {
    const { jetstream, watch, emitAt } = await watching();
    emitAt([1]);
    const onWarning = vi.fn();
    await take(watch({ cursor: new Date('2024-01-01T00:00:00Z'), onWarning }), 1);
    expect(jetstream.connections[0]?.get('cursor')).toBe('1704067200000000');
    expect(onWarning.mock.calls).toMatchObject([[{ message: expect.stringContaining('36 hours') }]]);
  });

  it.each(['', 'latest', '1767225600000', new Date(Number.NaN)])('refuses the cursor %j', async (cursor) => {
    await expect(take((await watching()).watch({ cursor }))).rejects.toThrow(ValidationError);
  });

  it('hangs up on a stream that outruns its consumer, and loses nothing', async () => {
    const { jetstream, watch, emitAt } = await watching();
    const sent = emitAt(Array.from({ length: 3500 }, (_, index) => index >> 1));
    const events = watch();
    await events.next();
    await vi.waitFor(() => expect(jetstream.clients.size).toBe(0), 5000);
    await delay(100);
    expect(jetstream.connections).toHaveLength(1);
    expect(repos(await take(events, sent.length - 1))).toEqual(sent.slice(1));
  });

  it('starts from now, and skips frames that it cannot read', async () => {
    const { jetstream, watch, emitAt } = await watching();
    const onWarning = vi.fn();
    const events = take(watch({ cursor: undefined, onWarning }), 1);
    await vi.waitFor(() => expect(jetstream.clients.size).toBe(1), 5000);
    expect(jetstream.connections[0]?.has('cursor')).toBe(false);
    for (const text of ['{', 'null', '{"kind":"commit"}']) jetstream.sendText(text);
    const sent = emitAt([1]);
    expect(repos(await events)).toEqual(sent);
    expect(onWarning).toHaveBeenCalledWith(expect.objectContaining({ name: 'MalformedReplyError' }));
  });

  it('gives nothing from before its start, though the server replays more', async () => {
    const { jetstream, watch, emitAt } = await watching();
    jetstream.replaysAll = true;
    const sent = emitAt([-3_000_000, -1, 0, 0, 5, 4, 6]);
    const events = await take(watch({ cursor: new Date(Number(jetstream.start) / 1000) }), 5);
    expect(repos(events)).toEqual(sent.slice(2));
    expect(events[0]?.cursor).toBe(`${jetstream.start}-1`);
    for (const [at, { cursor }] of events.slice(0, -1).entries())
      expect(await take(watch({ cursor }), 1)).toEqual([events[at + 1]]);
  });

  it.each([-600_000, 0, 600_000])(
    "misses nothing from now when the server's clock is off by %d ms, and the first connection drops",
    async (clockOffset) => {
      const { jetstream, watch } = await watching();
      Object.assign(jetstream, { clockOffset: clockOffset - 20_000, replaysAll: true });
      jetstream.emitNow(commit(plcDid(0), 'delete'));
      jetstream.clockOffset = clockOffset;
      const events = take(watch({ cursor: undefined }), 1);
      await vi.waitFor(() => expect(jetstream.clients.size).toBe(1), 5000);
      for (const client of jetstream.clients) client.terminate();
      jetstream.emitNow(commit(plcDid(1), 'delete'));
      expect(repos(await events)).toEqual([plcDid(1)]);
    },
  );

  it('misses nothing after a date that was read from a clock that runs ahead', async () => {
    const { jetstream, watch } = await watching();
    jetstream.clockOffset = -600_000;
    const cursor = new Date();
    jetstream.emitNow(commit(plcDid(1), 'delete'));
    expect(repos(await take(watch({ cursor }), 1))).toEqual([plcDid(1)]);
  });

  it('renews a connection that has gone silent', async () => {
    const { jetstream, watch, emitAt } = await watching();
    const events = take(watch({ idleTimeout: 20 }), 1);
    await vi.waitFor(() => expect(jetstream.connections.length).toBeGreaterThan(1), 5000);
    const sent = emitAt([1]);
    expect(repos(await events)).toEqual(sent);
  });

  it('backs off, up to a minute, from a server that keeps failing, until its signal aborts', async () => {
    const attempts: number[] = [];
    const controller = new AbortController();
    class Refused extends EventTarget {
      constructor() {
        super();
        if (attempts.length === 0) vi.useFakeTimers();
        attempts.push(Date.now());
        queueMicrotask(() => this.dispatchEvent(new Event('error')));
      }
      close() {}
    }
    const { client } = await setUp({ WebSocket: Refused as never });
    const random = vi.spyOn(Math, 'random').mockReturnValue(0.5);
    const ended = take(client.watch({ signal: controller.signal })).catch((error) => error);
    try {
      while (attempts.length < 9) {
        await delay(5);
        if (vi.isFakeTimers()) vi.advanceTimersToNextTimer();
      }
    } finally {
      vi.useRealTimers();
      random.mockRestore();
    }
    controller.abort('enough');
    expect(await ended).toBe('enough');
    expect(attempts.slice(1).map((time, at) => Math.round((time - Number(attempts[at])) / 1000))).toEqual([
      1, 2, 4, 8, 16, 32, 60, 60,
    ]);
  });
});
