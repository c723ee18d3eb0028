export { Builder, type Changes, indexIn, type MissingFields } from './builder.ts';
export { copyJson, type Draft, fillIds, startDraft } from './draft.ts';
