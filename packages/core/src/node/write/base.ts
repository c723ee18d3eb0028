import type { Folder, FolderEntry } from '../../internal/files/folder.ts';
import { equal } from '../../internal/values/index.ts';
import { readInput } from '../read-input.ts';
import { isWorkFolder } from './lock.ts';

/** A file or folder that is about to be updated. */
export interface DiskBase {
  readonly path: string;
  /** For `convert`'s `base`. */
  readonly content: Uint8Array | Folder;
  /** Whether anything that was read from it is now different on disk. */
  hasChanged(): boolean;
}

/** Like `readInput`, but it remembers what it gave out, so that `applyWrites` can refuse a stale update. */
export function readBase(path: string): DiskBase {
  const content = readInput(path);
  if (content instanceof Uint8Array)
    return { path, content, hasChanged: () => !passes(() => equal(content, readInput(path))) };

  const list = (folder: Folder, inside: string): FolderEntry[] =>
    folder.list(inside).filter(({ name }) => !isWorkFolder(name));
  const checks = new Map<string, (now: Folder) => boolean>();
  const remember = <Value>(key: string, get: (folder: Folder) => Value): Value => {
    const value = get(content);
    if (!checks.has(key)) checks.set(key, (now) => equal(value, get(now)));
    return value;
  };
  return {
    path,
    content: {
      ...content,
      list: (inside) => remember(`list ${inside}`, (folder) => list(folder, inside)),
      read: (inside) => remember(`read ${inside}`, (folder) => folder.read(inside)),
    },
    hasChanged: () =>
      !passes(() => {
        const now = readInput(path) as Folder;
        return [...checks.values()].every((check) => check(now));
      }),
  };
}

/** What can no longer be read has changed too. */
function passes(check: () => boolean): boolean {
  try {
    return check();
  } catch {
    return false;
  }
}
