import { stringify } from 'smol-toml';
import type { Path } from '../../validators/index.ts';
import { type Fields, isFields } from '../values/index.ts';

const printPlain = (value: unknown): string => stringify({ v: value }).slice('v = '.length).trimEnd();

/** Dotted. A header names no index, since it stands for the last item of a list. */
export const printKeys = (path: Path): string =>
  path
    .flatMap((key) => (typeof key === 'number' ? [] : /^[\w-]+$/.test(key) ? key : printPlain(key)))
    .join('.');

export function printInline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(printInline).join(', ')}]`;
  if (!isFields(value)) return printPlain(value);
  const pairs = Object.entries(value).map(([key, child]) => `${printKeys([key])} = ${printInline(child)}`);
  return pairs.length > 0 ? `{ ${pairs.join(', ')} }` : '{}';
}

/** The library puts every text on one line, and instructions are for people to read. `old` is how it was written. */
export function printValue(value: unknown, old = ''): string {
  const line = printInline(value);
  if (typeof value !== 'string' || !value.includes('\n')) return line;
  if (old.startsWith("'''") && !/'''|[^\P{Cc}\n\t]/u.test(value)) return `'''\n${value}'''`;
  const text = line
    .slice(1, -1)
    .replace(/\\./g, (pair) => ({ '\\n': '\n', '\\t': '\t', '\\"': '"' })[pair] ?? pair);
  return `"""\n${text.replaceAll('"""', '""\\"')}"""`;
}

export const printPair = (keys: Path, value: unknown): string =>
  `${printKeys(keys)} = ${printValue(value)}\n`;

export const isTableList = (value: unknown): value is Fields[] =>
  Array.isArray(value) && value.length > 0 && value.every(isFields);

/** Whether a value is best written under a header of its own. */
export const takesHeader = (value: unknown): boolean => isFields(value) || isTableList(value);

/** A table or a list of tables, with a blank line before each header. */
export function printTables(path: Path, value: unknown): string {
  if (isTableList(value)) return value.map((item, index) => printTables([...path, index], item)).join('');
  const entries = Object.entries(value as Fields);
  const pairs = entries.flatMap(([key, child]) => (takesHeader(child) ? [] : printPair([key], child)));
  const tables = entries.flatMap(([key, child]) =>
    takesHeader(child) ? printTables([...path, key], child) : [],
  );
  const isItem = typeof path.at(-1) === 'number';
  const header = isItem ? `\n[[${printKeys(path)}]]\n` : `\n[${printKeys(path)}]\n`;
  const isImplied = !isItem && pairs.length === 0 && tables.length > 0;
  return [isImplied ? '' : header, ...pairs, ...tables].join('');
}
