export {
  AuthError,
  ConflictError,
  type Fetch,
  MalformedReplyError,
  NotFoundError,
  RateLimitedError,
  RejectedError,
  RequestError,
  UnreachableError,
} from '@agentfmt/core/internal/http';
export { type HeadlessCard, isHeadlessCard } from '@agentfmt/core/internal/rizom';
export type { Answer, AnswerState, AskOptions, Attachment, PartialAnswer } from './ask/types.ts';
export { RizomClient } from './client.ts';
export type { CardFilter, DiscoverOptions, DiscoverProgress, Discovery } from './discover.ts';
export {
  type BindingCheck,
  BlockedAddressError,
  HeadlessCardError,
  type RepoFault,
  VerificationError,
} from './errors.ts';
export type { StreamOptions } from './jetstream.ts';
export type {
  AllowHeadless,
  Auth,
  AuthHandler,
  CallOptions,
  ProxySettings,
  ReadOptions,
  RizomClientOptions,
  WebSocketClass,
} from './options.ts';
export { assertPublishable } from './publishable.ts';
export type { Published, WriteOptions } from './publisher.ts';
export type { AnyCard, FailedRepo, FoundCard } from './read.ts';
export type { CardRecord } from './record.ts';
export type { Credentials } from './session.ts';
export { type SiteFiles, type SiteOptions, siteFiles } from './site.ts';
export type { Check, Verification } from './verify.ts';
export type { WatchEvent, WatchOptions } from './watch.ts';
