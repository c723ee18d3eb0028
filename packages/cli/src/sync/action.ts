import { maskDifference, ValidationError } from '@agentfmt/core';
import { obstaclesIn } from '@agentfmt/core/internal/issues';
import { countOf, listWords } from '@agentfmt/core/internal/text';
import { applySync, type ProjectIssue, planSync, type SyncPlan, type SyncTarget } from '@agentfmt/core/node';
import { commandName } from '../shared/command-name.ts';
import { changeLines, changeSummary, changesOf, dryRunNote } from '../shared/commit.ts';
import { EXIT_FAILURE } from '../shared/exit.ts';
import { issuesOf } from '../shared/issues.ts';
import { summaryLines } from '../shared/report.ts';
import { clip, paint, print, printJson, safe, tell } from '../shared/terminal.ts';
import { obstacleLines } from './edits.ts';
import { failedLines, issueLines, optionLines, routeOf } from './failures.ts';
import type { SyncFlags } from './flags.ts';

export async function sync(flags: SyncFlags): Promise<void> {
  let plan: SyncPlan;
  try {
    plan = planSync('.', flags);
    if (plan.writes && !flags.check && !flags.dryRun) await applySync(plan);
  } catch (error) {
    if (flags.json) printJson({ ok: false, issues: issuesOf(error) });
    else if (error instanceof ValidationError) tell(...issueLines(error.issues as ProjectIssue[]));
    else throw error;
    process.exitCode = EXIT_FAILURE;
    return;
  }

  const ok = flags.check ? plan.isCurrent : plan.writes !== undefined;
  if (!ok) process.exitCode = EXIT_FAILURE;
  if (!flags.json && plan.skipped.length > 0)
    tell(clip(`Skipped, as the files are not here: ${listWords(plan.skipped.map(({ name }) => name))}`));
  if (flags.json) printJson(asJson(ok, plan, flags));
  else if (flags.check) showCheck(plan);
  else if (ok) showWrites(plan, flags);
  else tell([...refusalLines(plan, flags.prune === true), 'Nothing was written.'].join('\n'));
}

function asJson(
  ok: boolean,
  { targets, skipped, leftovers, writes }: SyncPlan,
  { check }: SyncFlags,
): object {
  const shown = targets.map(({ edit, ...target }) => ({
    ...target,
    edit: edit && {
      ...edit,
      files: edit.files.map(({ path, keys }) => ({ path, keys })),
      differences: edit.differences.map(maskDifference),
    },
  }));
  return {
    ok,
    targets: shown,
    ...(skipped.length > 0 && { skipped }),
    leftovers,
    changes: writes && !check ? changesOf(writes) : [],
  };
}

const upToDate = ({ targets: { length } }: SyncPlan): string =>
  `${countOf(length, 'target')} ${length === 1 ? 'is' : 'are'} up to date.`;

const pathsOf = (files: readonly { readonly path: string }[]): string =>
  safe(listWords(files.map(({ path }) => path)));

function showCheck(plan: SyncPlan): void {
  const { targets, leftovers, isCurrent } = plan;
  const line = (word: string, path: string): string =>
    `${paint('yellow', word.padEnd(8), process.stdout)}  ${safe(path)}`;
  const linesOf = ({ status, out, changes, edit }: SyncTarget): string[] => {
    const edited = new Set(edit?.files.map(({ path }) => path));
    if (status === 'failed') return [line(status, out)];
    return changes.map(({ action, path }) =>
      line(action === 'create' ? 'missing' : edited.has(path) ? status : 'stale', path),
    );
  };
  const lines = [...targets.flatMap(linesOf), ...leftovers.map(({ path }) => line('leftover', path))];
  if (!isCurrent) print(lines.join('\n'));
  const prune = leftovers.length > 0;
  const causes = refusalLines(plan, prune);
  const advice = `Run ${commandName()} sync${prune ? ' --prune' : ''} to bring these up to date.`;
  tell(causes.join('\n') || (isCurrent ? upToDate(plan) : advice));
}

function showWrites(plan: SyncPlan, { dryRun, prune, verbose }: SyncFlags): void {
  const { targets, leftovers, writes } = plan;
  const written = targets.filter(({ status }) => status !== 'current');
  for (const target of written) {
    const { to, verdict, steps, report } = target;
    if (!verdict) continue;
    // The report would name flags, where sync takes options from its file.
    const entries = report.map(({ remedy, ...entry }) => entry);
    const fixes = optionLines('To fix it', target, obstaclesIn(report));
    tell(...summaryLines(routeOf(target), { verdict, steps, report: entries }, { to, verbose }), ...fixes);
  }
  const flags = leftovers.some(({ isEdited }) => isEdited) ? '--prune --force' : '--prune';
  if (leftovers.length > 0 && !prune)
    tell(
      `${paint('yellow', 'Left over')}, since no target makes them now: ${pathsOf(leftovers)}. ${flags} removes them.`,
    );

  const changes = writes ? changesOf(writes) : [];
  if (dryRun) {
    if (changes.length > 0) print(changeLines(changes).join('\n'));
    tell(dryRunNote(changes, { force: true }));
  } else tell(changes.length > 0 ? changeSummary(changes) : upToDate(plan));
}

/** While a target fails, no flag gets sync any further, so none is suggested. */
function refusalLines(plan: SyncPlan, prune: boolean): string[] {
  const failures = failedLines(plan.targets);
  return failures.length > 0 ? failures : obstacleLines(plan, prune);
}
