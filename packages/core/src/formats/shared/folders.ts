import type { JobContext } from '../../convert/job.ts';
import { type FileMap, isFileContent } from '../../internal/files/folder.ts';
import { printJson } from '../../internal/files/json.ts';
import type { Tree, TreeEntry } from '../../internal/files/tree.ts';
import { isJsonObject, issueAt } from '../../internal/issues/index.ts';
import { equal, type Fields } from '../../internal/values/index.ts';
import { type Extra, Source } from '../../model/source.ts';
import { type ReportEntry, ValidationError } from '../../validators/index.ts';

export interface FolderLayout {
  readonly tree: Tree;
  /** The manifest's path as the folder spells it, or where a new one goes. */
  readonly manifest: string;
}

/** The manifest at `path`, or an empty one where the folder has none. */
export function readManifest<Manifest>(
  tree: Tree,
  path: string,
): { source: Source<Manifest>; path: string; exists: boolean } {
  const file = tree.file(path);
  const value = file && tree.json(file);
  if (value !== undefined && !isJsonObject(value))
    throw new ValidationError([issueAt('type', [file ?? path], 'expected a JSON object')]);
  return { source: new Source(value, [file ?? path]), path: file ?? path, exists: file !== undefined };
}

/** Names all that a reader left in the folder. `explain` may give a better reason than the usual one. */
export function unusedFiles(
  tree: Tree,
  opens: RegExp,
  explain: (entry: TreeEntry) => string | undefined = () => undefined,
): Extra[] {
  return tree
    .unused((path) => opens.test(path))
    .map((entry) => ({
      path: [entry.path],
      file: entry.kind === 'folder' ? `${entry.path}/` : entry.path,
      message: entry.note ?? explain(entry) ?? "it is no part of the agent's definition",
    }));
}

export const followedLinks = (tree: Tree): ReportEntry[] =>
  tree.followed().map(({ path, note = '' }) => ({ kind: 'changed', path: [path], message: note }));

export const folderDraft = (tree: Tree): Fields => ({
  ...tree.snapshot(),
  ...Object.fromEntries(tree.parsed),
});

/** Prints the draft's JSON files. One that an update left alone keeps the base's very bytes. */
export function renderFolder(draft: Fields, { base }: JobContext<FolderLayout>): FileMap {
  const tree = base?.layout?.tree;
  const files = Object.entries(draft).map(([path, value]) => {
    if (isFileContent(value)) return [path, value];
    return [path, tree && equal(tree.parsed.get(path), value) ? tree.content(path) : printJson(value)];
  });
  return Object.fromEntries(files);
}
