import { type FileMap, type FileModes, memoryFolder } from '../../internal/files/folder.ts';
import { overlay } from '../../internal/files/overlay.ts';
import { isSettingsPath } from '../../internal/files/private-paths.ts';
import type { Tree } from '../../internal/files/tree.ts';
import { decodeText } from '../../internal/text/index.ts';
import { compact, equal, type Fields, isFields, valueAt } from '../../internal/values/index.ts';
import { containerOf, type FormatDefinition, foldersOf } from '../../kit/format.ts';
import { setVariable } from '../../kit/running/write.ts';
import type { Writer } from '../../kit/writer.ts';
import { formatPath, type Step } from '../../validators/index.ts';
import type { Input } from '../read/input.ts';
import { checkEncoding } from './encoding.ts';
import { type FolderUpdate, type Start, updateFolder } from './folder-update.ts';
import { checkPaths, contentAt, printFiles, printText } from './output.ts';
import { replacedPaths } from './supply.ts';

export interface Rendered {
  readonly output: unknown;
  /** The output as its app will find it: for an update, the whole base with its changes. `around` are the source's files that it lies beside. */
  readonly asInput: (around?: readonly string[]) => Input;
  readonly files?: FileMap;
  readonly modes?: FileModes;
  readonly update?: FolderUpdate | undefined;
}

/** Makes the finished output of a draft. */
export function render(
  target: FormatDefinition,
  draft: Fields,
  start: Start | undefined,
  out: Writer,
): Rendered {
  const container = containerOf(target);
  if (container === 'json')
    return { output: compact(draft), asInput: () => ({ kind: 'json', document: draft }) };
  if (container === 'text') {
    // Some syntaxes cannot even print half of a pair.
    checkEncoding(draft, out, false);
    const text = printText(target, draft, start?.reading, start?.isUpdate);
    if (text.includes('\0')) checkEncoding(draft, out, true);
    return { output: text, asInput: () => ({ kind: 'text', text: decodeText(text), content: text }) };
  }

  checkEncoding(draft, out);
  checkPaths(draft, target);
  const { input, origin } = start?.reading ?? {};
  const tree = input?.kind === 'folder' && !origin?.isOutdated ? input.tree : undefined;
  const update = tree && start && updateFolder(tree, start, draft, target, out);
  const whole = update?.files ?? printFiles(draft, target);
  const files = withoutValues(whole, draft, start?.isUpdate ? update : undefined, tree, target, out);
  const modes = Object.fromEntries(
    Object.entries({ ...Object.fromEntries(out.modes), ...update?.modes }).filter(([path]) =>
      Object.hasOwn(files, path),
    ),
  );
  const asInput = (around: readonly string[] = []): Input => {
    const changed = start?.isUpdate && update?.changes;
    const written = Object.fromEntries(
      (changed ? changed.written : []).map((path) => [path, whole[path] ?? '']),
    );
    const folder =
      tree && changed
        ? overlay(tree.folder, { files: written, modes, removed: changed.removed })
        : memoryFolder(
            [
              ...around
                .filter((path) => !Object.hasOwn(files, path))
                .map((path): [string, unknown] => [path, out.beside?.content(path)]),
              ...Object.entries(files),
            ],
            modes,
          );
    return { kind: 'folder', tree: foldersOf(target).open(folder, tree?.isAskedFor) };
  };
  return container === 'zip'
    ? { output: foldersOf(target).zip(files), asInput }
    : { output: files, asInput, files, modes, update };
}

/**
 * A value that is written out in settings enters no other file. Only a file that is to replace the base's own keeps
 * them all, or else the update would destroy them.
 */
function withoutValues(
  whole: FileMap,
  draft: Fields,
  update: FolderUpdate | undefined,
  tree: Tree | undefined,
  target: FormatDefinition,
  out: Writer,
): FileMap {
  const { role } = target;
  const { inPlace } = out.options;
  const files = new Map(Object.entries(whole));
  for (const [path, value] of Object.entries(draft)) {
    const shareText = role.kind === 'runnable' && !update && out.isOwnApp && role.shareText;
    const text = shareText && typeof value === 'string' ? shareText(path, value) : value;
    if (text !== value) {
      files.set(path, String(text));
      const step = { kind: 'set-variable', subject: path, text: `Set the values in ${path} again.` } as const;
      out.needStep([path], 'a value that is written out stays home', step);
    }
    const replacesOwn =
      update && (!isSettingsPath(path) || (inPlace ?? update.changes.written.includes(path)));
    if (role.kind === 'card' || !role.share || !isFields(value) || replacesOwn) continue;
    const shared = tree?.find(path)?.ignored ? undefined : role.share(path, value);
    if (equal(shared, value)) continue;
    if (shared) files.set(path, contentAt(target, path, shared, whole[path]));
    else files.delete(path);
    for (const inside of shared ? replacedPaths(value, shared) : []) {
      const standIn = /(?:\$\{|\{env:)(\w+)\}/.exec(String(valueAt(shared, inside)))?.[1];
      const place = formatPath(inside);
      const step: Step = standIn
        ? setVariable(standIn)
        : { kind: 'set-variable', subject: `${path} ${place}`, text: `Set ${place} in ${path} again.` };
      out.needStep([path, ...inside], 'a value that is written out stays home', step);
    }
  }
  return Object.fromEntries(files);
}
