import { type Path, ValidationError } from '../../validators/index.ts';
import { editNode, fingerprint, pairLists, type Syntax } from '../files/edit-nodes.ts';
import type { Span } from '../files/spacing.ts';
import { issueAt } from '../issues/index.ts';
import { type Fields, groupBy, isFields, valueAt } from '../values/index.ts';
import { parseToml } from './parse.ts';
import {
  isTableList,
  printInline,
  printKeys,
  printPair,
  printTables,
  printValue,
  takesHeader,
} from './print.ts';
import { commentsIn, type Statement, statementsOf } from './statements.ts';

interface Change extends Span {
  readonly text: string;
  /** Tables that are new. They follow the pairs that are added at the same place. */
  readonly isTable?: boolean;
}

/**
 * The smallest edit that makes TOML `text` parse to `after`. Every comment stays, even that of a value which goes.
 * An empty `text` gives a fresh file. TOML has no null, so a key with that value is left out.
 * @throws ValidationError where `text` is damaged.
 */
export function editToml(text: string, after: Fields): string {
  const [before, wanted] = [parseToml(text), withoutNulls(after) as Fields];
  if (/\\ud[89a-f]/.test(JSON.stringify(wanted).replaceAll('\\\\', '')))
    throw new ValidationError([
      issueAt('encoding', [], 'a text has half of a surrogate pair, which TOML cannot hold; remove it'),
    ]);
  const lineEnd = text.includes('\r\n') ? '\r\n' : '\n';
  const whole = /^\uFEFF?$|\n$/.test(text) ? text : text + lineEnd;
  const withLineEnds = (lines: string): string => lines.replace(/\r?\n/g, lineEnd);
  const syntax: Syntax = {
    text: whole,
    lineEnd,
    unit: '  ',
    print: (value, indent, old) =>
      indent === undefined ? printInline(value) : withLineEnds(printValue(value, old)),
    printKey: (key) => `${printKeys([key])} = `,
  };

  const kept: Statement[] = [];
  const changes = statementsOf(whole).map((statement): Change => {
    const { start, end, value } = statement;
    const path = follow(statement, before, wanted);
    const old = whole.slice(start, end);
    if (!path) return { start, end, text: withLineEnds(lostComments(old, '')) };
    kept.push({ ...statement, path });
    if (!value) return { start, end, text: old };
    const edited = editNode(syntax, value, valueAt(before, statement.path), valueAt(wanted, path), '');
    const line = whole.slice(start, value.start) + edited + whole.slice(value.end, end);
    return { start, end, text: withLineEnds(lostComments(old, line)) + line };
  });
  const added = additions(whole, kept, [], wanted).map((each) => ({
    ...each,
    text: withLineEnds(each.text),
  }));
  const edited = apply(whole, [...changes, ...added]);
  if (fingerprint(parseToml(edited)) !== fingerprint(wanted))
    throw new Error('A TOML edit changed other values.');
  // A file that had no last line end gets none.
  return edited === whole ? text : whole === text ? edited : edited.replace(/\r?\n$/, '');
}

function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isFields(value)) return value;
  const entries = Object.entries(value).filter(([, child]) => child !== undefined && child !== null);
  return Object.fromEntries(entries.map(([key, child]) => [key, withoutNulls(child)]));
}

/** The comments that an edit takes away, each on a line of its own. */
function lostComments(old: string, edited: string): string {
  if (old === edited) return '';
  const left = groupBy(commentsIn(edited), String);
  return commentsIn(old)
    .flatMap((comment) => (left.get(comment)?.pop() ? [] : `${comment}\n`))
    .join('');
}

/** A statement's path in `after`, unless it has no place there. */
function follow({ path, value }: Statement, before: Fields, after: Fields): Path | undefined {
  const moved: (string | number)[] = [];
  for (const [depth, key] of path.entries()) {
    const parent = valueAt(after, moved);
    if (typeof key === 'string' ? !isFields(parent) : !isTableList(parent)) return undefined;
    const old = valueAt(before, path.slice(0, depth));
    moved.push(typeof key === 'string' ? key : newIndex(old as Fields[], parent as Fields[], key));
  }
  const found = valueAt(after, moved);
  return (value ? found !== undefined : isFields(found)) ? moved : undefined;
}

/** Tables stay in their order and new ones come last, so after any other change they are paired by place. */
function newIndex(before: readonly Fields[], after: readonly Fields[], index: number): number {
  const pairs = pairLists(before, after).map((old) => old ?? before.length);
  const isInOrder = pairs.every((old, place) => old >= (pairs[place - 1] ?? 0));
  return isInOrder ? pairs.indexOf(index) : index;
}

/** What the table or list at `path` has, and none of the `statements` under that path gives. */
function additions(text: string, statements: readonly Statement[], path: Path, value: unknown): Change[] {
  const { length } = path;
  if (statements.some((each) => each.value && each.path.length === length)) return [];
  const byKey = groupBy(statements, (each) => each.path[length]);
  const entries = Array.isArray(value) ? [...value.entries()] : Object.entries(value as Fields);
  const deeper = entries.flatMap(([key, child]) => {
    const below = byKey.get(key);
    return below ? additions(text, below, [...path, key], child) : [];
  });
  const fresh = entries.filter(([key]) => !byKey.has(key));
  const insert = (at: number, lines: string[], isTable = false): Change[] =>
    lines.length > 0 ? [{ start: at, end: at, text: lines.join(''), isTable }] : [];

  // Its header, its last pair, or the last dotted key that leads through it.
  const home = statements.findLast(({ depth }) => depth <= length);
  const isDotted = home !== undefined && home.depth < length;
  const pairs = fresh.filter(([, child]) => isDotted || !takesHeader(child));
  const tables = fresh.flatMap(([key, child]) =>
    isDotted || !takesHeader(child) ? [] : printTables([...path, key], child),
  );
  const lines = pairs.map(([key, child]) => printPair([...path.slice(home?.depth ?? length), key], child));
  const end = (length > 0 && statements.at(-1)?.end) || text.length;
  if (home) return [...deeper, ...insert(home.end, lines), ...insert(end, tables, true)];
  if (length > 0) {
    const header = lines.length > 0 ? [`\n[${printKeys(path)}]\n`] : [];
    return [...deeper, ...insert(end, [...header, ...lines, ...tables], true)];
  }
  // Below the file's opening comments, but not between a header and the comments on it.
  const top = /^\uFEFF?(?:(?:#.*\r?\n)+(?=\r?\n|$))?/.exec(text)?.[0].length ?? 0;
  const blank = lines.length > 0 && /\S/.test(text.charAt(top)) ? ['\n'] : [];
  return [...deeper, ...insert(top, [...lines, ...blank]), ...insert(end, tables, true)];
}

function apply(text: string, changes: Change[]): string {
  changes.sort((a, b) => a.start - b.start || a.end - b.end || Number(a.isTable) - Number(b.isTable));
  let [edited, at] = ['', 0];
  for (const change of changes) {
    edited += text.slice(at, change.start);
    const isRemoved = change.text === '' && /^\s*\[/.test(text.slice(change.start, change.end));
    // A header comes and goes with the blank line above it, and needs no second one.
    if (isRemoved) edited = edited.replace(/(?<=\n)\r?\n$/, '');
    edited += change.isTable && /\n\r?\n$/.test(edited.slice(-3)) ? change.text.trimStart() : change.text;
    at = change.end;
  }
  edited += text.slice(at);
  return /^\r?\n/.test(text) ? edited : edited.replace(/^\r?\n/, '');
}
