import { changeLines, changeSummary, dryRunNote, type FileChange } from './commit.ts';
import type { ConversionFlags, TargetFlags } from './conversion-flags.ts';
import type { Delivery } from './deliver.ts';
import { printOutput } from './output.ts';
import { summaryLines } from './report.ts';
import { print, safe, tell } from './terminal.ts';

/**
 * Prints one conversion for a person: its output or a dry run's list on stdout, and its report on stderr.
 * @param source Safe to print.
 */
export function showDelivery(
  source: string,
  path: string | undefined,
  { content, report, notes = [] }: Delivery,
  changes: readonly FileChange[],
  flags: ConversionFlags & TargetFlags,
): void {
  const { to, dryRun, base } = flags;
  if (path === undefined) printOutput(content);
  else if (dryRun) print(...changeLines(changes));
  const route = `${source} → ${path === undefined ? to : `${safe(path)} (${to})`}`;
  tell(summaryLines(route, report, flags).join('\n'), ...notes);
  if (path === undefined) return;
  if (dryRun) tell(dryRunNote(changes, flags));
  else if (base !== undefined) tell(changeSummary(changes));
}
