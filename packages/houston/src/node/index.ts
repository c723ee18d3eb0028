export { applyPublish, type Published } from './apply.ts';
export { ListingError, type ListingProblem } from './listing-error.ts';
export { rememberedListing, rememberListing, type SourceLocation } from './memory.ts';
export { type PublishPlan, type PublishSource, planPublish, type RefusedSource } from './plan.ts';
