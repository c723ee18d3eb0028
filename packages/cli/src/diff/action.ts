import { resolve } from 'node:path';
import { type Difference, diff, type ReadOptions, readAgent, ValidationError } from '@agentfmt/core';
import { countDifferences, diffLines, maskedDifferences } from '../shared/diff-lines.ts';
import { EXIT_FAILURE, UsageError } from '../shared/exit.ts';
import { failureLines } from '../shared/failure.ts';
import { labelOf, loadInput, STDIN } from '../shared/inputs.ts';
import { issuesOf } from '../shared/issues.ts';
import { paint, print, printJson, safe, tell } from '../shared/terminal.ts';
import type { DiffFlags } from './flags.ts';

type Side = { readonly input: string } & (
  | { readonly content: unknown; readonly options: ReadOptions<never>; readonly format: string }
  | { readonly error: ValidationError }
);

/** Each side is read alone first, so that an error names the right one. */
async function readSide(input: string): Promise<Side> {
  try {
    const { content, name } = await loadInput(input);
    const options = { name, path: input === STDIN ? undefined : resolve(input) };
    return { input, content, options, format: readAgent(content, options).format };
  } catch (error) {
    if (error instanceof ValidationError) return { input, error };
    throw error;
  }
}

const sideAsJson = ({ input, ...side }: Side): object =>
  'error' in side ? { input, issues: issuesOf(side.error) } : { input, format: side.format };

export async function diffInputs(beforePath: string, afterPath: string, { json }: DiffFlags): Promise<void> {
  if (beforePath === STDIN && afterPath === STDIN)
    throw new UsageError('only one side can be standard input');
  const [before, after] = [await readSide(beforePath), await readSide(afterPath)];
  const differences: Difference[] | undefined =
    'error' in before || 'error' in after
      ? undefined
      : diff(before.content, after.content, { before: before.options, after: after.options });
  if (differences?.length !== 0) process.exitCode = EXIT_FAILURE;

  if (json) {
    const sides = { before: sideAsJson(before), after: sideAsJson(after) };
    printJson({ ...sides, differences: differences && maskedDifferences(differences) });
  } else if (differences) {
    const route = safe(`${labelOf(beforePath)} → ${labelOf(afterPath)}`);
    const headline = `${paint('bold', route, process.stdout)}: ${countDifferences(differences)}`;
    print([headline, ...diffLines(differences, process.stdout)].join('\n'));
  } else
    for (const side of [before, after]) if ('error' in side) tell(...failureLines(side.input, side.error));
}
