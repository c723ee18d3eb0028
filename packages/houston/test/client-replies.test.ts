import type { RequestListener } from 'node:http';
import { inspect } from 'node:util';
import { HoustonClient, MalformedReplyError, RateLimitedError, UnreachableError } from '@agentfmt/houston';
import { describe, expect, it, vi } from 'vitest';
import { serve } from '../../core/test/serve.ts';
import { agentNamed, collect, summary } from './store-fixtures.ts';

// Nothing here uses the stand-in, so that a misreading which it shares with the client cannot hide.

const agent = agentNamed('Helper');
const token = 'opensesame';

function answering(...bodies: unknown[]) {
  const fetch = vi.fn(async (_: string, __: RequestInit) =>
    Response.json(bodies.length > 1 ? bodies.shift() : bodies[0]),
  );
  return { fetch, client: new HoustonClient({ baseUrl: 'https://store.invalid', fetch, token }) };
}

async function against(listener: RequestListener) {
  const { url, handler } = await serve(listener);
  return { handler, client: new HoustonClient({ baseUrl: url, token, timeout: 1500, maxBytes: 10_000 }) };
}

const failing =
  (status: number, body: unknown, headers = {}): RequestListener =>
  (_, response) =>
    response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));

describe('what is sent', () => {
  it.each<[string, unknown, (client: HoustonClient) => Promise<unknown>]>([
    ['POST /agents', agent, (client) => client.upload(agent)],
    ['POST /agents', { ir: agent, publish: true }, (client) => client.create(agent, { publish: true })],
    [
      'POST /claim',
      { agentId: 'id', code: 'a+b c' },
      (client) => client.claim('https://x.invalid/claim#a=id&c=a%2Bb+c'),
    ],
    ['PATCH /agents/id', { unpublish: true }, (client) => client.unpublish('id')],
    ['DELETE /agents/id', null, (client) => client.delete('id')],
    [
      'POST /agents/x/installs',
      { target: 'copy_paste' },
      (client) => client.recordInstall('x', 'copy_paste'),
    ],
    ['GET /agents?q=a%26b%3Dc+%23', null, (client) => collect(client.search('a&b=c #'))],
    ['GET /schema/agent', null, (client) => client.getSchema()],
  ])('%s', async (line, body, call) => {
    const { client, fetch } = answering({
      agentId: 'id',
      claimCode: 'c',
      agent: summary(),
      items: [],
      properties: {},
    });
    await call(client);
    const sent = fetch.mock.calls.map(([url, init]) => [
      `${init.method} ${url.replace(client.baseUrl, '')}`,
      JSON.parse(String(init.body)),
    ]);
    expect(sent).toEqual([[line, body]]);
  });
});

describe('lenient reading', () => {
  it.each([
    { claimCode: 'c0de', claimUrl: 'https://store.invalid/claim#c=c0de&a=id' },
    { claimUrl: 'https://store.invalid/claim#c=c0de&a=id', agentId: 7 },
    { claimCode: 'c0de', agentId: 'id' },
  ])('never loses a claim link: %j', async (body) => {
    expect(await answering(body).client.upload(agent)).toEqual({
      claimUrl: 'https://store.invalid/claim#c=c0de&a=id',
      claimCode: 'c0de',
      agentId: 'id',
    });
  });

  it("reads a newer store's agent, and reports what it left out", async () => {
    const learnings = Array.from({ length: 500 }, (_, n) => ({ id: `${n}`, text: 'x' }));
    const { ir, listing, report } = await answering({
      agent: summary({ state: 'featured', tags: null, rating: 5 }),
      ir: {
        ...agent,
        irVersion: '2.1.0',
        routines: [{ name: 'daily' }],
        identity: { ...agent.identity, icon: { kind: 'lucide', value: 'bot' }, mood: 'calm' },
        learnings: learnings.map((learning) => ({ ...learning, createdAt: '2026-01-01T00:00Z' })),
        provenance: { createdVia: 'cli' },
      },
    }).client.getAgent('helper');
    expect(ir).toEqual({ ...agent, learnings });
    expect(listing).toMatchObject({ state: 'featured', tags: [], skills: [] });
    expect(report.map(({ kind, path }) => `${kind} ${path.join('.')}`).sort()).toEqual(
      [
        'changed irVersion',
        'changed provenance.createdVia',
        'dropped identity.icon',
        'dropped identity.mood',
        'dropped routines',
        ...learnings.map(({ id }) => `dropped learnings.${id}.createdAt`),
      ].sort(),
    );
  });

  it.each([
    [{ agent: summary(), ir: { ...agent, skills: [{ slug: 'x' }] } }, /ir.skills\[0\].body/],
    [{ agent: summary(), ir: { ...agent, irVersion: '3.0.0' } }, /ir.irVersion/],
    [{ agent: summary(), ir: null }, /ir is not valid/],
    [{ agent: summary({ name: 7 }), ir: agent }, /agent.name/],
    [[], /agent is missing/],
  ])('refuses a malformed agent, naming the place: %#', async (body, message) => {
    const error = await answering(body)
      .client.getAgent('helper')
      .catch((error) => error);
    expect(error).toBeInstanceOf(MalformedReplyError);
    expect(error.message).toMatch(message);
  });

  const page = (...ids: string[]) => ({ items: ids.map((id) => summary({ id })), hasMore: true });

  it.each([
    ['empty', [page('a'), page()], ['a'], 2],
    ['repeated', [page('a', 'b'), page('b', 'c'), page('a', 'b')], ['a', 'b', 'c'], 3],
  ])('stops on a page that is %s', async (_, pages, ids, calls) => {
    const { client, fetch } = answering(...pages);
    expect((await collect(client.search())).map(({ id }) => id)).toEqual(ids);
    expect(fetch).toHaveBeenCalledTimes(calls);
  });

  it('takes no other object for an empty list', async () => {
    await expect(collect(answering({ status: 'ok' }).client.search())).rejects.toThrow(MalformedReplyError);
  });
});

