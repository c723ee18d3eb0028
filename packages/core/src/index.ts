export {
  assign,
  type Conversion,
  type ConvertOptions,
  convert,
  detectFormat,
  diff,
  type Fixed,
  type Format,
  findAgents,
  fix,
  formatInfo,
  formats,
  type Outputs,
  type ReadOptions,
  readAgent,
  type Supplies,
  type Validation,
  validate,
} from './default-converter.ts';
export { ConversionError } from './engine/conversion-error.ts';
export { type Converter, createConverter, type FormatInfo } from './engine/converter.ts';
export type { Difference } from './engine/diff.ts';
export type { AppliedFix } from './engine/fix.ts';
export type { Changes } from './engine/folder-update.ts';
export { toFileContent } from './engine/output.ts';
export type { AgentData, RestrictionData, SkillData } from './engine/read-agent.ts';
export type { MemberValidation, PlacedFinding } from './engine/validate.ts';
export type { A2aCardV1, A2aCardV03, A2aExtension, A2aSkill, A2aVersion } from './formats/a2a/card.ts';
export { A2aCard } from './formats/a2a/validator.ts';
export type { Bytes } from './internal/files/bytes.ts';
export type { FileContent, FileMap, FileModes, Folder, FolderEntry } from './internal/files/folder.ts';
export { parseJson } from './internal/files/json.ts';
export { inputLimits } from './internal/files/limits.ts';
export { isPrivatePath } from './internal/files/private-paths.ts';
export type { Tree } from './internal/files/tree.ts';
export { zipFolder } from './internal/files/zip.ts';
export type { Agent, AgentSkill } from './model/agent.ts';
export {
  defineFormat,
  type Fix,
  type FormatDefinition,
  type LintFinding,
  type Member,
  type ReadResult,
} from './model/format.ts';
export type { Part } from './model/options.ts';
export type { Reader } from './model/reader.ts';
export type { Refusal, RefusalCode } from './model/refusal.ts';
export {
  findRestriction,
  type Restriction,
  type RestrictionKind,
  restrictionAt,
  toolRestrictions,
} from './model/restrictions.ts';
export type { Container, Role } from './model/role.ts';
export type { Source } from './model/source.ts';
export type { Sourced } from './model/sourced.ts';
export type { Capability, ToolTable } from './model/tool-table.ts';
export { writeTools } from './model/write-tools.ts';
export type { Writer } from './model/writer.ts';
export * from './validators/index.ts';
