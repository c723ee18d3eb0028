import {
  AuthError,
  ConflictError,
  errorFor,
  jsonOf,
  MalformedReplyError,
  NotFoundError,
  type Reply,
  type RequestError,
  type SendOptions,
  send,
  toResponse,
} from '@agentfmt/core/internal/http';
import { isJsonObject } from '@agentfmt/core/internal/issues';
import type {} from '@atcute/atproto';
import type { Client } from '@atcute/client';
import { type GenericSchema, getDotPath, safeParse } from 'valibot';
import { isLocalSite, type Network } from './network.ts';

type Schema<T> = GenericSchema<unknown, T>;

export function limitsOf({ fetch, timeout, maxBytes, retries, signal }: Network): SendOptions {
  return { fetch, timeout, maxBytes, retries, signal };
}

/** Far more than any honest reply needs. A deeper one would overflow the stack of whoever prints or copies it. */
export const MAX_DEPTH = 100;

export function nestsDeeper(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return depth === 0 || Object.values(value).some((child) => nestsDeeper(child, depth - 1));
}

/** Only the place of a fault is named, since a reply may hold tokens. */
function expectShape<T>(schema: Schema<T>, value: unknown, reply: Reply): T {
  if (value === undefined) throw errorFor(reply, { detail: 'the reply is not JSON' });
  if (nestsDeeper(value, MAX_DEPTH))
    throw errorFor(reply, { detail: `the reply nests over ${MAX_DEPTH} levels deep` });
  const result = safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  throw errorFor(reply, { detail: `the reply has no valid ${getDotPath(result.issues[0]) ?? 'content'}` });
}

/** A development site has no certificate, though its card must say https. The PLC's URL is the caller's own. */
export function asServed(network: Network, address: string | URL): URL {
  const url = new URL(address);
  if (isLocalSite(network, url) && url.origin !== new URL(network.plcUrl).origin) url.protocol = 'http:';
  return url;
}

/** A public JSON document, of any media type. */
export async function getJson<T>(network: Network, address: string | URL, schema: Schema<T>): Promise<T> {
  const reply = await send(asServed(network, address), { ...limitsOf(network), redirect: 'follow' });
  if (!reply.ok) throw errorFor(reply);
  return expectShape(schema, jsonOf(reply), reply);
}

/** A PDS answers 400 to nearly everything, so its token picks the class. */
function classFor(code: string | undefined, status: number): typeof RequestError | undefined {
  if (code === 'ExpiredToken' || code === 'InvalidToken') return AuthError;
  if (code === 'InvalidSwap') return ConflictError;
  if (code && /^(?:Record|Repo|Handle)NotFound$|^Repo(?:Deactivated|Suspended|Takendown)$/.test(code)) {
    return NotFoundError;
  }
  // A bare 404 says that this is no such service, not that there is no such record.
  return status === 404 || status === 410 ? MalformedReplyError : undefined;
}

function refusalOf(reply: Reply): RequestError {
  const body = jsonOf(reply);
  const [code, detail] = ['error', 'message'].map((key) =>
    isJsonObject(body) && typeof body[key] === 'string' ? body[key] : undefined,
  );
  return errorFor(reply, { code, detail, as: classFor(code, reply.status) });
}

/** An XRPC server, and how to send to it where that differs from a public read. */
export interface Service extends SendOptions {
  readonly url: string;
}

/** Makes the XRPC call that `call` describes, within the network's limits, and checks its reply. */
export async function xrpc<T>(
  network: Network,
  { url, ...overrides }: Service,
  schema: Schema<T>,
  call: (client: Client) => Promise<{ data: unknown }>,
): Promise<T> {
  const { Client } = await import('@atcute/client');
  let reply: Reply | undefined;
  async function handler(path: string, init: RequestInit): Promise<Response> {
    const method = init.method?.toUpperCase();
    reply = await send(`${url}${path}`, {
      ...limitsOf(network),
      ...(method === 'GET' ? { redirect: 'follow' } : { timeout: network.writeTimeout }),
      ...overrides,
      method,
      headers: { ...Object.fromEntries(new Headers(init.headers)), ...overrides.headers },
      body: init.body,
    });
    if (!reply.ok) throw refusalOf(reply);
    return toResponse(reply);
  }
  const { data } = await call(new Client({ handler })).catch((error) => {
    if (!reply?.ok) throw error;
    return { data: undefined };
  });
  return expectShape(schema, data, reply as Reply);
}

/** `undefined` in place of a `NotFoundError`. */
export async function ifFound<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof NotFoundError) return undefined;
    throw error;
  }
}
