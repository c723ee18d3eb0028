import { type Difference, describeDifference, diffLines as plainLines } from '@agentfmt/core';
import { styleFor } from './terminal.ts';

export { countDifferences } from '@agentfmt/core';

/** Core's lines, in colour where `stream` wants it. */
export const diffLines = (
  differences: readonly Difference[],
  stream: NodeJS.WriteStream = process.stderr,
): string[] => plainLines(differences, { style: styleFor(stream) });

/** The changed lines of one file, indented. */
export const fileLines = (file: Pick<Difference, 'before' | 'after' | 'lines'>): string[] =>
  describeDifference({ ...file, kind: 'changed', path: [] }).lines.map(
    ({ tone, text }) => `    ${styleFor(process.stderr)(tone, text)}`,
  );
