import type { Difference, Format } from '@agentfmt/core';
import { maskDifference } from '@agentfmt/core';
import { changeLines, changeSummary, dryRunNote, type FileChange } from './commit.ts';
import type { ConversionFlags, TargetFlags } from './conversion-flags.ts';
import type { Delivery } from './deliver.ts';
import { countDifferences, diffLines } from './diff-lines.ts';
import { outputAsJson, printOutput } from './output.ts';
import { summaryLines } from './report.ts';
import { paint, print, safe, tell } from './terminal.ts';

/** Of a whole report, unless it is `--verbose`. */
const REPORT_LINES = 25;

/** What an update does to its base, in at most `room` lines. Where the changed lines do not fit, only their places are named. */
function updateLines(differences: readonly Difference[], room: number): string[] {
  if (differences.length === 0) return [];
  const headline = `Changes to the base: ${countDifferences(differences)}`;
  const each = differences.map((difference) => diffLines([difference]));
  const all = each.flat();
  if (all.length < room) return [paint('bold', headline), ...all];
  const places = each.slice(0, Math.max(room - 1, 0)).map(([head = '']) => head);
  return [`${paint('bold', headline)}. --verbose shows every line.`, ...places];
}

/**
 * Prints one conversion for a person: its output or a dry run's list on stdout, and its report on stderr.
 * @param source Safe to print.
 */
export function showDelivery(
  source: string,
  path: string | undefined,
  delivery: Delivery,
  changes: readonly FileChange[],
  flags: ConversionFlags & TargetFlags,
): void {
  const { content, differences = [], notes = [] } = delivery;
  const { to, dryRun, base, verbose } = flags;
  if (path === undefined) printOutput(content);
  else if (dryRun) print(...changeLines(changes));
  const route = `${source} → ${path === undefined ? to : `${safe(path)} (${to})`}`;
  const summary = [...summaryLines(route, delivery, flags), ...notes];
  // The last line is on the files.
  const room = verbose ? Number.POSITIVE_INFINITY : REPORT_LINES - summary.length - 1;
  tell([...summary, ...updateLines(differences, room)].join('\n'));
  if (path === undefined) return;
  if (dryRun) tell(dryRunNote(changes, flags));
  else if (base !== undefined) tell(changeSummary(changes));
}

/** One conversion, for `--json`. */
export function deliveryAsJson(
  to: Format,
  { output, verdict, steps, report, differences }: Delivery,
): Pick<Delivery, 'output' | 'verdict' | 'steps' | 'report' | 'differences'> {
  return {
    output: outputAsJson(to, output),
    verdict,
    steps,
    report,
    differences: differences?.map(maskDifference),
  };
}
