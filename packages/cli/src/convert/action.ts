import type { Issue, ReportEntry } from '@agentfmt/core';
import { conversionOptions } from '../shared/conversion-options.ts';
import { convertInput } from '../shared/convert-input.ts';
import { deliver } from '../shared/deliver.ts';
import { destinations } from '../shared/destinations.ts';
import { EXIT_FAILURE, UsageError } from '../shared/exit.ts';
import { expandInputs } from '../shared/expand.ts';
import { failureLines } from '../shared/failure.ts';
import { labelOf } from '../shared/inputs.ts';
import { issuesOf } from '../shared/issues.ts';
import { demandPrintable, outputAsJson, printOutput } from '../shared/output.ts';
import { countEntries, reportLines } from '../shared/report.ts';
import { paint, plural, printJson, safe, showProgress, tell } from '../shared/terminal.ts';
import type { ConvertFlags } from './command.ts';

interface Result {
  readonly input: string;
  readonly ok: boolean;
  /** Where the output was written. */
  readonly path?: string | undefined;
  readonly output?: unknown;
  readonly report?: readonly ReportEntry[];
  readonly issues?: readonly Issue[];
}

export async function convertInputs(paths: readonly string[], flags: ConvertFlags): Promise<void> {
  const { inputs, isBatch } = expandInputs(paths);
  const { to, json } = flags;
  const out = flags.out === '-' ? undefined : flags.out;
  if (isBatch && flags.base !== undefined) throw new UsageError('--base goes with one input');
  if (out === undefined && !json) {
    if (isBatch)
      throw new UsageError(
        `there are ${plural(inputs.length, 'input')}, so add --out FOLDER, or --json for a preview`,
      );
    demandPrintable(to);
  }
  const options = conversionOptions(to, flags);
  const targets = out === undefined ? [] : destinations(inputs, out, to, isBatch);

  const results: Result[] = [];
  for (const [index, input] of inputs.entries()) {
    if (isBatch) showProgress(`[${index + 1}/${inputs.length}] ${input}`);
    const path = targets[index];
    try {
      const { output, report, from } = await deliver(path, options, flags, (given) =>
        convertInput(input, given),
      );
      results.push({ input, ok: true, ...(json && { path, output: outputAsJson(to, output), report }) });
      if (json) continue;
      if (path === undefined) printOutput(output);
      const route = `${safe(labelOf(input))} (${from}) → ${path === undefined ? to : `${safe(path)} (${to})`}`;
      tell(`${paint('bold', route)}: ${countEntries(report)}`, ...reportLines(report));
    } catch (error) {
      results.push({ input, ok: false, issues: issuesOf(error) });
      if (!json) tell(...failureLines(input, error));
    }
  }

  showProgress('');
  const failed = results.filter(({ ok }) => !ok).length;
  if (json) printJson({ results });
  else if (isBatch)
    tell(
      '',
      `${results.length - failed} of ${plural(results.length, 'input')} converted${failed > 0 ? `, ${paint('red', `${failed} failed`)}` : ''}`,
    );
  if (failed > 0) process.exitCode = EXIT_FAILURE;
}
