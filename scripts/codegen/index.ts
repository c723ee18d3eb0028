// What a script needs to describe the formats: `readModel(format)` for each of `formats`, then `listFields`.
export { explainLimits, explainModel } from './explain.ts';
export { type FieldEntry, listFields } from './fields.ts';
export { type Format, formats, readModel } from './formats.ts';
export type { Field, Model } from './model.ts';
