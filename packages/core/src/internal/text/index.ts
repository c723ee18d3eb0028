export { portableName } from '../files/portable-names.ts';
export { decodeText, textOf } from './decode.ts';
export { fits, measure, shorten, type Unit } from './length.ts';
export { countLines, eachLine, enforceLineCount, placeIn, splitLines } from './lines.ts';
export { restyle } from './restyle.ts';
export { clip, safe, safeLines } from './safe.ts';
export { claimUnique, hashOf, numberRepeats, slugFor, slugify } from './slug.ts';
export { parseUrl } from './url.ts';
export { countOf, listWords } from './words.ts';
