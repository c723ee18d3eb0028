const LISTED_WORDS = 8;

/** `a, b and c`, with a count in place of all but the first few. */
export function listWords(words: readonly string[]): string {
  const more = words.length - LISTED_WORDS;
  const listed = more > 1 ? [...words.slice(0, LISTED_WORDS), `${more} more`] : words;
  return listed.length > 1 ? `${listed.slice(0, -1).join(', ')} and ${listed.at(-1)}` : listed.join('');
}

export const countOf = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
