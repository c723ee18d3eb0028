import { existsSync, lstatSync, realpathSync, type Stats } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { resolvePath } from '../../internal/files/folder.ts';
import { remember } from '../../internal/values/index.ts';
import { WriteError } from './error.ts';

export const statsOf = (path: string): Stats | undefined => lstatSync(path, { throwIfNoEntry: false });

/** Where a file lies, and what is there now. */
export interface Place {
  readonly real: string;
  readonly stats: Stats | undefined;
}

export function isInside(folder: string, path: string): boolean {
  const steps = relative(folder, path);
  return steps.split(sep)[0] !== '..' && !isAbsolute(steps);
}

/** The path itself, or the nearest folder above it that exists. */
export const nearestExisting = (path: string): string =>
  existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));

/** Where a path leads by way of links, though its end may not exist yet. */
export function realPath(path: string): string {
  const existing = nearestExisting(path);
  return resolve(realpathSync.native(existing), relative(existing, path));
}

/** Makes a `realPath` for many files, which asks the disk about each of their folders once. */
export function placeFinder(): (path: string) => Place {
  const folderAt = remember(realPath);
  return (path) => {
    const beside = join(folderAt(dirname(path)), basename(path));
    if (!statsOf(beside)) return { real: beside, stats: undefined };
    // It may be a link, or be spelt in another letter case.
    const real = realPath(path);
    return { real, stats: statsOf(real) };
  };
}

function stepsOf(path: string, shown: string): string[] {
  const clean = resolvePath(path);
  if (!clean) throw new WriteError('path', shown, 'leads out of the output folder');
  return clean.split('/');
}

/** Where a write lands. Links are followed as long as they stay in `root`, and what is `removed` is no longer there. */
export function placeOfWrite(root: string, path: string, shown: string, removed: ReadonlySet<string>): Place {
  const steps = stepsOf(path, shown);
  let real = root;
  let stats: Stats | undefined;
  for (const [index, step] of steps.entries()) {
    real = join(real, step);
    stats = removed.has(real) ? undefined : statsOf(real);
    if (stats?.isSymbolicLink()) {
      if (!existsSync(real)) throw new WriteError('path', shown, 'is behind a broken link');
      real = realpathSync.native(real);
      if (!isInside(root, real)) throw new WriteError('path', shown, 'leads out of the output folder');
      stats = statsOf(real);
    }
    if (!stats || removed.has(real)) return { real: join(real, ...steps.slice(index + 1)), stats: undefined };
  }
  return { real, stats };
}

/** What a removal takes away. No link is followed. */
export function placeOfRemoval(root: string, path: string, shown: string): string {
  return stepsOf(path, shown).reduce((folder, step) => {
    if (statsOf(folder)?.isSymbolicLink())
      throw new WriteError('path', shown, 'is behind a link, and files are never removed through a link');
    return join(folder, step);
  }, root);
}
