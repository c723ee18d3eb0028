import { createScanner, printParseErrorCode, visit } from 'jsonc-parser';
import { type Issue, type Path, ValidationError } from '../../validators/index.ts';
import { issueAt, quote } from '../issues/index.ts';
import { enforceLimit } from './limits.ts';

/** An issue with a text that cannot be parsed, so that no path leads to the place. Lines and columns count from 1. */
export interface SyntaxIssue extends Issue {
  readonly line: number;
  readonly column: number;
}

const CAUSES: Readonly<Record<string, string>> = {
  CloseBraceExpected: 'a closing } is missing',
  CloseBracketExpected: 'a closing ] is missing',
  ColonExpected: 'a colon is missing',
  CommaExpected: 'a comma is missing',
  EndOfFileExpected: 'there is more text after the value',
  InvalidCharacter: 'a string holds a tab or another control character',
  InvalidCommentToken: 'JSON has no comments',
  UnexpectedEndOfComment: 'a comment is not closed',
  InvalidEscapeCharacter: 'a backslash in a string must be doubled',
  InvalidSymbol: 'this is not a JSON value; keys and strings need straight double quotes',
  PropertyNameExpected: 'expected a key; is there a comma too many?',
  UnexpectedEndOfString: 'a string is not closed on its line',
  ValueExpected: 'expected a value; is there a comma too many?',
};

/** Strict JSON, as the real consumers read it. A repeated key is refused, since they differ on which one counts. */
export function parseJson(text: string, path: Path = []): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (cause) {
    throw new ValidationError([
      findFault(text, path) ?? issueAt('syntax', path, `broken JSON: ${(cause as Error).name}`),
    ]);
  }
  // Counting what looks like a key is quick, and can only overshoot.
  const fault = countKeys(value, path) < (text.match(/[^\\]"\s*:/g)?.length ?? 0) && findFault(text, path);
  if (fault) throw new ValidationError([fault]);
  return value;
}

/** JSON that may have comments and trailing commas. A file with nothing else in it is an empty object. */
export function parseJsonc(text: string, path: Path = []): unknown {
  const json = withoutComments(text);
  return json.trim() ? parseJson(json, path) : {};
}

const STRING = /"(?:[^"\\\n]|\\.)*"?/.source;
const COMMENT = new RegExp(`(${STRING})|^\uFEFF|//[^\\r\\n]*|/\\*[^]*?(?:\\*/|($))`, 'g');
const LAST_COMMA = new RegExp(`(${STRING}|[[{,]\\s*,)|,(?=\\s*[\\]}])`, 'g');

/** Spaces take the place of comments and trailing commas, so all else keeps its line and column. */
export const withoutComments = (text: string): string =>
  text
    .replace(COMMENT, (found, string, unclosed) =>
      (string ?? unclosed) === undefined ? found.replace(/[^\r\n]/g, ' ') : found,
    )
    .replace(LAST_COMMA, (_, other) => other ?? ' ');

/** The text up to the end of its first complete object or array, or all of it where there is none. */
export function firstValue(text: string): string {
  const scanner = createScanner(text, true);
  let depth = 0;
  do {
    scanner.scan();
    const token = text.charAt(scanner.getTokenOffset());
    if (token === '') return text;
    if (token === '{' || token === '[') depth++;
    if (token === '}' || token === ']') depth--;
    if (depth === 0) return /[}\]]/.test(token) ? text.slice(0, scanner.getPosition()) : text;
  } while (depth > 0);
  return text;
}

/** Counts the keys at every level, and refuses a value that is nested past the limit. */
export function countKeys(value: unknown, path: Path = [], depth = 1): number {
  if (typeof value !== 'object' || value === null) return 0;
  enforceLimit('nesting', depth, path);
  const children = Array.isArray(value) ? value : Object.values(value);
  let count = children === value ? 0 : children.length;
  for (const child of children) count += countKeys(child, path, depth + 1);
  return count;
}

function findFault(text: string, path: Path): SyntaxIssue | undefined {
  let fault: SyntaxIssue | undefined;
  const scopes: Set<string>[] = [];
  const found = (cause: string, line: number, column: number): never => {
    const problem = `broken JSON at line ${line + 1}, column ${column + 1}: ${cause}`;
    fault = { ...issueAt('syntax', path, problem), line: line + 1, column: column + 1 };
    throw fault;
  };
  const enter = (): void => enforceLimit('nesting', scopes.push(new Set()), path);
  try {
    visit(
      text,
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: () => scopes.pop(),
        onArrayEnd: () => scopes.pop(),
        onObjectProperty(key, _offset, _length, line, column) {
          if (scopes.at(-1)?.has(key)) found(`the key ${quote(key)} is given twice`, line, column);
          scopes.at(-1)?.add(key);
        },
        onError(code, offset, _length, line, column) {
          const cause = CAUSES[printParseErrorCode(code)] ?? 'this is not a JSON value';
          found(offset < text.length ? cause : 'the text ends too early', line, column);
        },
      },
      { disallowComments: true },
    );
  } catch (thrown) {
    // Throwing is the only way to stop the visitor at the first fault.
    if (thrown !== fault) throw thrown;
  }
  return fault;
}

/** As Houston writes its files. */
export const printJson = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;
