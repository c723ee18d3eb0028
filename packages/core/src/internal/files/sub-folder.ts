import { textOf } from '../text/index.ts';
import {
  type FileMap,
  type Folder,
  type FolderEntry,
  type IgnoreFile,
  joinPath,
  nameOf,
  parentOf,
} from './folder.ts';

/** A folder inside another, which must have been listed down to it. */
export function subFolder(folder: Folder, path: string): Folder {
  if (!path) return folder;
  const { stat, files } = folder;
  const inside = (file: string): string | undefined =>
    file.startsWith(`${path}/`) ? file.slice(path.length + 1) : undefined;
  const rebase = ({ target, ...entry }: FolderEntry): FolderEntry => {
    const moved = target && inside(target);
    return moved ? { ...entry, target: moved } : entry;
  };
  const above = (at: string): IgnoreFile[] => {
    const has = folder.list(at).some(({ name, kind }) => name === '.gitignore' && kind === 'file');
    const prefix = at ? path.slice(at.length + 1) : path;
    const own = has ? [{ prefix, text: textOf(folder.read(joinPath(at, '.gitignore'))) ?? '' }] : [];
    const outer = (): IgnoreFile[] =>
      (folder.ignoreFiles?.() ?? []).map((file) => ({ ...file, prefix: joinPath(file.prefix, path) }));
    return [...own, ...(at ? above(parentOf(at)) : outer())];
  };
  const inner: Folder = {
    name: nameOf(path),
    list: (at) => folder.list(joinPath(path, at)).map(rebase),
    read: (at) => folder.read(joinPath(path, at)),
    ...(stat && { stat: (at: string) => stat(joinPath(path, at)) }),
    ignoreFiles: () => above(parentOf(path)),
  };
  // Picked on first use, since a marketplace has many such folders.
  const pick = (): FileMap =>
    Object.fromEntries(
      Object.entries(files ?? {}).flatMap(([file, content]) =>
        inside(file) ? [[inside(file), content]] : [],
      ),
    );
  return files ? Object.defineProperty(inner, 'files', { get: pick }) : inner;
}
