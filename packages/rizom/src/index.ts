export {
  type AnchorCategory,
  agentCardUrl,
  anchorDidFor,
  brainDidFor,
  cardBytes,
  cardUri,
  isDid,
  lintRizom as lint,
  MAX_CARD_BYTES,
  type OlderCardShape,
  olderCardShape,
  type UpgradedCard,
  upgradeCard,
} from '@agentfmt/core/internal/rizom';
export {
  type Anchor,
  type Brain,
  BrainCard,
  type BrainSkill,
  type Finding,
  type Issue,
  type ParseResult,
  type Path,
  type ReportEntry,
  rizomLimits as limits,
  ValidationError,
} from '@agentfmt/core/validators';
export { type AnchorInput, type BrainCardBuilder, type BrainSkillInput, brainCard } from './builder.ts';
export * from './client/index.ts';
