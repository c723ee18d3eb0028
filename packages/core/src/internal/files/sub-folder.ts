import { type FileMap, type Folder, type FolderEntry, joinPath, nameOf } from './folder.ts';
import { ignoreFilesIn } from './ignore-files.ts';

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
  const inner: Folder = {
    name: nameOf(path),
    list: (at) => folder.list(joinPath(path, at)).map(rebase),
    read: (at) => folder.read(joinPath(path, at)),
    ...(stat && { stat: (at: string) => stat(joinPath(path, at)) }),
    ignoreFiles: (at) =>
      at ? (folder.ignoreFiles?.(joinPath(path, at)) ?? []) : ignoreFilesIn(folder)(path),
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
