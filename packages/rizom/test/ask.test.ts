import { setTimeout as delay } from 'node:timers/promises';
import {
  BlockedAddressError,
  MalformedReplyError,
  NotFoundError,
  RejectedError,
  RizomClient,
  type RizomClientOptions,
  UnreachableError,
  ValidationError,
  VerificationError,
} from '@agentfmt/rizom';
import { createSafeFetch } from '@agentfmt/rizom/node';
import { describe, expect, it } from 'vitest';
import { addA2aBrain, type Turn } from './a2a-server.ts';
import { setUp } from './set-up.ts';
import { flood, hang, hangUp, reply } from './stand-in-network.ts';

async function brainThat(agent: (turn: Turn) => unknown, kind = {}, options: RizomClientOptions = {}) {
  const { network, client } = await setUp(options);
  const brain = addA2aBrain(network, agent, kind);
  return { network, brain, ask: (text = 'Hello', options = {}) => client.ask(brain.handle, text, options) };
}

const echo = ({ say, text }: Turn) => say(`You said: ${text}`);

async function neverEnds({ start, cancelled }: Turn) {
  start();
  await cancelled;
}

describe.each([
  { version: '0.2.2', streaming: true, send: 'message/stream', cancel: 'tasks/cancel' },
  { version: '0.3.0', streaming: false, send: 'message/send', poll: 'tasks/get', cancel: 'tasks/cancel' },
  { version: '1.0', streaming: true, send: 'SendStreamingMessage', cancel: 'CancelTask' },
  { version: '1.0', streaming: false, send: 'SendMessage', poll: 'GetTask', cancel: 'CancelTask' },
])("the SDK's server, by $send", (kind) => {
  it('answers at once', async () => {
    const { ask, brain } = await brainThat(echo, kind);
    expect(await ask('Grüße')).toMatchObject({
      state: 'completed',
      text: 'You said: Grüße',
      attachments: [],
      brain: { repo: brain.repo, verified: true },
    });
    expect(brain.methods).toEqual([kind.send]);
  });

  it('works, and then is done, later than the limit of one request', async () => {
    const agent = async ({ start, status }: Turn) => {
      start();
      status('WORKING', 'Looking.');
      await delay(1200);
      status('COMPLETED', 'Shelf 4.');
    };
    const { ask, brain } = await brainThat(agent, kind, { timeout: 1000 });
    const notes: string[] = [];
    expect(await ask('Where?', { onProgress: ({ note }) => notes.push(note) })).toMatchObject({
      state: 'completed',
      text: 'Shelf 4.',
    });
    expect(notes).toContain('Looking.');
    expect([...new Set(brain.methods)]).toEqual([kind.send, kind.poll].filter(Boolean));
  });

  it('gives its results piece by piece, with data and files', async () => {
    let onSeen = () => {};
    const { ask } = await brainThat(async ({ start, status, result }) => {
      start();
      result([{ text: 'A draft' }]);
      result([{ text: 'Shel' }]);
      await new Promise<void>((resolve) => {
        onSeen = resolve;
      });
      result([{ text: 'f 4.' }], { append: true });
      const files = [
        { url: 'https://example.com/map.png', filename: 'map.png' },
        { raw: 'aGk=', mediaType: 'text/plain' },
      ];
      result([{ text: 'A map.' }, { data: { shelf: 4 } }, ...files], { id: 'map' });
      status('COMPLETED', 'Enjoy.');
    }, kind);
    const answer = await ask('Where?', { onProgress: ({ text }) => text === 'Shel' && onSeen() });
    expect(answer.text).toBe('Shelf 4.\n\nA map.\n\nEnjoy.');
    expect(answer.attachments).toEqual([
      { kind: 'data', data: { shelf: 4 } },
      { kind: 'file', name: 'map.png', url: 'https://example.com/map.png' },
      { kind: 'file', mediaType: 'text/plain', base64: 'aGk=' },
    ]);
  });

  it.each([
    ['FAILED', 'failed'],
    ['REJECTED', 'rejected'],
    ['CANCELED', 'canceled'],
    ['AUTH_REQUIRED', 'auth-required'],
  ])('ends as %s', async (sent, state) => {
    const { ask } = await brainThat(({ start, status }) => [start(), status(sent, 'Not today.')], kind);
    expect(await ask()).toMatchObject({ state, text: 'Not today.' });
  });

  it('asks for input, and takes the reply in the same task', async () => {
    const { ask } = await brainThat(async ({ start, status, isReply, text }) => {
      start();
      await delay(150);
      if (isReply) status('COMPLETED', `${text} is on shelf 4.`);
      else status('INPUT_REQUIRED', 'Which book?');
    }, kind);
    const { state, text, taskId, contextId } = await ask();
    expect([state, text]).toEqual(['input-required', 'Which book?']);
    expect(await ask('Emma', { taskId, contextId })).toMatchObject({
      state: 'completed',
      text: 'Emma is on shelf 4.',
      taskId,
      contextId,
    });
  });

  it('says too much', async () => {
    const agent = ({ start, status, result }: Turn) => {
      start();
      for (let count = 0; count < 5; count++) result([{ text: 'é'.repeat(500) }], { append: count > 0 });
      status('COMPLETED');
    };
    const { ask } = await brainThat(agent, kind, { maxBytes: 4000 });
    await expect(ask()).rejects.toMatchObject({
      name: 'MalformedReplyError',
      message: expect.stringContaining('more than 4000 bytes'),
    });
  });

  it('is too slow, and is told to stop', async () => {
    const { ask, brain } = await brainThat(neverEnds, kind);
    await expect(ask('Hello', { maxWait: 800 })).rejects.toMatchObject({
      name: 'UnreachableError',
      message: expect.stringContaining('within 800 ms'),
      outcomeUnknown: true,
    });
    expect(brain.methods).toContain(kind.cancel);
  });

  it('is told to stop when the caller cancels', async () => {
    const { ask, brain } = await brainThat(neverEnds, kind);
    const controller = new AbortController();
    const reason = new Error('No longer needed');
    await expect(
      ask('Hello', { signal: controller.signal, onProgress: () => controller.abort(reason) }),
    ).rejects.toBe(reason);
    expect(brain.methods).toEqual([kind.send, kind.cancel]);
  });
});

