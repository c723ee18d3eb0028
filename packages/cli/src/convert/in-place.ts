import { existsSync, realpathSync } from 'node:fs';
import type { FileMap, Folder } from '@agentfmt/core';

export interface FolderUpdate {
  /** The base, to give to `convert`. */
  readonly base: Folder;
  /** The files that differ from the base's, and the base's files that the output no longer has. */
  changes(output: FileMap): { files: FileMap; remove: string[] };
}

/** Where `--out` is the `--base` folder, only what changed is touched, and a removed skill really goes. */
export function updateInPlace(base: Folder, basePath: string, out: string): FolderUpdate | undefined {
  if (!existsSync(out) || realpathSync(out) !== realpathSync(basePath)) return undefined;
  const read = new Map<string, FileMap[string]>();
  return {
    base: {
      ...base,
      read(path) {
        const content = base.read(path);
        read.set(path, content);
        return content;
      },
    },
    changes: (output) => ({
      files: Object.fromEntries(
        Object.entries(output).filter(([path, content]) => read.get(path) !== content),
      ),
      remove: [...read.keys()].filter((path) => !Object.hasOwn(output, path)),
    }),
  };
}
