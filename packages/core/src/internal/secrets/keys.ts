// The credentials that may well be real. The scan before an upload is stricter, since the store refuses placeholders too.
import { locateSecrets, type Span } from './patterns.ts';

/** The kind of a key that only its surroundings give away. It may be one that is meant to be public. */
export const GUESSED = 'Key or password';

/** The last two start the claims of the JWT, and the UUID, that most guides copy. */
const SAMPLE =
  /example|(?<![a-z])your|placeholder|dummy|\bfake\b|sample|redacted|changeme|x{6}|0{10}|eyJzdWIiOiIxMjM0NTY3ODkw|550e8400-e29b/i;

/** One part of a name such as `ACCESS_TOKEN_2` or `accessToken`. */
const WORD = /^([A-Z]{1,15}|[A-Z]?[a-z]{2,15}(?:[A-Z][a-z]{2,15}){0,4}|[a-z])?\d{0,4}$/;

/** A full line of a private key, which follows its header within a few lines. */
const KEY_LINE = /[A-Za-z\d+/]{60}/;
const KEY_LINE_WITHIN = 300;

/** The value of a setting with a telling name, or the password in a URL. */
const SETTING =
  /(?:key|secret|token|passw(?:or)?d)(?<=(?:api|access|secret|private)[_-]?key|secret|token|passw(?:or)?d)["']?[ \t]{0,9}[:=][ \t]{0,9}["']?([\w+/=-]{20,200})(?![\w+/=(-]|\.[\w.])|:\/\/[\w.-]{0,60}:([\w+=%!-]{12,200})@/dgi;

/** The rest of a line on which someone told the usual scanners that it holds no real key. */
const ALLOWED = /^[^\n]*(gitleaks:allow|pragma: allowlist secret)/;
const LINE_LENGTH = 200;

function isPlaceholder(text: string, { kind, start, end }: Span): boolean {
  if (ALLOWED.test(text.slice(end, end + LINE_LENGTH))) return true;
  if (kind === 'Private key block') return !KEY_LINE.test(text.slice(start, start + KEY_LINE_WITHIN));
  const value = text.slice(start, end);
  const isCutShort = /^(\.{3}|…)/.test(text.slice(end, end + 3)) || value.endsWith('...');
  return isCutShort || SAMPLE.test(value) || value.split(/[^A-Za-z\d]+/).every((part) => WORD.test(part));
}

/** Letters and digits take turns in a key, and people who make one up count or spell the alphabet. */
const looksRandom = (value: string): boolean =>
  (value.match(/[a-z]\d|\d[a-z]/gi)?.length ?? 0) >= 2 && !/abcde|12345|abc123|a1b2c3/i.test(value);

/** Those of a known form. */
export const locateKnownKeys = (text: string): Span[] =>
  locateSecrets(text).filter((span) => !isPlaceholder(text, span));

/** Those, and the guessed ones, in order. */
export function locateKeys(text: string): Span[] {
  const guessed = Array.from(text.matchAll(SETTING)).flatMap(({ indices }): Span | [] => {
    const [start = 0, end = 0] = indices?.[1] ?? indices?.[2] ?? [];
    const [value, span] = [text.slice(start, end), { kind: GUESSED, start, end }];
    return looksRandom(value) && locateSecrets(value).length === 0 && !isPlaceholder(text, span) ? span : [];
  });
  return [...locateKnownKeys(text), ...guessed].sort((a, b) => a.start - b.start);
}
