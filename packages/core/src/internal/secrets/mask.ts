import { GUESSED } from './keys.ts';
import { locateSecrets, type Span } from './patterns.ts';

/** Enough to recognise a credential by, and no more than its public prefix. A guessed one has none. */
export const maskSpan = (text: string, { kind, start }: Span): string =>
  `${kind === GUESSED ? '' : text.slice(start, start + 4)}…`;

/** A long word at the cut of a `quote`. It could be a credential that is now too short to be known as one. */
const CUT_WORD = /([\w.-]{4})[\w.-]{12,56}(?="…)/g;

/** The text with each credential cut to its first four characters, for messages and logs. */
export function maskSecrets(text: string): string {
  let masked = '';
  let position = 0;
  for (const span of locateSecrets(text)) {
    masked += text.slice(position, span.start) + maskSpan(text, span);
    position = span.end;
  }
  masked += text.slice(position);
  return masked.includes('"…') ? masked.replace(CUT_WORD, '$1') : masked;
}
