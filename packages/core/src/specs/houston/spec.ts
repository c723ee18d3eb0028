import { isAgentIR } from '../../generated/houston/guard.ts';
import type { AgentIR } from '../../validators/index.ts';
import { type Checker, createChecker } from '../../validators/validator.ts';

export const houstonSpec: Checker<AgentIR> = /* @__PURE__ */ createChecker('AgentIR', isAgentIR);