it('polls for a task whose stream broke', async () => {
  const { ask, brain } = await brainThat(async ({ start, status }) => {
    start();
    await delay(400);
    status('COMPLETED', 'Shelf 4.');
  });
  expect((await ask('Where?', { onProgress: brain.cutStream })).text).toBe('Shelf 4.');
  expect(brain.methods).toContain('tasks/get');
});

it('takes a short answer in many pieces, but not a stream with no end', async () => {
  const inPieces =
    (count: number, text: string) =>
    async ({ start, status, result }: Turn) => {
      start();
      for (let at = 0; at < count; at++) result([{ text }], { append: at > 0 });
      status('COMPLETED');
    };
  const short = await brainThat(inPieces(100, 'a'), {}, { maxBytes: 2000 });
  expect((await short.ask()).text).toBe('a'.repeat(100));
  const endless = await brainThat(inPieces(400, ''), {}, { maxBytes: 2000 });
  await expect(endless.ask()).rejects.toThrow('streamed more than 64000 bytes');
});

it("passes on an error of the caller's own as it is", async () => {
  const { ask } = await brainThat(neverEnds);
  const error = new TypeError('A bug');
  const onProgress = () => {
    throw error;
  };
  await expect(ask('Hello', { onProgress })).rejects.toBe(error);
});

