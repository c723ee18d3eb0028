import { rmdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { WriteError } from './error.ts';
import { clearStaleFolders, lockFolders } from './lock.ts';
import { realPath } from './paths.ts';
import { findSteps, type Step, type WritePlan, type WriteStep } from './plan.ts';
import { holdSignals } from './signals.ts';
import { stage, succeeds, swap } from './swap.ts';

export interface ApplyOptions {
  /** Lets a file be replaced. Removals need no more consent than being listed. */
  readonly force?: boolean | undefined;
}

/**
 * Carries out a plan, whole or not at all. SIGINT and SIGTERM take effect once the files are all old or all new.
 * After SIGKILL each file is old or new, and the next write in that folder clears what was left.
 * @throws WriteError with every file as it was.
 */
export async function applyWrites(plan: WritePlan, { force }: ApplyOptions = {}): Promise<void> {
  const replaced = plan.steps.find(({ action }) => action === 'change');
  if (replaced && !force) throw new WriteError('exists', replaced.path, 'exists');

  const planned = findSteps(plan.targets);
  assertAsPlanned(plan.steps, planned);
  const roots = [
    ...planned.map(({ root }) => root),
    ...plan.targets.flatMap(({ folder }) => (folder ? realPath(folder) : [])),
  ];
  // The work folder for a new root was beside it.
  for (const folder of new Set(roots.flatMap((root) => [root, dirname(root)]))) clearStaleFolders(folder);
  const pending = planned.filter(isPending);
  const [first] = pending;
  if (!first) return;

  await holdSignals(async (received) => {
    const stopIfAsked = async (): Promise<void> => {
      const signal = await received();
      if (signal) throw new WriteError('interrupted', first.path, `was not written: stopped by ${signal}`);
    };
    const lock = await lockFolders(new Map(pending.map(({ root, path }) => [root, path])), stopIfAsked);
    try {
      const moves = stage(pending, lock);
      await stopIfAsked();
      // Editors take no lock, so look again at the last moment.
      assertFresh(plan);
      swap(moves, lock);
    } finally {
      lock.release();
    }
    pending.filter(({ action }) => action === 'remove').forEach(removeEmptyFolders);
  });
}

const isPending = ({ action }: Step): boolean => action !== 'unchanged';

const CHANGED = 'has changed since it was read, so nothing was written; try again';

function assertFresh({ steps, targets }: WritePlan): void {
  const stale = targets.find(({ base }) => base?.hasChanged())?.base;
  if (stale) throw new WriteError('changed', stale.path, CHANGED);
  assertAsPlanned(steps, findSteps(targets));
}

function assertAsPlanned(planned: readonly WriteStep[], now: readonly WriteStep[]): void {
  const keyOf = ({ action, real, stamp }: WriteStep): string => `${action} ${stamp} ${real}`;
  const known = new Set(planned.map(keyOf));
  const unplanned = now.find((step) => !known.has(keyOf(step)));
  if (unplanned) throw new WriteError('changed', unplanned.path, CHANGED);
}

function removeEmptyFolders({ root, real }: Step): void {
  let folder = dirname(real);
  while (folder.length > root.length && succeeds(() => rmdirSync(folder))) folder = dirname(folder);
}
