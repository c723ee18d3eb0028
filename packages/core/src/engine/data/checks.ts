// Small checks, from which that of an agent in code is put together.
import { repeats } from '../../internal/issues/findings.ts';
import { issueAt, quote, suggest } from '../../internal/issues/index.ts';
import { type Fields, isFields } from '../../internal/values/index.ts';
import type { Issue, Path } from '../../validators/index.ts';

/** Gives the issues of one value. */
export type Check = (value: unknown, path: Path) => Issue[];

/** The value itself is not quoted, since it may be a credential. */
function kindOf(value: unknown): string {
  if (value === null || value === undefined) return String(value);
  if (typeof value === 'string') return value.trim() ? 'text' : 'blank text';
  return Array.isArray(value) ? 'a list' : typeof value === 'object' ? 'an object' : `a ${typeof value}`;
}

export const is =
  (accepts: (value: unknown) => boolean, expected: string): Check =>
  (value, path) =>
    accepts(value) ? [] : [issueAt('wrong-type', path, `expected ${expected}, found ${kindOf(value)}`)];

export const text = is((value) => typeof value === 'string', 'text');
export const id = is((value) => typeof value === 'string' && value.trim() !== '', 'text that is not blank');
export const flag = is((value) => typeof value === 'boolean', 'true or false');
export const fields = is(isFields, 'an object');
export const anything: Check = () => [];

/** For text of which not every value will do. */
export const textThat =
  (accepts: (value: string) => boolean, expected: string, values?: readonly string[]): Check =>
  (value, path) => {
    if (typeof value !== 'string') return text(value, path);
    if (accepts(value)) return [];
    const suggestion = values && suggest(value, values);
    const params = values && { values, ...(suggestion && { suggestion }) };
    return [issueAt('wrong-value', path, `expected ${expected}${advice(suggestion)}`, params)];
  };

const advice = (suggestion: string | undefined): string =>
  suggestion ? `; did you mean ${quote(suggestion)}?` : '';

export const matching = (pattern: RegExp, expected: string): Check =>
  textThat((value) => pattern.test(value), expected);
export const oneOf = (...words: readonly string[]): Check =>
  textThat((value) => words.includes(value), `one of ${words.map(quote).join(', ')}`, words);

export const list =
  (item: Check): Check =>
  (value, path) =>
    Array.isArray(value)
      ? value.flatMap((one, index) => item(one, [...path, index]))
      : [issueAt('wrong-type', path, `expected a list, found ${kindOf(value)}`)];

/** An object with any keys. */
export const record =
  (item: Check): Check =>
  (value, path) =>
    isFields(value)
      ? Object.entries(value).flatMap(([key, one]) => item(one, [...path, key]))
      : fields(value, path);

/** A key that is not listed is refused, since it may be a misspelt limit. `also` looks at a value whose keys are right. */
export function object(
  needed: Record<string, Check>,
  optional: Record<string, Check>,
  also?: (value: Fields) => string | false,
): Check {
  const checks = new Map(Object.entries({ ...optional, ...needed }));
  return (value, path) => {
    if (!isFields(value)) return fields(value, path);
    const issues = [...new Set([...Object.keys(needed), ...Object.keys(value)])].flatMap((key) => {
      const at = [...path, key];
      if (value[key] === undefined) return key in needed ? issueAt('required', at, 'is missing') : [];
      const near = checks.has(key) ? undefined : suggest(key, checks.keys());
      return (
        checks.get(key)?.(value[key], at) ??
        issueAt(
          'unknown-key',
          at,
          `there is no such field${advice(near)}`,
          near ? { suggestion: near } : undefined,
        )
      );
    });
    const problem = issues.length === 0 && also?.(value);
    return problem ? [issueAt('wrong-value', path, problem)] : issues;
  };
}

/** A list in which no two items have the same `key`. */
export const unique =
  (key: string, item: Check): Check =>
  (value, path) => {
    const issues = list(item)(value, path);
    const keys = issues.length > 0 ? [] : (value as Fields[]).map((one) => String(one[key]));
    const twice = Array.from(repeats(keys), ({ value, index }) =>
      issueAt('duplicate-id', [...path, index, key], `${quote(value)} is given twice`),
    );
    return [...issues, ...twice];
  };
