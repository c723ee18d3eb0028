/** No key or enum value is this long, and comparing takes quadratic time. */
const LONGEST_WORD = 64;

/** Edits from one word to the other, where swapping two neighbours is one edit. */
function distance(from: string, to: string): number {
  let twoAbove: number[] = [];
  let above: number[] = [];
  for (let row = 0; row <= from.length; row++) {
    const cells = [row];
    for (let column = 1; column <= to.length; column++) {
      const swapped = from[row - 1] === to[column - 2] && from[row - 2] === to[column - 1];
      cells[column] = Math.min(
        (cells[column - 1] ?? LONGEST_WORD) + 1,
        (above[column] ?? LONGEST_WORD) + 1,
        (above[column - 1] ?? LONGEST_WORD) + (from[row - 1] === to[column - 1] ? 0 : 1),
        swapped ? (twoAbove[column - 2] ?? LONGEST_WORD) + 1 : LONGEST_WORD,
      );
    }
    twoAbove = above;
    above = cells;
  }
  return above[to.length] ?? LONGEST_WORD;
}

function fold(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, '');
}

/** The candidate that `word` is a likely slip for. Letter case, `-`, `_` and spaces make no difference. */
export function suggest<Candidate extends string>(
  word: string,
  candidates: Iterable<Candidate>,
): Candidate | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const typed = fold(word);
  let allowed = typed.length < 3 ? 0 : typed.length < 6 ? 1 : 2;
  let best: Candidate | undefined;
  for (const candidate of candidates) {
    const meant = fold(candidate);
    if (Math.abs(meant.length - typed.length) > allowed) continue;
    const edits = distance(typed, meant);
    if (edits > allowed) continue;
    best = candidate;
    allowed = edits - 1;
  }
  return best;
}
