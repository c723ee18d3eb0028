export * from '../generated/cogitae/document.ts';
export { cogitaeLimits } from '../generated/cogitae/limits.ts';
export * from '../generated/houston/document.ts';
export { houstonLimits } from '../generated/houston/limits.ts';
export * from '../generated/rizom/document.ts';
export { rizomLimits } from '../generated/rizom/limits.ts';
export { type Finding, formatPath, type Issue, type IssueParams, type Path } from './issue.ts';
export type { IssueCode, SpecCode } from './issue-code.ts';
export { jsonSchema, withJsonSchema } from './json-schema/json-schema.ts';
export type { WithJsonSchema } from './json-schema/standard.ts';
export {
  type StructuredOutput,
  type StructuredOutputOptions,
  structuredOutput,
} from './json-schema/structured-output.ts';
export type { JsonSchema } from './json-schema/types.ts';
export type { Gain, Impact, Remedy, ReportEntry, Step, Verdict } from './report-entry.ts';
export { ValidationError } from './validation-error.ts';
export type { AnyValidator, ParseResult, Validator } from './validator.ts';
