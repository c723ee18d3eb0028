import { mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { hashOf } from '../../internal/text/index.ts';
import { blame, WriteError } from './error.ts';
import { nearestExisting, statsOf } from './paths.ts';

/** A work folder holds a write's new and old files, and is its lock too. Its name has the host and the process. */
const WORK_FOLDER = /^\.agentfmt-([\da-f]{8})-(\d+)-\w{6}$/;

const WAIT_MS = 10_000;

/** A write touches its work folder all the time. This frees a lock whose process we cannot see, as on another host. */
const IDLE_MS = 120_000;

export const isWorkFolder = (name: string): boolean => WORK_FOLDER.test(name);

const thisHost = (): string => Number.parseInt(hashOf(hostname()), 36).toString(16).padStart(8, '0');

export interface Lock {
  /** The work folder for a root, which is on the same disk. */
  workFolder(root: string): string;
  release(): void;
  /** Releases the lock, but saves the work folders under names that no later write clears. */
  keep(): string[];
}

/**
 * Takes each root for this write alone, or the nearest folder above one that does not exist yet. A writer first makes
 * its own work folder and then looks for others, so two can never both go ahead. Both may step back and try again.
 * @param roots The path to show for each real path.
 */
export async function lockFolders(
  roots: ReadonlyMap<string, string>,
  check: () => Promise<void>,
): Promise<Lock> {
  const deadline = Date.now() + WAIT_MS;
  for (;;) {
    const homes = new Map([...roots.keys()].map((root) => [root, nearestExisting(root)]));
    const own = new Map<string, string>();
    const release = (): void => own.forEach(discard);
    try {
      const otherLock = [...homes].flatMap(([root, home]) => {
        if (own.has(home)) return [];
        const prefix = join(home, `.agentfmt-${thisHost()}-${process.pid}-`);
        own.set(
          home,
          blame(roots.get(root) ?? root, () => mkdtempSync(prefix)),
        );
        return clearStaleFolders(home).filter((folder) => folder !== own.get(home));
      })[0];
      if (!otherLock)
        return {
          workFolder: (root) => own.get(homes.get(root) ?? root) ?? root,
          release,
          keep: () => [...own.values()].map(save),
        };
      if (Date.now() > deadline)
        throw new WriteError(
          'busy',
          otherLock,
          'belongs to another command that is writing here; try again when it is done',
        );
    } catch (error) {
      release();
      throw error;
    }
    release();
    await sleep(10 + Math.random() * 90);
    await check();
  }
}

/** Removes the work folders that dead processes left in a folder, and gives those still in use. */
export function clearStaleFolders(folder: string): string[] {
  return namesIn(folder).flatMap((name) => {
    const [, host, pid] = WORK_FOLDER.exec(name) ?? [];
    const path = join(folder, name);
    const stats = host && statsOf(path);
    if (!stats) return [];
    const isDead = host === thisHost() && !isRunning(Number(pid));
    if (!isDead && Date.now() - stats.mtimeMs < IDLE_MS) return path;
    discard(path);
    return [];
  });
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    // It does not exist yet, or may be written but not listed.
    return [];
  }
}

function save(workFolder: string): string {
  const saved = `${workFolder}-saved`;
  renameSync(workFolder, saved);
  return saved;
}

function discard(workFolder: string): void {
  try {
    rmSync(workFolder, { recursive: true, force: true });
  } catch {
    // It may be another user's. Left where it is, it blocks nobody once its process has ended.
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
