export {
  CheckedAgentIR,
  type HoustonCategory,
  type HoustonLintCode as LintCode,
  houstonCategories as categories,
  lintHouston as lint,
} from '@agentfmt/core/internal/houston';
export {
  AgentIR,
  type CreatedVia,
  Creator,
  EmojiIcon,
  type Finding,
  houstonLimits as limits,
  Icon,
  Identity,
  type Issue,
  type IssueParams,
  type JsonSchema,
  jsonSchema,
  Learning,
  type ParseResult,
  type Path,
  Provenance,
  type ReportEntry,
  Skill,
  type SpecCode,
  type StructuredOutput,
  type StructuredOutputOptions,
  structuredOutput,
  UrlIcon,
  ValidationError,
  type Validator,
  type WithJsonSchema,
  withJsonSchema,
} from '@agentfmt/core/validators';
export { type HoustonBuilder, type HoustonDraft, houstonAgent } from './builder.ts';
export * from './client/index.ts';
export { type Clash, type Combined, type CombineOptions, combineAgents } from './combine.ts';
export {
  addLearning,
  addSkill,
  removeLearning,
  removeSkill,
  renameSkill,
  replaceLearning,
  replaceSkill,
} from './edit.ts';
export type { LearningInput, SkillInput } from './entries.ts';
export { type NormalizedAgent, normalize } from './normalize.ts';
export { applyPublish, type Published } from './publish/apply.ts';
export { ListingError, type ListingProblem } from './publish/listing-error.ts';
export { type PublishPlan, planPublish, type RefusedSource } from './publish/plan.ts';
export type { PublishSource, SourceLocation } from './publish/source.ts';
export { readSkill, type SkillFile, writeSkill } from './skill-file.ts';
export type { SkillAttachment } from './skill-sections.ts';
