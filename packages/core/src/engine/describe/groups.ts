import { countOf } from '../../internal/text/index.ts';
import { groupBy } from '../../internal/values/index.ts';
import { formatPath, type Impact, type ReportEntry, type Step } from '../../validators/index.ts';

/** What a conversion and a target of `sync` both have. */
export interface Reported {
  readonly steps: readonly Step[];
  readonly report: readonly ReportEntry[];
}

/** Entries that share an impact and a reason. */
export interface ReportGroup {
  readonly impact: Impact;
  readonly reason: string;
  /** Such as `skills[0] "sow"`. An entry about the whole agent has none. */
  readonly places: readonly string[];
  readonly entries: readonly ReportEntry[];
}

export const placeOf = ({ path, subject }: ReportEntry): string =>
  [formatPath(path), subject === undefined ? '' : JSON.stringify(subject)].join(' ').trim();

const reasonOf = ({ message, reason = message }: ReportEntry): string => reason;

/**
 * A report with each reason once, in the report's order, which has the worst first. It throws nothing.
 *
 * @example
 * ```ts
 * import { convert, groupReport } from '@agentfmt/core';
 *
 * const { report } = convert({ 'CLAUDE.md': 'Be brief.' }, { to: 'houston', name: 'Brief' });
 * for (const { impact, reason, places } of groupReport(report)) console.log(impact, places.join(', '), reason);
 * ```
 */
export function groupReport(report: readonly ReportEntry[]): ReportGroup[] {
  return [...groupBy(report, (entry) => entry.impact + reasonOf(entry)).values()].map((entries) => {
    const first = entries[0] as ReportEntry;
    return {
      impact: first.impact,
      reason: reasonOf(first),
      places: entries.map(placeOf).filter(Boolean),
      entries,
    };
  });
}

/** Such as "1 breaking change, 3 lost values". */
export function countReport({ report, steps }: Reported): string {
  const count = (impact: Impact): number =>
    report.filter((entry) => entry.impact === impact && !entry.step).length;
  const counts = [
    [count('breaks'), 'breaking change'],
    [steps.length + count('setup'), 'setup step'],
    [count('loses'), 'lost value'],
    [count('none'), 'harmless change'],
  ] as const;
  const words = counts.flatMap(([count, noun]) => (count > 0 ? countOf(count, noun) : []));
  return words.join(', ') || 'every value arrived unchanged';
}
