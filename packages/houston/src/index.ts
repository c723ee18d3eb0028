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
export { addLearning, addSkill, removeLearning, removeSkill, replaceLearning, replaceSkill } from './edit.ts';
export type { LearningInput, SkillInput } from './entries.ts';
export { type NormalizedAgent, normalize } from './normalize.ts';
export { readSkill, type SkillFile, writeSkill } from './skill-file.ts';
