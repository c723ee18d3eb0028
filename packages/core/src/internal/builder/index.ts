export { Builder, type Changes, copyJson, type Draft, indexIn, type MissingFields } from './builder.ts';
