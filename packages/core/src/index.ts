export {
  assign,
  type Conversion,
  type ConvertOptions,
  convert,
  convertToDraft,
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
export { type Converter, createConverter, type DiffOptions, type FormatInfo } from './engine/converter.ts';
export { defineAgent } from './engine/data/define.ts';
export { countDifferences, diffLines } from './engine/describe/diff-lines.ts';
export {
  type DescribedDifference,
  type DescribedLine,
  describeDifference,
} from './engine/describe/difference.ts';
export { countReport, groupReport, type Reported, type ReportGroup } from './engine/describe/groups.ts';
export { maskDifference } from './engine/describe/mask-difference.ts';
export { type ReportOptions, reportLines } from './engine/describe/report-lines.ts';
export type { LineOptions, Tone } from './engine/describe/style.ts';
export { describeVerdict } from './engine/describe/verdict.ts';
export type { Difference } from './engine/diff/difference.ts';
export type { ChangedLine } from './engine/diff/lines.ts';
export { type BlobLike, type LoadedFile, type Ready, readBlob } from './engine/read/blob.ts';
export type { AppliedFix } from './engine/validate/fix.ts';
export type { MemberValidation, PlacedFinding } from './engine/validate/validate.ts';
export type { Changes } from './engine/write/folder-update.ts';
export { toFileContent } from './engine/write/output.ts';
export type { A2aCardV1, A2aCardV03, A2aExtension, A2aSkill, A2aVersion } from './formats/a2a/card.ts';
export { A2aCard } from './formats/a2a/validator.ts';
export type { Bytes } from './internal/files/bytes.ts';
export type { FileContent, FileMap, FileModes, Folder, FolderEntry } from './internal/files/folder.ts';
export { parseJson } from './internal/files/json.ts';
export { inputLimits } from './internal/files/limits.ts';
export { isPrivatePath } from './internal/files/private-paths.ts';
export type { Tree } from './internal/files/tree.ts';
export { zipFolder } from './internal/files/zip.ts';
export {
  defineFormat,
  type Fix,
  type FormatDefinition,
  type LintFinding,
  type Member,
  type ReadResult,
} from './kit/format.ts';
export type { Part } from './kit/options.ts';
export type { Reader } from './kit/reader.ts';
export type { Refusal, RefusalCode } from './kit/refusal.ts';
export type { Container, PartKind, Role } from './kit/role.ts';
export type { Source } from './kit/source.ts';
export { writeTools } from './kit/tools/write.ts';
export type { Writer } from './kit/writer.ts';
export type { Agent, AgentSkill } from './model/agent.ts';
export type * from './model/data.ts';
export type { Hook, Server } from './model/parts.ts';
export { allows, type Effect, type Permission, type Tool } from './model/permissions/permission.ts';
export {
  findRestriction,
  type Restriction,
  type RestrictionKind,
  restrictionAt,
  toolRestrictions,
} from './model/permissions/restrictions.ts';
export type { Capability, ToolTable } from './model/permissions/tool-table.ts';
export type { Sourced } from './model/sourced.ts';
export * from './validators/index.ts';
