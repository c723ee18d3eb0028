import { textOf } from '../text/index.ts';
import { type Folder, type IgnoreFile, joinPath, nameOf, parentOf } from './folder.ts';

/** Makes a look-up of the ignore files that hold inside a folder, the nearest first. The folder must have been listed down to it. */
export function ignoreFilesIn(folder: Folder): (path: string) => readonly IgnoreFile[] {
  const known = new Map<string, readonly IgnoreFile[]>();
  const at = (path: string): readonly IgnoreFile[] => {
    const cached = known.get(path);
    if (cached) return cached;
    const hasOwn = folder.list(path).some(({ name, kind }) => name === '.gitignore' && kind === 'file');
    const own = hasOwn && textOf(folder.read(joinPath(path, '.gitignore')));
    const above = path ? at(parentOf(path)) : [];
    const files = [
      ...(own ? [{ prefix: '', text: own }] : []),
      ...above.map(({ prefix, text }) => ({ prefix: joinPath(prefix, nameOf(path)), text })),
      ...(folder.ignoreFiles?.(path) ?? []),
    ];
    known.set(path, files);
    return files;
  };
  return at;
}
