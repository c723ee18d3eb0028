import { isBrainCard } from '../../generated/rizom/guard.ts';
import type { BrainCard } from '../../validators/index.ts';
import { type Checker, createChecker } from '../../validators/validator.ts';

export const rizomSpec: Checker<BrainCard> = /* @__PURE__ */ createChecker('BrainCard', isBrainCard);