describe('before the message is sent', () => {
  it('refuses a card that its site does not vouch for, unless told otherwise', async () => {
    const { ask, brain } = await brainThat(echo);
    brain.vouchFor();
    await expect(ask()).rejects.toThrow(VerificationError);
    expect(brain.methods).toEqual([]);
    expect((await ask('Hello', { allowUnverified: true })).brain.verified).toBe(false);
  });

  it('names what is missing or wrong', async () => {
    const { ask, brain, network } = await brainThat(echo);
    await expect(ask(' ')).rejects.toThrow(ValidationError);
    await expect(ask('Hello', { maxWait: 0 })).rejects.toThrow('maxWait');
    expect(network.requests).toEqual([]);
    const serve = (card: object) => brain.serve('.well-known/agent-card.json', card);
    serve({ ...brain.agentCard, preferredTransport: 'GRPC' });
    await expect(ask()).rejects.toThrow('no JSON-RPC endpoint');
    serve({ ...brain.agentCard, url: '/a2a' });
    await expect(ask()).rejects.toThrow('not a URL');
    serve(reply(404));
    await expect(ask()).rejects.toThrow(NotFoundError);
  });

  it('holds the endpoint that a card names to the rules on addresses', async () => {
    const { ask, brain, network } = await brainThat(echo);
    // Only the lookups may be local, as if they were public hosts.
    const [local, strict] = [createSafeFetch({ allowLocal: true }), createSafeFetch()];
    const fetch = (url: string, init: RequestInit) => (init.method === 'POST' ? strict : local)(url, init);
    await expect(new RizomClient({ ...network.options, fetch }).ask(brain.handle, 'Hello')).rejects.toThrow(
      BlockedAddressError,
    );
    brain.serve('.well-known/agent-card.json', {
      ...brain.agentCard,
      url: `${brain.siteUrl.replace('//', '//me:secret@')}a2a`,
    });
    await expect(ask()).rejects.toThrow(BlockedAddressError);
    expect(brain.methods).toEqual([]);
  });
});

describe.each([true, false])('an endpoint that misbehaves, with streaming %s', (streaming) => {
  const rpc = (body: object) => reply(200, { jsonrpc: '2.0', id: 1, ...body });
  const message = (part: object) => (_, response) => {
    const result = { kind: 'message', messageId: '1', role: 'agent', parts: [part] };
    const text = JSON.stringify({ jsonrpc: '2.0', id: 1, result });
    response.writeHead(200, { 'content-type': streaming ? 'text/event-stream' : 'application/json' });
    response.end(streaming ? `data: ${text}\n\n` : text);
  };
  const deep = JSON.parse(`${'{"a":'.repeat(200)}1${'}'.repeat(200)}`);

  it.each([
    ['redirects', reply(307, {}, { location: '/elsewhere' }), MalformedReplyError, 'a redirect'],
    ['floods', flood, MalformedReplyError, 'more than 262144 bytes'],
    ['hangs', hang, UnreachableError, 'timed out'],
    ['hangs up', hangUp, UnreachableError, 'failed'],
    ['is down', reply(503, { error: { message: 'Starting' } }), UnreachableError, '503: Starting'],
    ['sends a page', '<html>\x1b[2J', MalformedReplyError, 'not A2A'],
    ['refuses', rpc({ error: { code: -32_602, message: 'No\x1b[2J' } }), RejectedError, '-32602: No [2J'],
    ['sends a text that is none', message({ kind: 'text', text: {} }), MalformedReplyError, 'not a string'],
    ['nests its data', message({ kind: 'data', data: deep }), MalformedReplyError, 'levels deep'],
  ])('%s', async (_, answer, kind, words) => {
    const { ask, brain, network } = await brainThat(echo, { streaming }, { timeout: 1000, retries: 2 });
    brain.serve('a2a', answer);
    const error = await ask().catch((error) => error);
    expect(error).toBeInstanceOf(kind);
    expect(error.message).toContain(words);
    expect(error.message).not.toContain('\x1b');
    expect(network.requests.filter((route) => /a2a|elsewhere/.test(route))).toEqual([`${brain.host}/a2a`]);
  });
});
