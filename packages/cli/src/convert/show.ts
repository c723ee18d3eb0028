import { ConversionError } from '@agentfmt/core';
import { obstaclesIn } from '@agentfmt/core/internal/issues';
import { countOf, listWords } from '@agentfmt/core/internal/text';
import { currentConverter } from '@agentfmt/core/node';
import { changeLines, dryRunNote } from '../shared/commit.ts';
import { failureLines } from '../shared/failure.ts';
import { labelOf } from '../shared/inputs.ts';
import { issuesOf } from '../shared/issues.ts';
import { remedyLines } from '../shared/remedies.ts';
import { showDelivery } from '../shared/show-delivery.ts';
import type { Sources } from '../shared/sources.ts';
import { clip, paint, print, safe, tell } from '../shared/terminal.ts';
import type { ConvertFlags } from './flags.ts';
import type { Result } from './result.ts';

/** With the lines around the table, a batch's report then stays within 25. */
const SHOWN_ROWS = 15;
const DETAIL_LENGTH = 90;

/** In the order of the table. */
const STATES = { failed: 'red', refused: 'red', breaks: 'yellow', setup: 'yellow', works: 'green' } as const;

interface Row {
  readonly input: string;
  readonly state: keyof typeof STATES;
  readonly causes: readonly string[];
}

export function showResult(result: Result, flags: ConvertFlags): void {
  const { input, path } = result;
  if (!result.ok) tell(failureLines(input, result.error, flags).join('\n'));
  else
    showDelivery(
      `${safe(labelOf(input))} (${result.delivery.from})`,
      path,
      result.delivery,
      result.changes,
      flags,
    );
}

/** A verdict, the flags that would fix the most, and one table. With `--verbose`, each input's report comes first. */
export function showBatch(
  results: readonly Result[],
  elsewhere: Sources['elsewhere'],
  flags: ConvertFlags,
): void {
  const { to, verbose, dryRun } = flags;
  const done = results.filter((result) => result.ok);
  const changes = done.flatMap((result) => result.changes);
  if (verbose) for (const result of results) showResult(result, flags);
  else if (dryRun) for (const line of changeLines(changes)) print(line);

  const order = Object.keys(STATES);
  const rows = results.map(rowOf).sort((a, b) => order.indexOf(a.state) - order.indexOf(b.state));
  const working = rows.filter(({ state }) => state === 'works').length;
  const waiting = rows.filter(({ state }) => state === 'setup').length;
  const outcome = currentConverter().formatInfo(to).isCard ? 'became cards' : 'will work as before';
  const entries = results.flatMap((result): Parameters<typeof remedyLines>[1] => {
    if (result.ok) return obstaclesIn(result.delivery.report);
    if (!(result.error instanceof ConversionError)) return [];
    // One agent's parts are unknown to the others, which would refuse to skip them.
    return result.error.issues.map((issue) =>
      issue.gain ? { remedy: { option: 'dropRestrictions' } } : issue,
    );
  });
  const failed = results.length - done.length;
  const names = listWords(elsewhere.map(({ name }) => name));
  const lines = [
    paint(
      'bold',
      `${working} of ${countOf(results.length, 'agent')} ${outcome}${waiting > 0 ? `, and ${waiting} after some setup` : ''}`,
    ),
    ...(names
      ? [clip(`${countOf(elsewhere.length, 'listed agent')} skipped, as the files are not here: ${names}`)]
      : []),
    ...remedyLines('To fix some of these', entries),
    ...(dryRun && !verbose ? [dryRunNote(changes, flags)] : []),
    ...tableLines(rows, verbose ? rows.length : SHOWN_ROWS),
    `${done.length} of ${countOf(results.length, 'input')} converted${failed > 0 ? `, ${paint('red', `${failed} failed`)}` : ''}`,
  ];
  tell(lines.join('\n'));
}

function rowOf(result: Result): Row {
  const input = labelOf(result.input);
  if (!result.ok) {
    const state = result.error instanceof ConversionError ? 'refused' : 'failed';
    return { input, state, causes: issuesOf(result.error).map(({ message }) => message) };
  }
  const { verdict, steps, report, notes = [] } = result.delivery;
  const others = obstaclesIn(report).filter(({ step }) => !step);
  const causes = [...new Set([...others.map(({ message }) => message), ...steps.map(({ text }) => text)])];
  const lost = report.filter(({ impact }) => impact === 'loses').length;
  if (verdict !== 'works') return { input, state: verdict === 'breaks' ? 'breaks' : 'setup', causes };
  return { input, state: 'works', causes: [...notes, ...(lost > 0 ? [countOf(lost, 'lost value')] : [])] };
}

function tableLines(rows: readonly Row[], limit: number): string[] {
  const folder = sharedFolder(rows.map(({ input }) => input));
  const shown = rows.slice(0, limit).map((row) => ({ ...row, input: safe(row.input.slice(folder.length)) }));
  const title = folder ? `INPUT in ${safe(folder)}` : 'INPUT';
  const width = shown.reduce((most, { input }) => Math.max(most, input.length), title.length);
  return [
    paint('dim', `${title.padEnd(width)}  RESULT   DETAIL`),
    ...shown.map(({ input, state, causes: [first = '', ...others] }) => {
      const more = others.length > 0 ? ` (and ${others.length} more)` : '';
      return `${input.padEnd(width)}  ${paint(STATES[state], state.padEnd(7))}  ${clip(first, DETAIL_LENGTH)}${more}`.trimEnd();
    }),
    ...(rows.length > limit ? [`and ${rows.length - limit} more; --verbose lists them all`] : []),
  ];
}

/** The folders with which all the paths start, up to the last slash. */
function sharedFolder([first = '', ...others]: readonly string[]): string {
  const starts = [...first.matchAll(/[/\\]/g)].map(({ index }) => first.slice(0, index + 1));
  return starts.findLast((start) => others.every((path) => path.startsWith(start))) ?? '';
}
