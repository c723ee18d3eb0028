import { sleep, withTimeout } from './abort.ts';
import { readText } from './body.ts';
import { causesOf, hideCredentials, safeCause } from './credentials.ts';
import { MalformedReplyError, RequestError, UnreachableError } from './errors.ts';
import { errorFor, type Reply, retryAfter } from './reply.ts';

/** The part of `fetch` that the clients use. */
export type Fetch = (url: string, init: RequestInit) => Promise<Response>;

/** What every client lets its user choose. */
export interface TransportOptions {
  /** Default: the global `fetch`. */
  fetch?: Fetch | undefined;
  /** Milliseconds for one attempt, its body included, and the longest `Retry-After` to wait out. Default: 30 000. */
  timeout?: number | undefined;
  /** The largest reply, in bytes after decompression. Default: 16 MiB. */
  maxBytes?: number | undefined;
  /** Further attempts at a call that is safe to repeat. Default: 2. */
  retries?: number | undefined;
}

export interface SendOptions extends TransportOptions {
  /** Default: `GET`. */
  method?: string | undefined;
  headers?: Record<string, string> | undefined;
  body?: BodyInit | null | undefined;
  signal?: AbortSignal | undefined;
  /** Default: `manual`, so that a 3xx comes back as the reply and no credential travels on. */
  redirect?: RequestRedirect | undefined;
  /** Whether sending it twice does no harm. Default: only for `GET`. */
  repeatable?: boolean | undefined;
  /** Credentials in the body, to keep out of errors. That of the `authorization` header always is. */
  credentials?: readonly string[] | undefined;
}

export const DEFAULT_TIMEOUT = 30_000;
const MAX_BYTES = 16_777_216;
const FIRST_BACKOFF = 250;
const RETRY_STATUSES = [408, 429, 500, 502, 503, 504];
/** Node's codes for a failure that comes before any of the request is sent. */
const NEVER_SENT = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];

function credentialsOf({ headers = {}, credentials = [] }: SendOptions): string[] {
  const header = Object.entries(headers).find(([name]) => name.toLowerCase() === 'authorization');
  return [header?.[1].replace(/^\w+ /, '') ?? '', ...credentials].filter(Boolean);
}

async function attempt(url: URL, repeatable: boolean, options: SendOptions): Promise<Reply> {
  const { fetch = globalThis.fetch, timeout = DEFAULT_TIMEOUT, maxBytes = MAX_BYTES } = options;
  const { method = 'GET', headers = {}, body = null, redirect = 'manual' } = options;
  const request = `${method} ${url.origin}${url.pathname}`;
  const credentials = credentialsOf(options);
  let status: number | undefined;

  async function exchange(signal: AbortSignal): Promise<Reply> {
    const response = await fetch(url.href, { method, headers, body, redirect, signal });
    // Browsers hide a redirect's status.
    status = response.type === 'opaqueredirect' ? 302 : response.status;
    const { ok } = response;
    const text = await readText(response, maxBytes);
    if (text === undefined && ok) {
      const message = `${request} answered with more than ${maxBytes} bytes`;
      throw new MalformedReplyError(message, { status, outcomeUnknown: !repeatable });
    }
    // A refusal's words end up in errors, and servers do echo what they were sent.
    const safe = ok ? (text ?? '') : hideCredentials(text ?? '', credentials);
    return { request, repeatable, status, ok, headers: response.headers, text: safe };
  }

  try {
    return await withTimeout(exchange, timeout, options.signal);
  } catch (error) {
    options.signal?.throwIfAborted();
    const causes = causesOf(error);
    const root = causes.at(-1);
    const reason = hideCredentials(root?.message || String(root?.code), credentials);
    throw (
      causes.find((cause) => cause instanceof RequestError) ??
      new UnreachableError(`${request} failed: ${reason}`, {
        status,
        outcomeUnknown: !repeatable && !NEVER_SENT.includes(String(root?.code)),
        cause: safeCause(error, credentials),
      })
    );
  }
}

/**
 * Makes one request and reads its reply, of any status, within the limits of time and size. A repeatable request
 * is tried again, with backoff, after a lost connection or a passing fault; not after a stall.
 *
 * @throws {UnreachableError} where no whole reply came.
 * @throws {MalformedReplyError} where the reply is too large.
 * @throws the reason of `signal`, or a `RequestError` of `fetch`'s own, as it is.
 */
export async function send(url: string | URL, options: SendOptions = {}): Promise<Reply> {
  const { method = 'GET', repeatable = method.toUpperCase() === 'GET' } = options;
  const { retries = 2, timeout = DEFAULT_TIMEOUT, signal } = options;
  const target = new URL(url);
  if (!repeatable) return attempt(target, repeatable, options);

  let notBefore = 0;
  async function next(count: number): Promise<Reply> {
    if (notBefore > Date.now()) await sleep(notBefore - Date.now(), signal);
    const reply = await attempt(target, repeatable, options);
    if (count > retries || !RETRY_STATUSES.includes(reply.status)) return reply;
    const wait = retryAfter(reply) ?? 0;
    if (wait > timeout) return reply;
    notBefore = Date.now() + wait;
    throw errorFor(reply, { as: UnreachableError });
  }

  const { default: retry } = await import('p-retry');
  return retry(next, {
    retries,
    signal,
    minTimeout: FIRST_BACKOFF,
    randomize: true,
    shouldRetry: ({ error }) =>
      error instanceof UnreachableError && causesOf(error)[1]?.name !== 'TimeoutError',
  });
}
