import picomatch from 'picomatch';
import { type Folder, joinPath } from '../../internal/files/folder.ts';
import { Tree } from '../../internal/files/tree.ts';

/** The folder where a glob starts, and the rest of it. Undefined for a plain path. */
export function splitGlob(path: string): { base: string; pattern: string } | undefined {
  const { isGlob, base, glob } = picomatch.scan(path, { nonegate: true });
  return isGlob ? { base: base || '.', pattern: glob } : undefined;
}

/** The files and folders that match, in order. It passes over what is private or ignored, and what lies in a match. */
export function findMatches(folder: Folder, pattern: string): string[] {
  const tree = new Tree(folder);
  const isMatch = picomatch(pattern, { nonegate: true });
  const depth = pattern.includes('**') ? Number.POSITIVE_INFINITY : pattern.split('/').length;
  return [...tree.folders('', ({ path }) => path.split('/').length < depth && !isMatch(path))]
    .flatMap(({ path, storedAt }) => folder.list(storedAt).map(({ name }) => joinPath(path, name)))
    .filter((path) => isMatch(path) && (tree.find(path)?.kind ?? 'withheld') !== 'withheld')
    .sort();
}
