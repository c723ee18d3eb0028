export { claimUnique, slugFor, slugify } from './slug.ts';
