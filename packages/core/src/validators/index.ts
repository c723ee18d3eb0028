export * from '../generated/cogitae/document.ts';
export { cogitaeLimits } from '../generated/cogitae/limits.ts';
export { cogitaeShape } from '../generated/cogitae/shape.ts';
export * from '../generated/houston/document.ts';
export { houstonLimits } from '../generated/houston/limits.ts';
export { houstonShape } from '../generated/houston/shape.ts';
export * from '../generated/rizom/document.ts';
export { rizomLimits } from '../generated/rizom/limits.ts';
export { rizomShape } from '../generated/rizom/shape.ts';
export { isDateTime, isLexiconDateTime } from './checks/date-time.ts';
export { isJsonObject } from './checks/json.ts';
export { countBytes, countCodePoints } from './checks/length.ts';
export { isLexiconUri, isUri } from './checks/uri.ts';
export {
  type Finding,
  formatPath,
  type Issue,
  issueAt,
  listIssues,
  type Path,
  quote,
  type ReportEntry,
} from './issue.ts';
export { type JsonType, type Shape, shapeAt, type UnknownKey, unknownKeys } from './shape.ts';
export { suggest } from './suggest.ts';
export { ValidationError } from './validation-error.ts';
export type { ParseResult, Validator } from './validator.ts';
