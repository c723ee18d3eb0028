import {
  abortable,
  errorFor,
  type Fetch,
  jsonOf,
  MalformedReplyError,
  send,
  toResponse,
  UnreachableError,
} from '@agentfmt/core/internal/http';
import { is, object, string } from 'valibot';
import type { Network } from '../network.ts';
import { limitsOf } from '../request.ts';

/** How many times `maxBytes` a stream may carry. Each few letters of an answer may come in an envelope of their own. */
const STREAM_OVERHEAD = 32;
const READS = ['tasks/get', 'GetTask'];

/** It has no limit on silence: Rizom's heartbeat is slower than the client's `timeout`. */
function bounded(
  body: ReadableStream<Uint8Array>,
  request: string,
  maxBytes: number,
  signal?: AbortSignal,
): ReadableStream<Uint8Array> {
  const reader = body.getReader();
  const hangUp = (): void => void reader.cancel().catch(() => {});
  let room = maxBytes;
  return new ReadableStream({
    async pull(controller) {
      const { done, value } = await abortable(reader.read(), signal).catch((cause) => {
        hangUp();
        throw new UnreachableError(`${request} failed: the stream broke off`, {
          cause,
          outcomeUnknown: true,
        });
      });
      if (done) return controller.close();
      room -= value.byteLength;
      if (room >= 0) return controller.enqueue(value);
      hangUp();
      throw new MalformedReplyError(`${request} streamed more than ${maxBytes} bytes`, {
        outcomeUnknown: true,
      });
    },
    cancel: hangUp,
  });
}

/** Sends one of the A2A library's requests under the client's limits. It follows no redirect, and repeats only a read. */
export async function limitedFetch(network: Network, url: URL, init: RequestInit): Promise<Response> {
  const headers = new Headers(init.headers);
  const signal = init.signal ?? undefined;
  const repeatable = READS.includes(JSON.parse(String(init.body)).method);
  const wantsStream = headers.get('accept') === 'text/event-stream';
  // Called by itself, as a browser's own `fetch` must be.
  const { fetch: transport } = network;
  let stream: ReadableStream<Uint8Array> | null | undefined;

  // `send` reads a body to its end, so a stream is kept from it.
  const fetch: Fetch = async (address, request) => {
    const response = await transport(address, request);
    const isStream = response.ok && response.headers.get('content-type')?.startsWith('text/event-stream');
    if (!wantsStream || !isStream) return response;
    stream = response.body;
    return new Response(null, response);
  };

  const reply = await send(url, {
    ...limitsOf(network),
    ...(!repeatable && { timeout: network.writeTimeout }),
    method: 'POST',
    headers: Object.fromEntries(headers),
    body: init.body,
    fetch,
    repeatable,
    signal,
  });
  if (stream)
    return new Response(bounded(stream, reply.request, network.maxBytes * STREAM_OVERHEAD, signal), reply);
  if (reply.ok) return toResponse(reply);
  const body = jsonOf(reply);
  const hasWords = is(object({ error: object({ message: string() }) }), body);
  throw errorFor(reply, { detail: hasWords ? body.error.message : undefined });
}
