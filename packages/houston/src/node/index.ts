export type { Published } from '../publish/apply.ts';
export { ListingError, type ListingProblem } from '../publish/listing-error.ts';
export type { PublishPlan, RefusedSource } from '../publish/plan.ts';
export type { PublishSource, SourceLocation } from '../publish/source.ts';
export { rememberedListing, rememberListing } from './memory.ts';
export { applyPublish, planPublish } from './publish.ts';