describe('a store in trouble', () => {
  it.each([
    [429, { error: 'rate limited' }, { name: 'RateLimitedError', code: 'rate_limited' }],
    [
      409,
      { error: 'Someone was faster', code: 'version_conflict' },
      { name: 'ConflictError', code: 'version_conflict' },
    ],
    [404, { error: 'No such agent' }, { code: undefined, message: expect.stringContaining('No such agent') }],
    [
      422,
      { error: 'secrets_detected', findings: [{ pattern: 'JWT' }] },
      { message: expect.stringContaining('JWT') },
    ],
    [
      413,
      '<html><h1>Too large</h1></html>',
      { name: 'RejectedError', message: expect.not.stringContaining('<') },
    ],
  ])('reads a %i', async (status, body, expected) => {
    const { client } = await against(failing(status, body));
    await expect(client.upload(agent)).rejects.toMatchObject({ status, outcomeUnknown: false, ...expected });
  });

  it.each<[string, RequestListener]>([
    ['a 429', failing(429, { error: 'rate_limited' }, { 'retry-after': '0' })],
    ['a 500', failing(500, '<html>Bad gateway</html>')],
    ['a dropped connection', (request) => request.socket.destroy()],
  ])('reads again after %s', async (_, listener) => {
    const { client, handler } = await against(failing(200, { agent: summary(), ir: agent }));
    handler.mockImplementationOnce(listener);
    expect((await client.getAgent('helper')).ir).toEqual(agent);
  });

  it('says how long to wait where that is too long to do itself', async () => {
    const { client } = await against(failing(429, '', { 'retry-after': '120' }));
    const error = await client.getAgent('helper').catch((error) => error);
    expect(error).toBeInstanceOf(RateLimitedError);
    expect(error.retryAfter).toBe(120_000);
  });

  it.each<[string, RequestListener, unknown]>([
    ['a 500', failing(500, { error: 'internal' }), UnreachableError],
    ['a stall', () => {}, UnreachableError],
    [
      'a body cut short',
      (_, response) =>
        response.writeHead(201, { 'content-length': 99 }).write('{"a', () => response.destroy()),
      UnreachableError,
    ],
    ['an oversized body', failing(201, 'x'.repeat(20_000)), MalformedReplyError],
    ['a web page', failing(200, '<html>Sign in to the network</html>'), MalformedReplyError],
  ])('does not upload again after %s, and says so', async (_, listener, Class) => {
    const { client, handler } = await against(listener);
    const error = await client.upload(agent).catch((error) => error);
    expect(error).toBeInstanceOf(Class);
    expect(error).toMatchObject({ outcomeUnknown: true, message: expect.stringContaining('second listing') });
    expect(handler).toHaveBeenCalledOnce();
  });

  it.each([302, 307])('follows no %i to another origin', async (status) => {
    const other = await serve(failing(200, { profile: null }));
    const { client } = await against(failing(status, '', { location: other.url }));
    await expect(client.getProfile()).rejects.toMatchObject({ name: 'MalformedReplyError', status });
    expect(other.handler).not.toHaveBeenCalled();
  });

  it('shows no token, claim code or control code, even where the store echoes them', async () => {
    const { client } = await against(failing(400, { error: `\u001B[2J${token} c0dec0de`, code: token }));
    const error = await client.claim({ agentId: 'id', code: 'c0dec0de' }).catch((error) => error);
    expect(error.status).toBe(400);
    expect(error.message).not.toContain('\u001B');
    expect(inspect([error, client], { depth: null, showHidden: true })).not.toMatch(/opensesame|c0dec0de/);
  });

  it('stops when the signal aborts', async () => {
    const { client } = await against(() => {});
    const signal = AbortSignal.timeout(50);
    expect(await collect(client.search('', { signal })).catch((error) => error)).toBe(signal.reason);
  });
});
