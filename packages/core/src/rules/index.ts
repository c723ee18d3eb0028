export { Builder, type Changes, copyJson, type Draft, indexIn, type MissingFields } from './builder.ts';
export { lintCogitae } from './cogitae-lint.ts';
export { houstonDefaults, rizomDefaults } from './defaults.ts';
export { type HoustonCategory, houstonCategories } from './houston-categories.ts';
export { toHoustonDate } from './houston-date.ts';
export { houstonErrors } from './houston-errors.ts';
export { lintHouston, skillText } from './houston-lint.ts';
export { cardBytes, checkCardSize, MAX_CARD_BYTES, rizomErrors } from './rizom-errors.ts';
export { lintRizom } from './rizom-lint.ts';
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
} from './rizom-names.ts';
export { type OlderCardShape, olderCardShape, type UpgradedCard, upgradeCard } from './rizom-upgrade.ts';
export { type EffectiveTools, effectiveTools, withoutDenied } from './tools.ts';
