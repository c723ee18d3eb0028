import { issueAt } from '../internal/issues/index.ts';
import { valueAt } from '../internal/values/index.ts';
import type { ReportEntry } from '../validators/index.ts';
import type { Refusal } from './conversion-error.ts';
import type { Outcome } from './report.ts';
import { isSupplied } from './supply.ts';

/** The writer's refusals that neither `supply` nor the base has settled, and under `strict` each loss. */
export function findRefusals({ job, baseJob, draft }: Outcome, report: readonly ReportEntry[]): Refusal[] {
  const { supply, options } = job.context;
  const refusedInBase = new Set(baseJob?.refusals.map(({ field }) => field));
  const standing = job.refusals.filter(({ issue, field, target }) => {
    if (field && refusedInBase.has(field)) return false;
    if (!target) return true;
    return issue.code === 'missing' ? valueAt(draft, target) === undefined : !isSupplied(supply, target);
  });
  const losses = report.filter(({ kind }) => options.strict && (kind === 'dropped' || kind === 'shortened'));
  return [...standing.map(({ issue }) => issue), ...losses.map(asRefusal)];
}

function asRefusal({ kind, path, message }: ReportEntry): Refusal {
  return { ...issueAt('lossy', path, `would be ${kind}: ${message}`), code: 'lossy' };
}
