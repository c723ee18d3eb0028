import { existsSync, lstatSync, realpathSync, type Stats } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { resolvePath } from '../../internal/files/folder.ts';
import { WriteError } from './error.ts';

export const statsOf = (path: string): Stats | undefined => lstatSync(path, { throwIfNoEntry: false });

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

function stepsOf(path: string, shown: string): string[] {
  const clean = resolvePath(path);
  if (!clean) throw new WriteError('path', shown, 'leads out of the output folder');
  return clean.split('/');
}

/** Where a write lands. Links are followed as long as they stay in `root`, and what is `removed` is no longer there. */
export function placeOfWrite(
  root: string,
  path: string,
  shown: string,
  removed: ReadonlySet<string>,
): { real: string; stats: Stats | undefined } {
  const steps = stepsOf(path, shown);
  let real = root;
  for (const [index, step] of steps.entries()) {
    real = join(real, step);
    if (!removed.has(real) && statsOf(real)?.isSymbolicLink()) {
      if (!existsSync(real)) throw new WriteError('path', shown, 'is behind a broken link');
      real = realpathSync.native(real);
      if (!isInside(root, real)) throw new WriteError('path', shown, 'leads out of the output folder');
    }
    if (removed.has(real)) return { real: join(real, ...steps.slice(index + 1)), stats: undefined };
  }
  return { real, stats: statsOf(real) };
}

/** What a removal takes away. No link is followed. */
export function placeOfRemoval(root: string, path: string, shown: string): string {
  return stepsOf(path, shown).reduce((folder, step) => {
    if (statsOf(folder)?.isSymbolicLink())
      throw new WriteError('path', shown, 'is behind a link, and files are never removed through a link');
    return join(folder, step);
  }, root);
}
