import { isJsonObject } from './checks/json.ts';
import { countBytes, countCodePoints } from './checks/length.ts';
import { type IssueParams, quote } from './issue.ts';
import type { SpecCode } from './issue-code.ts';
import { below, note, type Place } from './place.ts';
import { suggest } from './suggest.ts';

// What a guard calls once a test has failed. Like the guard, each returns whether to go on.

type At = Place | undefined;
type Unit = NonNullable<IssueParams['unit']>;

/** Names a value without ever printing much of it. */
function show(value: unknown): string {
  if (value == null || typeof value === 'number' || typeof value === 'boolean') return `${value}`;
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'an array';
  if (isJsonObject(value)) return 'an object';
  return `a value of type ${Object.prototype.toString.call(value).slice(8, -1)}`;
}

/** @param wanted Words that follow "expected". */
export function expected(
  at: At,
  value: unknown,
  wanted: string,
  code: SpecCode = 'wrong-type',
  params?: IssueParams,
): boolean {
  if (!at) return false;
  // A field that is `undefined` is absent, but an item is not.
  const key = value === undefined && at.path.at(-1);
  if (typeof key !== 'string')
    return note(
      at,
      code,
      `expected ${wanted}, found ${show(value)}${didYouMean(params?.suggestion)}`,
      params,
    );
  // So that a huge object is quick to refuse.
  const mostKeys = 100;
  const misspelling = suggest(
    key,
    Object.keys(at.owner as object)
      .slice(0, mostKeys)
      .filter((other) => other !== key),
  );
  return note(
    at,
    'required',
    `is required${misspelling ? `; is ${quote(misspelling)} a misspelling of it?` : ''}`,
  );
}

function didYouMean(suggestion: string | undefined): string {
  return suggestion ? `; did you mean ${quote(suggestion)}?` : '';
}

export function notAnObject(at: At, value: unknown): boolean {
  return expected(at, value, 'an object');
}

/** An object lacks some of its `required` keys. A key that JSON would not see, such as a getter, is lacking. */
export function missingKeys(at: At, value: object, required: readonly string[]): boolean {
  if (!at) return false;
  const present = Object.keys(value);
  return required.every((key) => present.includes(key) || expected(below(at, value, key), undefined, ''));
}

export function unknownKey(at: At, known: readonly string[]): boolean {
  if (!at) return false;
  const suggestion = suggest(at.path.at(-1) as string, known);
  return note(
    at,
    'unknown-key',
    `is not a known field${didYouMean(suggestion)}`,
    suggestion ? { suggestion } : undefined,
  );
}

export function wrongValue(at: At, value: unknown, values: readonly unknown[]): boolean {
  if (!at) return false;
  const isChoice = values.length > 1;
  const wanted = (isChoice ? 'one of ' : '') + values.map(show).join(', ');
  const suggestion = isChoice && typeof value === 'string' && suggest(value, values.map(String));
  return expected(at, value, wanted, 'wrong-value', suggestion ? { values, suggestion } : { values });
}

function wrongCount(
  at: Place,
  actual: number,
  min: number,
  max: number,
  unit: Unit,
  words: string = unit,
): boolean {
  const isUnder = actual < min;
  const limit = isUnder ? min : max;
  const code = unit === 'items' ? (isUnder ? 'too-few' : 'too-many') : isUnder ? 'too-short' : 'too-long';
  const problem = `expected at ${isUnder ? 'least' : 'most'} ${limit} ${limit === 1 ? words.replace('s', '') : words}, found ${actual}`;
  return note(at, code, problem, { [isUnder ? 'min' : 'max']: limit, actual, unit });
}

export function wrongItemCount(at: At, items: readonly unknown[], min: number, max = Infinity): boolean {
  return !!at && wrongCount(at, items.length, min, max, 'items');
}

/** It is not a text, or has too few or too many code points. */
export function wrongCodePoints(at: At, value: unknown, min: number, max = Infinity): boolean {
  if (!at || typeof value !== 'string') return expected(at, value, 'a string');
  return wrongCount(at, countCodePoints(value), min, max, 'characters');
}

/** It is not a text, or has too few or too many bytes. */
export function wrongBytes(at: At, value: unknown, min: number, max = Infinity): boolean {
  if (!at || typeof value !== 'string') return expected(at, value, 'a string');
  return wrongCount(at, countBytes(value), min, max, 'bytes', 'bytes of UTF-8');
}

/** It is not the `wanted` kind of number, or is out of `range`. */
export function wrongNumber(at: At, value: unknown, wanted: string, range: IssueParams): boolean {
  const { min = -Infinity, max = Infinity, above = -Infinity } = range;
  if (typeof value !== 'number') return expected(at, value, wanted);
  const bound =
    value < min ? `at least ${min}` : value > max ? `at most ${max}` : value <= above && `more than ${above}`;
  return bound && Number.isFinite(value)
    ? expected(at, value, bound, 'out-of-range', { ...range, actual: value })
    : expected(at, value, wanted);
}
