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
} from '@agentfmt/core/internal/http';
export { findSecrets, maskSecrets, type SecretFinding } from '@agentfmt/core/internal/secrets';
export { findListing, houstonStoreUrl, shareSlugOf } from './addresses.ts';
export { checkUpload } from './check.ts';
export { HoustonClient } from './houston-client.ts';
export { type AgentPart, largestParts } from './largest-parts.ts';
export type * from './types.ts';
