import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { FileContent, FileMap } from '@agentfmt/core';

export interface WriteOptions {
  /** Replace files that exist. */
  readonly force?: boolean | undefined;
  /** Files to remove in the same step, by their paths from the folder. */
  readonly remove?: readonly string[] | undefined;
}

const stagingName = (): string => `.agentfmt-${randomUUID()}.tmp`;

function refuseExisting(path: string, force: boolean | undefined): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (stats && !force) throw new Error(`${path} exists; add --force to replace it`);
  if (stats && !stats.isFile() && !stats.isSymbolicLink()) throw new Error(`${path} exists, and is no file`);
  return stats !== undefined;
}

/** A map of files has no modes, so a script is known by its first line. A replaced file keeps its mode. */
function stage(path: string, content: FileContent, replaced: string | undefined): void {
  const isScript = Buffer.from(content.slice(0, 2)).toString() === '#!';
  writeFileSync(path, content, { flag: 'wx', mode: isScript ? 0o777 : 0o666 });
  if (replaced && existsSync(replaced)) chmodSync(path, statSync(replaced).mode);
}

/** Writes a file whole or not at all. */
export function writeFile(path: string, content: FileContent, { force }: WriteOptions = {}): void {
  const target = force && existsSync(path) ? realpathSync(path) : path;
  const exists = refuseExisting(target, force);
  mkdirSync(dirname(target), { recursive: true });
  const staged = join(dirname(target), stagingName());
  try {
    stage(staged, content, exists ? target : undefined);
    renameSync(staged, target);
  } catch (error) {
    rmSync(staged, { force: true });
    throw error;
  }
}

/** Writes files into a folder, all or none. The folder's other files stay. */
export function writeFolder(
  path: string,
  given: FileMap,
  { force, remove: gone = [] }: WriteOptions = {},
): void {
  const isNew = !existsSync(path);
  if (!isNew && !statSync(path).isDirectory()) throw new Error(`${path} exists, and is no folder`);
  const root = isNew ? resolve(path) : realpathSync(path);
  const files = new Map(Object.entries(given).map(([name, content]) => [realName(root, name), content]));
  const names = [...files.keys()];
  const remove = gone.map((name) => realName(root, name));
  const replaced = new Set([...names, ...remove].filter((name) => refuseExisting(join(path, name), force)));

  // Beside a new folder, which then appears in one step. Inside an old one, to be on the same disk.
  const staging = join(isNew ? dirname(root) : root, stagingName());
  const undo: (() => void)[] = [];
  const move = (from: string, to: string): void => {
    const created = mkdirSync(dirname(to), { recursive: true });
    if (created) undo.push(() => rmSync(created, { recursive: true }));
    renameSync(from, to);
    undo.push(() => renameSync(to, from));
  };
  try {
    mkdirSync(join(staging, 'new'), { recursive: true });
    for (const [name, content] of files) {
      mkdirSync(dirname(join(staging, 'new', name)), { recursive: true });
      stage(join(staging, 'new', name), content, replaced.has(name) ? join(root, name) : undefined);
    }
    if (isNew) move(join(staging, 'new'), root);
    for (const name of replaced) move(join(root, name), join(staging, 'old', name));
    for (const name of isNew ? [] : names) move(join(staging, 'new', name), join(root, name));
  } catch (error) {
    // If undoing fails too, the staging folder stays, since it holds the old files.
    for (const step of undo.reverse()) step();
    rmSync(staging, { recursive: true, force: true });
    throw error;
  }
  rmSync(staging, { recursive: true, force: true });
  for (const name of remove) removeEmptyFolders(root, dirname(name));
}

function removeEmptyFolders(root: string, name: string): void {
  const folder = join(root, name);
  if (name === '.' || !existsSync(folder) || readdirSync(folder).length > 0) return;
  rmdirSync(folder);
  removeEmptyFolders(root, dirname(name));
}

/** Where a name leads, by way of the links that are already in the folder. Neither may lead out of it. */
function realName(root: string, name: string): string {
  const path = resolve(root, name);
  let existing = path;
  while (existing.length > root.length && !existsSync(existing)) existing = dirname(existing);
  const real = relative(
    root,
    existing === root || !existsSync(existing)
      ? path
      : join(realpathSync(existing), relative(existing, path)),
  );
  if (real.split(sep)[0] === '..' || isAbsolute(real))
    throw new Error(`${join(root, name)} leads out of the output folder`);
  return real;
}
