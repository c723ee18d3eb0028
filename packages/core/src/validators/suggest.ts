/** No key or enum value is this long. */
const LONGEST_WORD = 64;

/** Whether so many edits turn one word into the other, where swapping two neighbours is one edit. */
function isWithin(edits: number, from: string, to: string): boolean {
  if (from === to || edits === 0) return from === to;
  let at = 0;
  while (from[at] === to[at]) at++;
  const after = (taken: number, given: number): boolean =>
    isWithin(edits - 1, from.slice(at + taken), to.slice(at + given));
  const isSwap = from[at] === to[at + 1] && from[at + 1] === to[at];
  return after(1, 1) || after(1, 0) || after(0, 1) || (isSwap && after(2, 2));
}

function plainWord(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, '');
}

/** The candidate that `word` is a likely slip for. Letter case, `-`, `_` and spaces make no difference. */
export function suggest<Candidate extends string>(
  word: string,
  candidates: Iterable<Candidate>,
): Candidate | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const typed = plainWord(word);
  const allowed = typed.length < 3 ? 0 : typed.length < 6 ? 1 : 2;
  const words = [...candidates];
  for (let edits = 0; edits <= allowed; edits++) {
    const meant = words.find((candidate) => isWithin(edits, typed, plainWord(candidate)));
    if (meant !== undefined) return meant;
  }
  return undefined;
}
