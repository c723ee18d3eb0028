import type { JsonType } from '../../packages/core/src/validators/shape.ts';
import type { TextFormat } from './model.ts';

/** What the specs' patterns ask for, by their source. People see these words, never the pattern. */
const PATTERNS = new Map([
  ['^[a-z0-9][a-z0-9-]{0,63}$', '1 to 64 lower-case letters, digits or hyphens, with no hyphen first'],
  ['^[A-Z0-9_]{1,64}$', '1 to 64 capital letters, digits or underscores'],
  ['^https:\\/\\/', 'an address that starts with https://'],
]);

export const UNWORDED_PATTERN = 'text in another form';

/** Words that follow "expected". A test fails if one of our specs has a pattern with none. */
export function patternWords(pattern: RegExp): string {
  return PATTERNS.get(pattern.source) ?? UNWORDED_PATTERN;
}

const A_DATE_TIME = 'a date and time such as 2026-01-31T09:30:00Z';

export const formatWords: Record<TextFormat, string> = {
  dateTime: A_DATE_TIME,
  lexiconDateTime: A_DATE_TIME,
  uri: 'a URI such as https://example.com, with spaces and non-ASCII escaped',
  lexiconUri: 'a URI such as https://example.com, without spaces, up to 8 KB',
};

export const typeWords: Record<JsonType, string> = {
  string: 'a string',
  number: 'a number',
  integer: 'a whole number',
  boolean: 'true or false',
  null: 'null',
  array: 'an array',
  object: 'an object',
};
