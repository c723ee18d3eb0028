export { editJson } from './edit-json.ts';
export {
  type FileContent,
  type FileMap,
  type Folder,
  type FolderEntry,
  joinPath,
  nameOf,
  parentOf,
  resolvePath,
} from './folder.ts';
export { IGNORED_NOTE } from './git-ignore.ts';
export { countKeys, firstValue, parseJson, parseJsonc } from './json.ts';
export { holdsMarkdown, isMissing } from './look.ts';
export { isPrivatePath, isSettingsPath } from './private-paths.ts';
export { subFolder } from './sub-folder.ts';
export { Tree, type TreeEntry } from './tree.ts';
