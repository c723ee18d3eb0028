import { join } from 'node:path';
import type { ConvertOptions } from '../default-converter.ts';
import type { FileMap, Folder } from '../internal/files/folder.ts';
import { isSettingsPath } from '../internal/files/private-paths.ts';
import { comparable } from './project/content.ts';
import { tryReading } from './project/inputs.ts';
import { mergeSettingsFile } from './settings/merge.ts';
import { WriteError } from './write/error.ts';
import { realPath } from './write/paths.ts';

/**
 * For a conversion into the source's own `folder`, which takes `beside: true`. It gives a function that takes from the
 * output the files that the source has already, and throws a `WriteError` where one would replace a part of the source.
 * Undefined where the source cannot be read, or is in the target's format.
 */
export function besideSource(
  folder: string,
  source: Folder,
  { to, from, name, path }: Pick<ConvertOptions, 'to' | 'from' | 'name' | 'path'>,
): ((output: FileMap) => FileMap) | undefined {
  const reading = tryReading(source, { from, name, path });
  if (reading?.input.kind !== 'folder' || reading.format.id === to) return undefined;
  const { tree } = reading.input;
  // By their real paths, since `AGENTS.md` is often a link to `CLAUDE.md`.
  const placeOf = (file: string): string => realPath(join(folder, file));
  const used = tree.seen().filter((entry) => entry.kind !== 'folder' && tree.isUsed(entry.path));
  const own = new Map(used.map((entry) => [placeOf(entry.path), entry]));

  const isLacking = ([file, content]: [string, FileMap[string]]): boolean => {
    const entry = own.get(placeOf(file));
    if (!entry) return true;
    const found = entry.kind === 'file' ? tree.content(entry.path) : tree.peekText(entry.path);
    if (found !== undefined && isSettingsPath(file)) {
      const merged = mergeSettingsFile({ to, name: file, path: join(folder, file), found }, content);
      if (merged.displaced.length === 0) return merged.content !== found;
    } else if (found !== undefined) {
      const [before, after] = [found, content].map((each) =>
        comparable({ path: file, content: each }, 'folder'),
      );
      if (before === after) return false;
    }
    const problem =
      entry.path === file
        ? 'is a part of the source, so it is not replaced; give the output a folder of its own'
        : `leads to the source's ${entry.path}, so it is not replaced; remove the link, or give the output a folder of its own`;
    throw new WriteError('path', file, problem);
  };
  return (output) => Object.fromEntries(Object.entries(output).filter(isLacking));
}
