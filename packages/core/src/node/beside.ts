import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { ConvertOptions, Format } from '../default-converter.ts';
import { identify } from '../engine/read/open.ts';
import { acceptAndRead } from '../engine/read/read.ts';
import type { FileContent, FileMap, Folder } from '../internal/files/folder.ts';
import { isSettingsPath } from '../internal/files/private-paths.ts';
import { once } from '../internal/values/index.ts';
import { Reader } from '../kit/reader.ts';
import { currentConverter } from './converter.ts';
import { comparable } from './project/content.ts';
import { ifValid } from './project/inputs.ts';
import { mergeSettingsFile } from './settings/merge.ts';
import { WriteError } from './write/error.ts';
import { realPath } from './write/paths.ts';

/**
 * For a conversion into the source's own `folder`, which takes `beside: true`. It gives a function that takes from the
 * output the files that the source has already, and throws a `WriteError` where one would replace a part of the source.
 * Undefined where the source has no format, or is in the target's.
 */
export function besideSource(
  folder: string,
  source: Folder,
  { to, from, name, path }: Pick<ConvertOptions, 'to' | 'from' | 'name' | 'path'>,
): ((output: FileMap) => FileMap) | undefined {
  return besideEach(folder, source, { from, name, path })(to);
}

/** The same for any number of targets. It reads the source once, and only if some output's file is there already. */
export function besideEach(
  folder: string,
  source: Folder,
  options: Pick<ConvertOptions, 'from' | 'name' | 'path'>,
): (to: Format) => ReturnType<typeof besideSource> {
  const formats = currentConverter().definitions;
  const found = ifValid(() => identify(formats, source, options));
  if (found?.input.kind !== 'folder') return () => undefined;
  const { format, input, name } = found;
  const { tree } = input;
  // By their real paths, since `AGENTS.md` is often a link to `CLAUDE.md`.
  const placeOf = (file: string): string => realPath(join(folder, file));
  const parts = once(() => {
    acceptAndRead(format, input, new Reader(name), formats);
    const used = tree.seen().filter((entry) => entry.kind !== 'folder' && tree.isUsed(entry.path));
    return new Map(used.map((entry) => [placeOf(entry.path), entry]));
  });

  const isLacking = (to: Format, file: string, content: FileContent): boolean => {
    const entry = existsSync(join(folder, file)) && parts().get(placeOf(file));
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
  return (to) =>
    to === format.id
      ? undefined
      : (output) =>
          Object.fromEntries(
            Object.entries(output).filter(([file, content]) => isLacking(to, file, content)),
          );
}
