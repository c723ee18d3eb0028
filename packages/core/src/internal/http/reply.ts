import { maskSecrets } from '../secrets/index.ts';
import {
  AuthError,
  ConflictError,
  MalformedReplyError,
  NotFoundError,
  RateLimitedError,
  RejectedError,
  type RequestError,
  UnreachableError,
} from './errors.ts';

/** A reply that has been read to its end. */
export interface Reply {
  /** What was asked, for messages: the method, and the URL without its query. */
  readonly request: string;
  /** Whether the request was safe to repeat. */
  readonly repeatable: boolean;
  readonly status: number;
  readonly ok: boolean;
  readonly headers: Headers;
  readonly text: string;
}

const DETAIL_LENGTH = 500;

/** `Retry-After`, which is either seconds or a date, in milliseconds from now. */
export function retryAfter({ headers }: Reply): number | undefined {
  const value = headers.get('retry-after') || Number.NaN;
  const wait = Number.isNaN(Number(value)) ? Date.parse(String(value)) - Date.now() : Number(value) * 1000;
  return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}

function classFor(status: number): typeof RequestError {
  if (status === 401 || status === 403) return AuthError;
  if (status === 404 || status === 410) return NotFoundError;
  if (status === 409) return ConflictError;
  if (status === 429) return RateLimitedError;
  if (status === 408 || status >= 500) return UnreachableError;
  return status >= 400 ? RejectedError : MalformedReplyError;
}

export interface Refusal {
  /** The server's token for the failure. */
  code?: string | undefined;
  /** The server's words, or ours. */
  detail?: string | undefined;
  /** For servers whose token says more than their status. By default the status decides. */
  as?: typeof RequestError | undefined;
}

/** The error for a reply that cannot be used. For a 2xx or 3xx that is a `MalformedReplyError`. */
export function errorFor(reply: Reply, { code, detail, as }: Refusal = {}): RequestError {
  const { status } = reply;
  const Class = as ?? classFor(status);
  const wait = retryAfter(reply);
  const words = [
    code,
    detail === code ? undefined : detail,
    status >= 300 && status < 400 ? 'a redirect, which is not followed' : undefined,
    wait ? `try again in ${Math.ceil(wait / 1000)} s` : undefined,
  ].filter(Boolean);
  // The server's words are untrusted: one line, of bounded length, with no control codes.
  const said = maskSecrets(words.join(': '))
    .slice(0, DETAIL_LENGTH)
    .replace(/\p{C}+/gu, ' ');
  return new Class(`${reply.request} answered ${status}${said && `: ${said}`}`, {
    status,
    code,
    retryAfter: wait,
    outcomeUnknown: !reply.repeatable && (status < 400 || status >= 500),
  });
}

/** The body as JSON, or `undefined` if it is not JSON, as on a proxy's error page. */
export function jsonOf(reply: Reply): unknown {
  try {
    return JSON.parse(reply.text);
  } catch {
    return undefined;
  }
}

/** For libraries that expect what `fetch` returns. */
export function toResponse({ text, status, headers }: Reply): Response {
  return new Response(text || null, { status, headers });
}
