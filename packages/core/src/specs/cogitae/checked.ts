import { cogitaeJsonSchemas } from '../../generated/cogitae/json-schema.ts';
import { CogitaeAgent } from '../../validators/index.ts';
import { describedBy, type WithJsonSchema } from '../../validators/json-schema/standard.ts';

export type CheckedCogitaeAgent = CogitaeAgent;

/** What a server should accept. Cogitae is not known to refuse more than its spec does, so the verdicts agree. */
export const CheckedCogitaeAgent: WithJsonSchema<typeof CogitaeAgent> = /* @__PURE__ */ describedBy(
  cogitaeJsonSchemas,
  CogitaeAgent,
);
