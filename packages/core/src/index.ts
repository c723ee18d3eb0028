export { assign } from './convert/assign.ts';
export { ConversionError, type Refusal, type RefusalCode } from './convert/conversion-error.ts';
export { convert } from './convert/convert.ts';
export { detectFormat } from './convert/detect.ts';
export {
  type Conversion,
  type ConvertOptions,
  type Format,
  formats,
  type Outputs,
  type Part,
  type ReadOptions,
  type Supplies,
} from './convert/types.ts';
export { type PlacedFinding, type Validation, validate } from './convert/validate.ts';
export type { A2aCardV1, A2aCardV03, A2aExtension, A2aSkill, A2aVersion } from './formats/a2a/card.ts';
export { A2aCard } from './formats/a2a/validator.ts';
export type { FileContent, FileMap, Folder, FolderEntry } from './internal/files/folder.ts';
export { parseJson } from './internal/files/json.ts';
export { inputLimits } from './internal/files/limits.ts';
export { isPrivatePath } from './internal/files/private-paths.ts';
export * from './validators/index.ts';
