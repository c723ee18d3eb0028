import { houstonJsonSchemas } from '../../generated/houston/json-schema.ts';
import { checkValidParts } from '../../internal/issues/findings.ts';
import {
  type CheckedValidator,
  type Checker,
  type CheckInvalid,
  houstonShape,
  stricter,
  withChecks,
} from '../../internal/issues/index.ts';
import { AgentIR, type SpecCode } from '../../validators/index.ts';
import { describedBy, type WithJsonSchema } from '../../validators/json-schema/standard.ts';
import { type HoustonErrorCode, houstonErrors } from './errors.ts';
import { houstonSpec } from './spec.ts';

const inValidParts: CheckInvalid<HoustonErrorCode> = (value, issues) =>
  checkValidParts(houstonShape, houstonErrors, value, issues);

/** `CheckedAgentIR` without its schemas. */
export const houstonChecker: Checker<AgentIR, SpecCode | HoustonErrorCode> = /* @__PURE__ */ stricter(
  houstonSpec,
  houstonErrors,
  inValidParts,
);

export type CheckedAgentIR = AgentIR;

/** The spec and the lint errors as one validator: what a server should accept. */
export const CheckedAgentIR: WithJsonSchema<CheckedValidator<typeof AgentIR, HoustonErrorCode>> =
  /* @__PURE__ */ describedBy(
    houstonJsonSchemas,
    /* @__PURE__ */ withChecks(AgentIR, houstonErrors, inValidParts),
  );
