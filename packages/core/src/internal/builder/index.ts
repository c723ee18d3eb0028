export { Builder, type Changes, indexIn, type MissingFields } from './builder.ts';
export { copyJson, type DeepPartial, fillIds, startDraft } from './draft.ts';
