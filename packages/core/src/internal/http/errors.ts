import { brand } from '../brand/index.ts';
import { maskSecrets } from '../secrets/index.ts';

export interface RequestErrorDetails {
  status?: number | undefined;
  code?: string | undefined;
  retryAfter?: number | undefined;
  outcomeUnknown?: boolean | undefined;
  cause?: unknown;
}

/** A call to a server failed. The subclass says what to do next. None holds a credential. */
export class RequestError extends Error {
  static {
    brand(RequestError, 'RequestError');
  }

  override readonly name: string = 'RequestError';
  /** The HTTP status, where a reply came. */
  readonly status: number | undefined;
  /** The server's own token for the failure, such as `handle_taken`. */
  readonly code: string | undefined;
  /** How long the server asked us to wait, in milliseconds. */
  readonly retryAfter: number | undefined;
  /** The server may have done the work, and a second call could do it twice. Look before trying again. */
  readonly outcomeUnknown: boolean;

  constructor(message: string, details: RequestErrorDetails = {}) {
    const advice = details.outcomeUnknown ? '\nIt may have taken effect, so it was not sent again.' : '';
    super(maskSecrets(message) + advice, details.cause === undefined ? {} : { cause: details.cause });
    this.status = details.status;
    this.code = details.code && maskSecrets(details.code);
    this.retryAfter = details.retryAfter;
    this.outcomeUnknown = details.outcomeUnknown ?? false;
  }
}

/** Sign in again (401), or as someone who may do this (403). */
export class AuthError extends RequestError {
  static {
    brand(AuthError, 'AuthError');
  }

  override readonly name = 'AuthError';
}

/** There is no such thing. Check its name. */
export class NotFoundError extends RequestError {
  static {
    brand(NotFoundError, 'NotFoundError');
  }

  override readonly name = 'NotFoundError';
}

/** The server's state is not what the call assumed. Read it again, then decide. */
export class ConflictError extends RequestError {
  static {
    brand(ConflictError, 'ConflictError');
  }

  override readonly name = 'ConflictError';
}

/** Wait, for `retryAfter` where it is known, and try again. */
export class RateLimitedError extends RequestError {
  static {
    brand(RateLimitedError, 'RateLimitedError');
  }

  override readonly name = 'RateLimitedError';
}

/** The server refuses what was sent. Change it: the same call would fail again. */
export class RejectedError extends RequestError {
  static {
    brand(RejectedError, 'RejectedError');
  }

  override readonly name = 'RejectedError';
}

/** No connection, no whole reply in time, or a server fault (5xx). Try later, unless `outcomeUnknown`. */
export class UnreachableError extends RequestError {
  static {
    brand(UnreachableError, 'UnreachableError');
  }

  override readonly name = 'UnreachableError';
}

/** The reply is too large, a redirect, or not what the API describes. Check the server's address. */
export class MalformedReplyError extends RequestError {
  static {
    brand(MalformedReplyError, 'MalformedReplyError');
  }

  override readonly name = 'MalformedReplyError';
}
