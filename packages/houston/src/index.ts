export {
  type HoustonCategory,
  houstonCategories as categories,
  lintHouston as lint,
} from '@agentfmt/core/internal/houston';
export {
  AgentIR,
  type CreatedVia,
  type Creator,
  type EmojiIcon,
  type Finding,
  houstonLimits as limits,
  type Icon,
  type Identity,
  type Issue,
  type Learning,
  type ParseResult,
  type Path,
  type Provenance,
  type ReportEntry,
  type Skill,
  type UrlIcon,
  ValidationError,
} from '@agentfmt/core/validators';
export { type HoustonBuilder, houstonAgent } from './builder.ts';
export * from './client/index.ts';
export { addLearning, addSkill, removeLearning, removeSkill, replaceLearning, replaceSkill } from './edit.ts';
export type { LearningInput, SkillInput } from './entries.ts';
export { type NormalizedAgent, normalize } from './normalize.ts';
export { readSkill, type SkillFile, writeSkill } from './skill-file.ts';
