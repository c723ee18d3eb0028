export {
  AuthError,
  ConflictError,
  type Fetch,
  MalformedReplyError,
  NotFoundError,
  RateLimitedError,
  RejectedError,
  RequestError,
  type TransportOptions,
  UnreachableError,
} from '@agentfmt/core/http';
export { findSecrets, maskSecrets, type SecretFinding } from '@agentfmt/core/secrets';
export { houstonStoreUrl, shareSlugOf } from './addresses.ts';
export { checkUpload } from './check.ts';
export { HoustonClient } from './houston-client.ts';
export type * from './types.ts';
