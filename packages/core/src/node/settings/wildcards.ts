// How two of OpenCode's patterns relate. In doubt they overlap, and neither covers the other.
import { matchesWildcard } from '../../kit/index.ts';

/** `git *` also matches a bare `git`. */
const formsOf = (pattern: string): string[] =>
  pattern.endsWith(' *') ? [pattern, pattern.slice(0, -2)] : [pattern];

/** Whether `wide` matches all that `narrow` does. */
export const covers = (wide: string, narrow: string): boolean =>
  formsOf(narrow).every((form) => formsOf(wide).some((each) => matchesWildcard(each, form)));

/** Whether some text may match both. */
export const overlaps = (left: string, right: string): boolean =>
  formsOf(left).some((one) => formsOf(right).some((other) => meet(one, other)));

function meet(left: string, right: string): boolean {
  const [a = [], b = []] = [left, right].map((pattern) => pattern.split(/[*?]/));
  if (a.length === 1) return matchesWildcard(b.join('*'), left);
  if (b.length === 1) return matchesWildcard(a.join('*'), right);
  // Whatever lies between the first and the last wildcard, one text can hold it all.
  const [startA = '', startB = '', endA = '', endB = ''] = [a[0], b[0], a.at(-1), b.at(-1)];
  return (
    (startA.startsWith(startB) || startB.startsWith(startA)) && (endA.endsWith(endB) || endB.endsWith(endA))
  );
}
