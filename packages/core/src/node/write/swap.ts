import {
  chmodSync,
  chownSync,
  constants,
  copyFileSync,
  linkSync,
  mkdirSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { remember } from '../../internal/values/index.ts';
import { blame, WriteError } from './error.ts';
import type { Lock } from './lock.ts';
import { statsOf } from './paths.ts';
import { bytesOf, type FileWrite, type Step } from './plan.ts';

/** One rename, and the one that takes it back. */
export interface Move {
  readonly path: string;
  run(): void;
  undo(): void;
}

/** Does all that needs room on the disk, inside the work folders. A new folder is built whole, to arrive in one move. */
export function stage(steps: readonly Step[], lock: Lock): Move[] {
  const removed = new Set(steps.filter(({ action }) => action === 'remove').map(({ real }) => real));
  const staged = new Map<string, string>();
  const firstMissing = missingFinder(removed);
  const makeFolder = remember((folder) => mkdirSync(folder, { recursive: true }));
  return steps.flatMap((step, index) =>
    blame(step.path, (): Move[] => {
      const { path, real, write, stats } = step;
      const spare = join(lock.workFolder(step.root), String(index));
      if (!write) return [{ path, run: () => renameSync(real, spare), undo: () => renameSync(spare, real) }];
      if (stats) {
        const old = `${spare}.old`;
        // Flushed, or a power cut could leave an empty file where the old one was.
        writeFileSync(spare, write.content, { flush: true });
        keepOwner(spare, stats);
        chmodSync(spare, stats.mode);
        duplicate(real, old);
        return [{ path, run: () => renameSync(spare, real), undo: () => renameSync(old, real) }];
      }

      const top = firstMissing(dirname(real)) ?? real;
      const known = staged.get(top);
      staged.set(top, known ?? spare);
      const file = (known ?? spare) + real.slice(top.length);
      makeFolder(dirname(file));
      create(file, write);
      if (known) return [];
      const run = (): void => {
        if (statsOf(top))
          throw new WriteError('changed', path, 'was created by another program in the meantime');
        renameSync(spare, top);
      };
      return [{ path, run, undo: () => renameSync(top, spare) }];
    }),
  );
}

/** Makes every move, or takes back those that it made. A file is never absent between its old and its new content. */
export function swap(moves: readonly Move[], lock: Lock): void {
  const done: Move[] = [];
  try {
    for (const move of moves) {
      blame(move.path, move.run);
      done.push(move);
    }
  } catch (error) {
    const stuck = done.reverse().filter(({ undo }) => !succeeds(undo));
    if (stuck.length === 0) throw error;
    const paths = stuck.map(({ path }) => path).join(', ');
    const problem = `these could not be put back: ${paths}. Their old content is in ${lock.keep().join(', ')}`;
    throw new Error(`${(error as Error).message}, and ${problem}`, { cause: error });
  }
}

export function succeeds(action: () => void): boolean {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}

/** Makes a look-up of the highest step of a folder's path that will not exist once the removals are made. */
function missingFinder(removed: ReadonlySet<string>): (folder: string) => string | undefined {
  const find = remember((folder): string | undefined => {
    if (folder === dirname(folder)) return undefined;
    return find(dirname(folder)) ?? (removed.has(folder) || !statsOf(folder) ? folder : undefined);
  });
  return find;
}

function create(path: string, { content, mode }: FileWrite): void {
  const isScript = bytesOf(content.slice(0, 2)).toString('latin1') === '#!';
  writeFileSync(path, content, { flag: 'wx', mode: isScript ? 0o777 : 0o666 });
  if (mode !== undefined) chmodSync(path, mode & 0o777);
}

/** Not every disk has hard links. */
function duplicate(from: string, to: string): void {
  if (!succeeds(() => linkSync(from, to))) copyFileSync(from, to, constants.COPYFILE_EXCL);
}

/** Only some users may give a file away. For the others it becomes their own, as when an editor saves it. */
function keepOwner(path: string, { uid, gid }: { uid: number; gid: number }): void {
  succeeds(() => chownSync(path, uid, gid));
}
