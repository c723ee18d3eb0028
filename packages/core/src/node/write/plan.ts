import { readFileSync, type Stats } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import type { FileContent } from '../../internal/files/folder.ts';
import type { DiskBase } from './base.ts';
import { blame, WriteError } from './error.ts';
import { type Place, placeFinder, placeOfRemoval, placeOfWrite, realPath, statsOf } from './paths.ts';

export interface FileWrite {
  readonly path: string;
  readonly content: FileContent;
  /** For a new file; a replaced one keeps its own. Without it, a file that starts with `#!` is executable. */
  readonly mode?: number | undefined;
}

export interface WriteTarget {
  /** Paths start here, and never leave it. Without it, each path stands for itself. */
  readonly folder?: string | undefined;
  readonly writes?: readonly FileWrite[] | undefined;
  /** Files and links. A folder goes once its last file has. */
  readonly removals?: readonly string[] | undefined;
  /** What the content was made from. If it changes on disk, the write is refused. */
  readonly base?: DiskBase | undefined;
}

export interface WriteStep {
  readonly action: 'create' | 'change' | 'remove' | 'unchanged';
  /** From its target's folder as given. Where a link leads the write elsewhere in there, that place. */
  readonly path: string;
  /** Absolute, and with links followed. */
  readonly real: string;
  /** Differs once the file has been changed or replaced. */
  readonly stamp: string;
}

export interface WritePlan {
  /** Removals come first. */
  readonly steps: readonly WriteStep[];
  readonly targets: readonly WriteTarget[];
}

export interface Step extends WriteStep {
  /** The real path of the target's folder, or of the one that holds a lone file. */
  readonly root: string;
  /** What is there now. */
  readonly stats: Stats | undefined;
  readonly write?: FileWrite;
}

/**
 * Works out what writing the targets would do, and touches nothing.
 * @throws WriteError where a path leaves its folder, or cannot hold a file.
 */
export function planWrites(targets: readonly WriteTarget[]): WritePlan {
  return writePlanner()(targets);
}

/** {@link planWrites} for many plans in a row, which asks the disk once where each of their folders lies. */
export function writePlanner(): typeof planWrites {
  const placeOf = placeFinder();
  return (targets) => ({
    targets,
    steps: findSteps(targets, placeOf).map(({ action, path, real, stamp }) => ({
      action,
      path,
      real,
      stamp,
    })),
  });
}

const stampOf = (stats: Stats | undefined): string =>
  stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : '';

export function findSteps(targets: readonly WriteTarget[], placeOf = placeFinder()): Step[] {
  const folders = targets.map(({ folder }) => (folder === undefined ? undefined : openRoot(folder)));
  const removals = new Map<string, Step>();
  for (const [index, { folder, removals: paths = [] }] of targets.entries()) {
    for (const name of paths) {
      const path = folder === undefined ? name : join(folder, name);
      const step = blame(path, () => planRemoval(path, name, folders[index]));
      if (step.stats) removals.set(step.real, step);
    }
  }

  const removed = new Set(removals.keys());
  const writes = new Map<string, Step>();
  for (const [index, { folder, writes: files = [] }] of targets.entries()) {
    for (const write of files) {
      const path = folder === undefined ? write.path : join(folder, write.path);
      const root = folders[index];
      const place = (): Place =>
        root === undefined ? placeOf(path) : placeOfWrite(root, write.path, path, removed);
      const step = blame(path, () => planWrite(path, write, root, place()));
      const other = writes.get(step.real);
      const landing = folder === undefined ? path : join(folder, relative(step.root, step.real));
      if (!other?.write) writes.set(step.real, { ...step, path: landing });
      else if (!bytesOf(other.write.content).equals(bytesOf(write.content)))
        throw new WriteError(
          'path',
          path,
          `is the same file as ${other.path}, which would get different content`,
        );
    }
  }
  return [...removals.values(), ...writes.values()];
}

export const bytesOf = (content: FileContent): Buffer =>
  typeof content === 'string'
    ? Buffer.from(content)
    : Buffer.from(content.buffer, content.byteOffset, content.byteLength);

function openRoot(folder: string): string {
  return blame(folder, () => {
    const root = realPath(folder);
    if (statsOf(root)?.isDirectory() === false)
      throw new WriteError('path', folder, 'exists, but is not a folder');
    return root;
  });
}

function planRemoval(path: string, name: string, folder: string | undefined): Step {
  const root = folder ?? realPath(dirname(path));
  const real = placeOfRemoval(root, folder === undefined ? basename(path) : name, path);
  const stats = statsOf(real);
  if (stats?.isDirectory())
    throw new WriteError('path', path, 'is a folder; only files and links are removed');
  return { action: 'remove', path, real, root, stats, stamp: stampOf(stats) };
}

function planWrite(path: string, write: FileWrite, folder: string | undefined, { real, stats }: Place): Step {
  const step = { path, real, root: folder ?? dirname(real), stats, stamp: stampOf(stats), write };
  if (!stats) return { ...step, action: 'create' };
  if (!stats.isFile()) throw new WriteError('path', path, 'exists, but is not a file');
  const bytes = bytesOf(write.content);
  const isSame = stats.size === bytes.length && readFileSync(real).equals(bytes);
  return { ...step, action: isSame ? 'unchanged' : 'change' };
}
