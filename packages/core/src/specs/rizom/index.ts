export { toBrainPurpose, toBrainText } from './brain-text.ts';
export { CheckedBrainCard, type RizomErrorCode, rizomChecker } from './checked.ts';
export { toRizomDate } from './dates.ts';
export { rizomDefaults } from './defaults.ts';
export { cardBytes, checkCardSize, MAX_CARD_BYTES, rizomErrors } from './errors.ts';
export { acceptCard, type HeadlessCard, headlessCardIssue, isHeadlessCard } from './headless.ts';
export { lintRizom, type RizomLintCode } from './lint.ts';
export {
  type AnchorCategory,
  agentCardUrl,
  anchorDidFor,
  anchorKindFor,
  brainDidFits,
  brainDidFor,
  CARD_COLLECTION,
  CARD_KEY,
  cardUri,
  isAnchorCategory,
  isDid,
  skillIdFor,
} from './names.ts';
export { rizomSpec } from './spec.ts';
export { type OlderCardShape, olderCardShape, type UpgradedCard, upgradeCard } from './upgrade.ts';
export { rizomWarnings } from './warnings.ts';
