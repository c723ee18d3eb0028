import { listWords } from '@agentfmt/core/internal/text';
import { applyWrites, WriteError, type WritePlan, type WriteStep } from '@agentfmt/core/node';
import { paint, safe } from './terminal.ts';

interface WriteFlags {
  force?: boolean | undefined;
  dryRun?: boolean | undefined;
}

/** What a write does to one file, as `--json` gives it. */
export type FileChange = Pick<WriteStep, 'action' | 'path'>;

const COLOURS = { create: 'green', change: 'yellow', remove: 'red', unchanged: 'dim' } as const;

export const changesOf = ({ steps }: WritePlan): FileChange[] =>
  steps.map(({ action, path }) => ({ action, path }));

/** Even a file that would stay the same needs `--force`, so that of two commands with one output, one always fails. */
export function requireForce({ steps }: WritePlan, { force, dryRun }: WriteFlags): void {
  const existing = steps.find(({ action }) => action !== 'create');
  if (existing && !force && !dryRun)
    throw new WriteError('exists', existing.path, 'exists; add --force to replace it');
}

/** Carries out a plan, unless this is a dry run. */
export async function commit(plan: WritePlan, flags: WriteFlags): Promise<FileChange[]> {
  requireForce(plan, flags);
  if (!flags.dryRun) await applyWrites(plan, flags);
  return changesOf(plan);
}

/** One line on what an update did. */
export function changeSummary(changes: readonly FileChange[]): string {
  const verbs = { remove: 'Removed', change: 'Changed', create: 'Created' };
  const sentences = Object.entries(verbs).flatMap(([action, verb]) => {
    const paths = changes.flatMap((change) => (change.action === action ? change.path : []));
    return paths.length > 0 ? `${verb} ${safe(listWords(paths))}.` : [];
  });
  return sentences.join(' ') || 'No file changed.';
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
