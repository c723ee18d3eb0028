import type { Tree } from '../../internal/files/tree.ts';
import { isProjectClutter, pathsIn, uninstalled } from '../../model/skills/mentions.ts';
import type { Text } from '../../model/sourced.ts';

/** Makes a look-up of the first text that names a file, or a file in a folder. It reads each text once. */
export function indexMentions(
  texts: readonly Text[],
  tree: Tree | undefined,
): (file: string) => Text | undefined {
  const byPath = new Map<string, Text>();
  const inFolder = new Map<string, [path: string, text: Text][]>();
  for (const text of texts) {
    for (const word of pathsIn(text.value)) {
      const path = uninstalled(word).replace(/^\.?\//, '');
      if (byPath.has(path) || isProjectClutter(path)) continue;
      byPath.set(path, text);
      for (const { index } of path.matchAll(/\//g)) {
        const folder = path.slice(0, index + 1);
        if (!inFolder.get(folder)?.push([path, text])) inFolder.set(folder, [[path, text]]);
      }
    }
  }
  return (file) =>
    file.endsWith('/')
      ? inFolder.get(file)?.find(([path]) => tree?.file(path) && !tree.isUsed(path))?.[1]
      : byPath.get(file);
}
