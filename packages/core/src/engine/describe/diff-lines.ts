import type { Difference } from '../diff/difference.ts';
import { describeDifference } from './difference.ts';
import { type LineOptions, plain } from './style.ts';

/**
 * The lines that `agentfmt diff` prints. They are plain text, with credentials masked and control codes escaped. It throws nothing.
 *
 * @example
 * ```ts
 * import { diff, diffLines } from '@agentfmt/core';
 *
 * const differences = diff({ 'CLAUDE.md': 'Be brief.' }, { 'CLAUDE.md': 'Be kind.' });
 * console.log(diffLines(differences).join('\n'));
 * ```
 */
export function diffLines(differences: readonly Difference[], options: LineOptions = {}): string[] {
  const { style = plain } = options;
  return differences.map(describeDifference).flatMap(({ label, subject, summary, lines }) => {
    const head = `  ${style(label, label.padEnd(7))}  ${subject}`;
    if (summary !== undefined) return `${head}: ${summary}`;
    return [head, ...lines.map(({ tone, text }) => `    ${style(tone, text)}`)];
  });
}

/** Such as "1 added, 2 changed". */
export function countDifferences(differences: readonly Difference[]): string {
  const counts = ['added', 'removed', 'changed'].flatMap((kind) => {
    const { length } = differences.filter((difference) => difference.kind === kind);
    return length > 0 ? `${length} ${kind}` : [];
  });
  return counts.join(', ') || 'no differences';
}
