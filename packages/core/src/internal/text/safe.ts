/** Control codes, line separators, and the marks that reorder text. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Someone else's text as one line that a terminal shows and does not obey. */
export const safe = (text: string): string =>
  text.replace(UNSAFE, (character) => (/[\n\t]/.test(character) ? ' ' : escaped(character)));

/** Likewise, and cut where it would fill a screen. */
export const clip = (text: string, length = 200): string =>
  safe(text.length > length ? `${text.slice(0, length - 1)}…` : text);

/** Like `safe`, but lines and tabs stay. On JSON, it changes no value. */
export const safeLines = (text: string): string =>
  text.replace(UNSAFE, (character) => (/[\n\t]/.test(character) ? character : escaped(character)));
