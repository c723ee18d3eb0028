import { resolve } from 'node:path';
import { type Difference, maskDifference, type ReadOptions, ValidationError } from '@agentfmt/core';
import { currentConverter } from '@agentfmt/core/node';
import { countDifferences, diffLines } from '../shared/diff-lines.ts';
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

async function loadSide(input: string): Promise<Side> {
  try {
    const { content, name } = await loadInput(input);
    const options = { name, path: input === STDIN ? undefined : resolve(input) };
    return { input, content, options, format: currentConverter().detectFormat(content, options) };
  } catch (error) {
    if (error instanceof ValidationError) return { input, error };
    throw error;
  }
}

function readAlone(side: Side): Side {
  try {
    if (!('error' in side)) currentConverter().readAgent(side.content, side.options);
    return side;
  } catch (error) {
    if (error instanceof ValidationError) return { input: side.input, error };
    throw error;
  }
}

/** Where the two cannot be compared, each is read alone, so that an error names the right one. */
function compare(before: Side, after: Side): { before: Side; after: Side; differences?: Difference[] } {
  try {
    if (!('error' in before || 'error' in after)) {
      const options = { before: before.options, after: after.options };
      return { before, after, differences: currentConverter().diff(before.content, after.content, options) };
    }
  } catch (error) {
    const sides = { before: readAlone(before), after: readAlone(after) };
    if ('error' in sides.before || 'error' in sides.after) return sides;
    throw error;
  }
  return { before: readAlone(before), after: readAlone(after) };
}

const sideAsJson = ({ input, ...side }: Side): object =>
  'error' in side ? { input, issues: issuesOf(side.error) } : { input, format: side.format };

export async function diffInputs(beforePath: string, afterPath: string, { json }: DiffFlags): Promise<void> {
  if (beforePath === STDIN && afterPath === STDIN)
    throw new UsageError('only one side can be standard input');
  const { before, after, differences } = compare(await loadSide(beforePath), await loadSide(afterPath));
  if (differences?.length !== 0) process.exitCode = EXIT_FAILURE;

  if (json) {
    const sides = { before: sideAsJson(before), after: sideAsJson(after) };
    printJson({ ...sides, differences: differences?.map(maskDifference) });
  } else if (differences) {
    const route = safe(`${labelOf(beforePath)} → ${labelOf(afterPath)}`);
    const headline = `${paint('bold', route, process.stdout)}: ${countDifferences(differences)}`;
    print([headline, ...diffLines(differences, process.stdout)].join('\n'));
  } else
    for (const side of [before, after]) if ('error' in side) tell(...failureLines(side.input, side.error));
}
