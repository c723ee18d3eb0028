import { rizomJsonSchemas } from '../../generated/rizom/json-schema.ts';
import { checkValidParts } from '../../internal/issues/findings.ts';
import {
  type CheckedValidator,
  type Checker,
  type CheckInvalid,
  rizomShape,
  stricter,
  withChecks,
} from '../../internal/issues/index.ts';
import { BrainCard, type Finding, type SpecCode } from '../../validators/index.ts';
import { describedBy, type WithJsonSchema } from '../../validators/json-schema/standard.ts';
import { rizomErrors } from './errors.ts';
import { rizomSpec } from './spec.ts';

export type RizomErrorCode =
  | 'unknown-key'
  | 'unknown-category'
  | 'site-not-https'
  | 'site-credentials'
  | 'invalid-did'
  | 'did-mismatch'
  | 'date-offset'
  | 'too-large'
  | 'more-issues';

const errors = (card: BrainCard): Finding<RizomErrorCode>[] => rizomErrors(card) as Finding<RizomErrorCode>[];

const inValidParts: CheckInvalid<RizomErrorCode> = (value, issues) =>
  checkValidParts(rizomShape, errors, value, issues);

/** `CheckedBrainCard` without its schemas. */
export const rizomChecker: Checker<BrainCard, SpecCode | RizomErrorCode> = /* @__PURE__ */ stricter(
  rizomSpec,
  errors,
  inValidParts,
);

export type CheckedBrainCard = BrainCard;

/** The lexicon and the lint errors as one validator: what a server should accept. */
export const CheckedBrainCard: WithJsonSchema<CheckedValidator<typeof BrainCard, RizomErrorCode>> =
  /* @__PURE__ */ describedBy(rizomJsonSchemas, /* @__PURE__ */ withChecks(BrainCard, errors, inValidParts));
