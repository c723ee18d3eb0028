// All that a format is written with. Each name here is a promise, and the built-in formats use no other.
// biome-ignore-all assist/source/organizeImports: the names are grouped by topic.

// The agent
export type {
  Agent,
  AgentLearning,
  AgentRule,
  AgentSkill,
  CompanionFile,
  Routine,
  SecurityRequirement,
  SkillSummary,
} from '../model/agent.ts';
export type { Offers, Placeholder } from '../model/needs/offers.ts';
export type { AgentFile, Opaque } from '../model/opaque.ts';
export type {
  AgentHook,
  AgentServer,
  Hook,
  Server,
} from '../model/parts.ts';
export type {
  Approval,
  Effect,
  Permission,
  Tool,
} from '../model/permissions/permission.ts';
export type {
  Restriction,
  RestrictionKind,
} from '../model/permissions/restrictions.ts';
export type { Capability, ToolTable } from '../model/permissions/tool-table.ts';
export type {
  Sourced,
  Text,
} from '../model/sourced.ts';

// A format's definition
export {
  type Checks,
  type Confidence,
  defineFormat,
  defineJsonFormat,
  type FileSyntax,
  type Fix,
  type FormatDefinition,
  type InProject,
  type LintFinding,
  type Member,
  type PrintBase,
  type ReadResult,
  type SupplyRules,
} from './format.ts';
export { looseShape } from './fields/shape.ts';
export { type MarkdownDialect, markdownFile } from './markdown.ts';
export type { Part } from './options.ts';
export type { Container, Grant, Loads, Origin, PartKind, Role } from './role.ts';

// What `read` and `write` are given
export type { Tree } from '../internal/files/tree.ts';
export { Reader } from './reader.ts';
export type { Source } from './source.ts';
export type { TextLimit, Writer } from './writer.ts';

// Values as people write them
export {
  isNo,
  isYes,
} from '../model/permissions/settings.ts';
export { asProse } from '../model/skills/prose.ts';
export {
  asText,
  skillName,
  wordsOf,
} from '../model/skills/skill-file.ts';

// Names, descriptions and models
export { isModelAlias, writeModel } from './fields/agent-file.ts';
export { deriveDescription, writeDescription, writeName } from './fields/identity.ts';
export { assignIds, writeSlug } from './fields/ids.ts';

// Cards
export { type CardSkillLimits, readCardSkill, writeCardSkills, writeVersion } from './fields/cards.ts';

// Instructions, as one text or as files with rules and imports
export { type PromptSection, readPrompt, writePrompt } from './instructions/prompt.ts';
export { type InstructionFiles, type InstructionPlaces, readInstructionFiles } from './instructions/read.ts';
export { writeInstructionFiles } from './instructions/write.ts';
export { writeInstructions } from './skills/texts.ts';

// Skills, commands and subagents
export { portableText } from '../model/skills/portable-skill.ts';
export { SKILL_FILE } from '../model/skills/skill-file.ts';
export { namedDocuments } from './skills/needed-files.ts';
export { readSkill, readSkills, skillFolders } from './skills/read.ts';
export { completeParts, hasRootParts, offeredAs, readPartFiles } from './skills/read-parts.ts';
export type { OwnFiles } from './skills/shared-files.ts';
export { writeLoadableSkills } from './skills/loadable.ts';
export { policyFile } from './skills/policy-file.ts';
export { writeSkillFolders, writeSkillTexts } from './skills/write.ts';
export { writePartFiles } from './skills/write-parts.ts';

export { mapIncludes } from '../model/needs/includes.ts';

// Servers and hooks
export { variablesIn } from '../model/parts.ts';
export { filesRunBy, withFilesRun } from './running/files.ts';
export type { HookDialect } from './running/hook-dialect.ts';
export { type Hooks, printHooks, readHooks } from './running/hook-shape.ts';
export { printServer, readServer, shareServers } from './running/server-shape.ts';
export { type RunningPlaces, setVariable, writeRunning } from './running/write.ts';

// Tools and their names
export {
  commonTools,
  usualMeaning,
} from '../model/permissions/common-tools.ts';
export { mayWrap } from '../model/permissions/commands.ts';
export { callsOf } from '../model/permissions/meaning.ts';
export { matches as matchesWildcard, mayOverlap } from '../model/permissions/patterns.ts';
export { parseTools, printTools } from '../model/permissions/tool-names.ts';
export { mcpParts } from '../model/permissions/tool-table.ts';
export { readToolLists } from './fields/agent-file.ts';
export { type ToolLists, type ToolPlaces, writeTools } from './tools/write.ts';

// Restrictions, approvals and grants
export { unasked } from '../model/permissions/permission.ts';
export {
  findRestriction,
  restrictionAt,
} from '../model/permissions/restrictions.ts';
export {
  approvalOfMode,
  notUnderstood,
  restrictionIn,
} from '../model/permissions/settings.ts';
export { readOtherSettings } from './fields/agent-file.ts';
export { commandGrants, importGrants, skillGrants } from './grants.ts';

// A coding tool's whole project
export type {
  CommandPlace,
  HookPlace,
  Lack,
  OpenProject,
  PartFile,
  PartPlace,
  Placed,
  ProjectApp,
  ProjectLayout,
  ProjectWriter,
  ServerPlace,
  SettingsFile,
  SubagentPlace,
} from './project/app.ts';
export { projectFormat } from './project/format.ts';
export { withPlaced } from './project/placed.ts';

// A project's limits
export { guardsAt, limitsOnly } from './project/limits.ts';
export { pathPatterns, projectPermissions, toolNames, writeProjectRules } from './tools/project-rules.ts';

// Lint and repairs
export { fixFrontmatter, fixParts } from './lint/fix-frontmatter.ts';
export { fixRepeatedIds } from './lint/fix-ids.ts';
export { type FrontmatterFlaw, lintFrontmatter } from './lint/frontmatter.ts';
export { lintInstructionFiles } from './lint/instructions.ts';
export { lintLinks, lintSkillLinks, lintSymbolicLinks } from './lint/links.ts';
export { lintAgentSkills, type SkillOutcomes } from './lint/skills.ts';
