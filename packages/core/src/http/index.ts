export { abortable, sleep } from './abort.ts';
export {
  AuthError,
  ConflictError,
  MalformedReplyError,
  NotFoundError,
  RateLimitedError,
  RejectedError,
  RequestError,
  type RequestErrorDetails,
  UnreachableError,
} from './errors.ts';
export { errorFor, jsonOf, type Refusal, type Reply, toResponse } from './reply.ts';
export { type Fetch, type SendOptions, send, type TransportOptions } from './send.ts';
