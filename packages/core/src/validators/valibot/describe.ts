import type { BaseIssue } from 'valibot';
import { isJsonObject } from '../checks/json.ts';
import { quote, type SpecCode } from '../issue.ts';
import { suggest } from '../suggest.ts';

export type ValibotIssue = BaseIssue<unknown>;

/** valibot writes what it expects as `Array` or `(number | string)`. */
const TYPE_SYNTAX = /[(|)]|string|number|boolean|Array|Object/g;
const TYPE_WORDS: Record<string, string> = {
  '|': 'or',
  string: 'a string',
  number: 'a number',
  boolean: 'true or false',
  Array: 'an array',
  Object: 'an object',
};

/** Names a value without ever printing much of it. */
function show(value: unknown): string {
  if (typeof value === 'string') return quote(value);
  if (Array.isArray(value)) return 'an array';
  if (isJsonObject(value)) return 'an object';
  if (value == null || typeof value === 'number' || typeof value === 'boolean') return String(value);
  return `a value of type ${Object.prototype.toString.call(value).slice(8, -1)}`;
}

function didYouMean(meant: unknown): string {
  return typeof meant === 'string' ? `; did you mean ${quote(meant)}?` : '';
}

/** A valibot issue as our code for it, and the problem in words. */
export function describe(issue: ValibotIssue): [code: SpecCode, problem: string] {
  const { type, input, expected, received, requirement } = issue;
  const wanted = (what: unknown, found = show(input)): string => `expected ${what}, found ${found}`;
  switch (type) {
    case 'required':
      return [
        'required',
        `is required${requirement ? `; is ${show(requirement)} a misspelling of it?` : ''}`,
      ];
    case 'unknown_key':
      return ['unknown-key', `is not a known field${didYouMean(requirement)}`];
    case 'literal':
      return ['wrong-value', wanted(expected)];
    case 'picklist': {
      const values = requirement as unknown[];
      const meant = typeof input === 'string' && suggest(input, values.map(String));
      return ['wrong-value', wanted(`one of ${values.map(show).join(', ')}`) + didYouMean(meant)];
    }
    case 'min_text':
      return ['too-short', wanted(`at least ${expected}`, received)];
    case 'max_text':
      return ['too-long', wanted(`at most ${expected}`, received)];
    case 'min_length':
      return ['too-few', wanted(`at least ${requirement} items`, received)];
    case 'max_length':
      return ['too-many', wanted(`at most ${requirement} items`, received)];
    case 'min_value':
      return ['out-of-range', wanted(`at least ${requirement}`)];
    case 'max_value':
      return ['out-of-range', wanted(`at most ${requirement}`)];
    case 'gt_value':
      return ['out-of-range', wanted(`more than ${requirement}`)];
    case 'regex':
      return [
        'pattern',
        wanted(`text that matches ${(requirement as RegExp).source.replaceAll('\\/', '/')}`),
      ];
    case 'format':
      return ['format', wanted(expected)];
    case 'integer':
      return ['wrong-type', wanted('a whole number')];
    case 'finite':
      return ['wrong-type', wanted('a finite number')];
    default:
      return ['wrong-type', wanted(expected?.replace(TYPE_SYNTAX, (part) => TYPE_WORDS[part] ?? ''))];
  }
}
