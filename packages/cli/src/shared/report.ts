import {
  countReport,
  describeVerdict,
  type Format,
  reportLines as plainLines,
  type ReportEntry,
  type Reported,
  type Verdict,
} from '@agentfmt/core';
import { obstaclesIn } from '@agentfmt/core/internal/issues';
import { currentConverter } from '@agentfmt/core/node';
import { remedyLines } from './remedies.ts';
import { paint, styleFor } from './terminal.ts';

const COLOURS = { breaks: 'red', 'needs-setup': 'yellow', works: 'green' } as const;

export interface Summary extends Reported {
  readonly verdict: Verdict;
}

/** Every entry, under its reason. */
export const reportLines = (report: readonly ReportEntry[]): string[] =>
  plainLines({ steps: [], report }, { verbose: true, style: styleFor(process.stderr) });

/**
 * The report for a person: the verdict, the steps, what breaks, the flags that would fix it, and counts.
 * @param route Such as `a.md → houston`, and safe to print.
 */
export function summaryLines(
  route: string,
  { verdict, steps, report }: Summary,
  { to, verbose }: { readonly to: Format; readonly verbose?: boolean | undefined },
): string[] {
  // The route is the sentence's subject.
  const words = describeVerdict(verdict, currentConverter().formatInfo(to)).toLowerCase().replace(/^it /, '');
  const headline = `${paint('bold', route)}: ${paint(COLOURS[verdict], words)}`;
  if (report.length === 0) return [headline];
  return [
    headline,
    ...plainLines({ steps, report }, { verbose, style: styleFor(process.stderr) }),
    ...remedyLines('To fix it', verbose ? report : obstaclesIn(report)),
    paint(
      'dim',
      `${countReport({ steps, report })}.${verbose ? '' : ' --verbose lists each, with its reason.'}`,
    ),
  ];
}
