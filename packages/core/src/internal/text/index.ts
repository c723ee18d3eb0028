export { decodeText } from './decode.ts';
export { fits, measure, shorten, type Unit } from './length.ts';
export { restyle } from './restyle.ts';
export { claimUnique, slugFor, slugify } from './slug.ts';
