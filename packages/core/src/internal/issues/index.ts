export { cogitaeShape } from '../../generated/cogitae/shape.ts';
export { houstonShape } from '../../generated/houston/shape.ts';
export { rizomShape } from '../../generated/rizom/shape.ts';
export { isDateTime, isLexiconDateTime } from '../../validators/checks/date-time.ts';
export { isJsonObject } from '../../validators/checks/json.ts';
export { countBytes, countCodePoints } from '../../validators/checks/length.ts';
export { isLexiconUri, isUri } from '../../validators/checks/uri.ts';
export { issueAt, listIssues, quote } from '../../validators/issue.ts';
export { type JsonType, type Shape, shapeAt, type UnknownKey, unknownKeys } from '../../validators/shape.ts';
export { suggest } from '../../validators/suggest.ts';
export { type Checker, createValidator } from '../../validators/validator.ts';
export {
  type CheckedValidator,
  type CheckInvalid,
  stricter,
  withChecks,
} from '../../validators/with-checks.ts';
export { collect, repeats, warning } from './findings.ts';
export { obstaclesIn } from './obstacles.ts';
export { requireVersion, specErrors } from './spec.ts';
