import { applyWrites, WriteError, type WritePlan, type WriteStep } from '@agentfmt/core/node';
import { paint, safe } from './terminal.ts';

export interface WriteFlags {
  force?: boolean;
  dryRun?: boolean;
}

/** What a write does to one file, as `--json` gives it. */
export type FileChange = Pick<WriteStep, 'action' | 'path'>;

const COLOURS = { create: 'green', change: 'yellow', remove: 'red', unchanged: 'dim' } as const;

/**
 * Carries out a plan, unless this is a dry run. Without `--force`, even a file that would stay the same is refused,
 * so that of two commands with one output, one always fails.
 */
export async function commit(plan: WritePlan, { force, dryRun }: WriteFlags): Promise<FileChange[]> {
  const existing = plan.steps.find(({ action }) => action !== 'create');
  if (!dryRun) {
    if (existing && !force)
      throw new WriteError('exists', existing.path, 'exists; add --force to replace it');
    await applyWrites(plan, { force });
  }
  return plan.steps.map(({ action, path }) => ({ action, path }));
}

/** A dry run's result, for stdout: one line for each file that would not stay as it is. */
export const changeLines = (changes: readonly FileChange[]): string[] =>
  changes
    .filter(({ action }) => action !== 'unchanged')
    .map(({ action, path }) => `${paint(COLOURS[action], action, process.stdout)} ${safe(path)}`);

/** A dry run's last word. */
export function dryRunNote(changes: readonly FileChange[], { force }: WriteFlags): string {
  const needsForce = !force && changes.some(({ action }) => action !== 'create');
  return `This was a dry run, so nothing was written.${needsForce ? ' A real one needs --force.' : ''}`;
}
