import { isCogitaeAgent } from '../../generated/cogitae/guard.ts';
import type { CogitaeAgent } from '../../validators/index.ts';
import { type Checker, createChecker } from '../../validators/validator.ts';

export const cogitaeSpec: Checker<CogitaeAgent> = /* @__PURE__ */ createChecker(
  'CogitaeAgent',
  isCogitaeAgent,
);
