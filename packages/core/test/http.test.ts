import type { RequestListener } from 'node:http';
import { inspect } from 'node:util';
import { gzipSync } from 'node:zlib';
import {
  AuthError,
  ConflictError,
  errorFor,
  MalformedReplyError,
  NotFoundError,
  RateLimitedError,
  RejectedError,
  send,
  toResponse,
  UnreachableError,
} from '@agentfmt/core/internal/http';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { serve } from './serve.ts';

const nowhere = 'https://store.invalid/path';
const answering = (status: number, headers = {}) => vi.fn(async () => new Response('', { status, headers }));

describe('limits', () => {
  it('joins a character that is split between chunks, and drops a BOM', async () => {
    const bytes = Buffer.from('\uFEFF"é"');
    const { url } = await serve((_, response) => {
      response.write(bytes.subarray(0, 5), () => setTimeout(() => response.end(bytes.subarray(5)), 10));
    });
    expect(await toResponse(await send(url, { maxBytes: bytes.length })).json()).toBe('é');
  });

  it.each<[string, RequestListener]>([
    ['declared', (_, response) => response.writeHead(200, { 'content-length': 5000 }).flushHeaders()],
    ['counted', (_, response) => response.write('x'.repeat(5000))],
    [
      'compressed',
      (_, response) =>
        response.writeHead(200, { 'content-encoding': 'gzip' }).end(gzipSync('x'.repeat(5000))),
    ],
  ])('refuses an oversized body: %s', async (_, listener) => {
    const { url, handler } = await serve(listener);
    await expect(send(url, { maxBytes: 1000 })).rejects.toThrow(MalformedReplyError);
    expect(handler).toHaveBeenCalledOnce();
  });

  it.each<[string, RequestListener]>([
    ['before the headers', () => {}],
    ['within the body', (_, response) => response.write('{')],
  ])('gives up on a stall %s', async (_, listener) => {
    const { url } = await serve(listener);
    const spy = vi.fn(fetch);
    await expect(send(url, { fetch: spy, timeout: 100 })).rejects.toThrow(/timed out after 100 ms/);
    expect(spy).toHaveBeenCalledOnce();
  });

  it('holds to the time limit and the signal where fetch ignores them', async () => {
    const fetch = () => new Promise<Response>(() => {});
    await expect(send(nowhere, { fetch, timeout: 10 })).rejects.toThrow(UnreachableError);
    const signal = AbortSignal.timeout(10);
    expect(await send(nowhere, { fetch, signal, timeout: Infinity }).catch((error) => error)).toBe(
      signal.reason,
    );
  });

  it('sends nothing once aborted', async () => {
    const fetch = answering(200);
    await expect(send(nowhere, { fetch, method: 'POST', signal: AbortSignal.abort('stop') })).rejects.toBe(
      'stop',
    );
    expect(fetch).not.toHaveBeenCalled();
  });
});

describe('retries', () => {
  it('returns the last reply when they run out', async () => {
    const fetch = answering(503);
    expect(await send(nowhere, { fetch })).toMatchObject({ status: 503, ok: false });
    expect(fetch).toHaveBeenCalledTimes(3);
  });

  it.each([
    ['seconds', () => '20'],
    ['a date', () => new Date(Date.now() + 21_000).toUTCString()],
  ])('waits out a Retry-After in %s', async (_, value) => {
    vi.useFakeTimers();
    onTestFinished(() => void vi.useRealTimers());
    const fetch = answering(200).mockImplementationOnce(answering(429, { 'retry-after': value() }));
    const reply = send(nowhere, { fetch });
    await vi.dynamicImportSettled();
    await vi.advanceTimersByTimeAsync(19_000);
    expect(fetch).toHaveBeenCalledOnce();
    await vi.advanceTimersByTimeAsync(2500);
    expect((await reply).status).toBe(200);
  });

  it('leaves a Retry-After beyond the time limit to the caller', async () => {
    const fetch = answering(429, { 'retry-after': '3600' });
    expect(errorFor(await send(nowhere, { fetch }))).toMatchObject({ retryAfter: 3_600_000 });
    expect(fetch).toHaveBeenCalledOnce();
  });

  it('can be aborted while it waits', async () => {
    const signal = AbortSignal.timeout(600);
    const fetch = answering(429, { 'retry-after': '25' });
    expect(await send(nowhere, { fetch, signal }).catch((error) => error)).toBe(signal.reason);
  });

  it('never repeats a POST, and tells a lost reply from a refused connection', async () => {
    const { url, handler, server } = await serve((request) => request.socket.destroy());
    await expect(send(url, { method: 'POST' })).rejects.toMatchObject({ outcomeUnknown: true });
    expect(handler).toHaveBeenCalledOnce();
    await new Promise((resolve) => server.close(resolve));
    await expect(send(url, { method: 'POST' })).rejects.toMatchObject({ outcomeUnknown: false });
  });

  it("passes on a transport's own refusal at once", async () => {
    const refusal = new RejectedError('private address');
    const fetch = vi.fn().mockRejectedValue(new TypeError('fetch failed', { cause: refusal }));
    await expect(send(nowhere, { fetch })).rejects.toBe(refusal);
    expect(fetch).toHaveBeenCalledOnce();
  });
});

describe('errors', () => {
  it.each([
    [302, MalformedReplyError],
    [400, RejectedError],
    [401, AuthError],
    [403, AuthError],
    [404, NotFoundError],
    [409, ConflictError],
    [422, RejectedError],
    [429, RateLimitedError],
    [502, UnreachableError],
  ])('gives %i its class', async (status, Class) => {
    const error = errorFor(await send(nowhere, { fetch: answering(status), retries: 0 }), { code: 'why' });
    expect(error).toBeInstanceOf(Class);
    expect(error).toMatchObject({ name: Class.name, status, code: 'why', outcomeUnknown: false });
  });

  it('keeps the cause', async () => {
    const cause = new Error('no route');
    const error = await send(nowhere, { fetch: () => Promise.reject(cause), retries: 0 }).catch(
      (error) => error,
    );
    expect(error.cause).toBe(cause);
  });

  it('keeps credentials out of causes and of echoing refusals', async () => {
    const signedIn = {
      method: 'POST',
      headers: { Authorization: 'Bearer opensesame' },
      credentials: ['hunter2'],
    };
    const leaky = (_: string, init: RequestInit) =>
      Promise.reject(Object.assign(new Error('bad', { cause: new Error('opensesame hunter2') }), { init }));
    const error = await send(nowhere, { ...signedIn, fetch: leaky }).catch((error) => error);
    expect(error.cause.cause.message).toBe('[hidden] [hidden]');
    expect(inspect(error, { depth: null })).not.toMatch(/opensesame|hunter2/);

    const echo = async () => new Response('no: opensesame', { status: 401 });
    expect((await send(nowhere, { ...signedIn, fetch: echo })).text).toBe('no: [hidden]');
  });
});
