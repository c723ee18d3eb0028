import { houstonJsonSchemas } from '../../generated/houston/json-schema.ts';
import { checkValidParts } from '../../internal/issues/findings.ts';
import { type CheckedValidator, houstonShape, withChecks } from '../../internal/issues/index.ts';
import { AgentIR } from '../../validators/index.ts';
import { describedBy, type WithJsonSchema } from '../../validators/json-schema/standard.ts';
import { type HoustonErrorCode, houstonErrors } from './errors.ts';

export type CheckedAgentIR = AgentIR;

/** The spec and the lint errors as one validator: what a server should accept. */
export const CheckedAgentIR: WithJsonSchema<CheckedValidator<typeof AgentIR, HoustonErrorCode>> =
  /* @__PURE__ */ describedBy(
    houstonJsonSchemas,
    /* @__PURE__ */ withChecks(AgentIR, houstonErrors, (value, issues) =>
      checkValidParts(houstonShape, houstonErrors, value, issues),
    ),
  );
