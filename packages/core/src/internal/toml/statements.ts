// Where each header and pair lies in valid TOML. smol-toml gives no places, and a second parser would outweigh it.
import { parse } from 'smol-toml';
import type { Path } from '../../validators/index.ts';
import type { MemberNode, ValueNode } from '../files/edit-nodes.ts';
import type { Span } from '../files/spacing.ts';
import { isFields } from '../values/index.ts';

/** A header or a pair, from the start of its line to past the end of its last. */
export interface Statement extends Span {
  /** From the root, with the index of each item of a list of tables. */
  readonly path: Path;
  /** How many steps of `path` come from the header. */
  readonly depth: number;
  /** A header has none. */
  readonly value?: ValueNode;
}

const STRING = /"""(?:\\[\s\S]|[^\\])*?"{3,5}|'''[\s\S]*?'{3,5}|"(?:\\.|[^"\\\n])*"|'[^'\n]*'/.source;
const COMMENT = /#[^\r\n]*/.source;
const BETWEEN = new RegExp(`(?:[\\s,]+|${COMMENT})*`, 'y');
const KEYS = new RegExp(`(?:${STRING}|[\\w. \\t-]+)+`, 'y');
const PLAIN = new RegExp(`${STRING}|[^,\\]}#\\r\\n]*[^,\\]}#\\s]`, 'y');

export const commentsIn = (text: string): string[] =>
  (text.match(new RegExp(`${STRING}|${COMMENT}`, 'g')) ?? []).filter((token) => token.startsWith('#'));

export function statementsOf(text: string): Statement[] {
  let at = 0;
  const take = (pattern: RegExp): string => {
    pattern.lastIndex = at;
    const [found = ''] = pattern.exec(text) ?? [];
    at += found.length;
    return found;
  };
  const readKeys = (): string[] => {
    const keys = pathIn(parse(`${take(KEYS)}=0`));
    take(/=[ \t]*/y);
    return keys;
  };
  const readValue = (): ValueNode => {
    const start = at;
    const bracket = take(/[[{]/y);
    if (!bracket) return { start, end: start + take(PLAIN).length };
    const members: MemberNode[] = [];
    let isDotted = false;
    for (take(BETWEEN); !take(/[\]}]/y); take(BETWEEN)) {
      const from = at;
      const keys = bracket === '{' ? readKeys() : [];
      isDotted ||= keys.length > 1;
      const value = readValue();
      members.push({ start: from, end: at, key: keys[0], value });
    }
    return { start, end: at, members: isDotted ? undefined : members };
  };

  const statements: Statement[] = [];
  const lastItems = new Map<string, number>();
  let table: Path = [];
  for (take(BETWEEN); at < text.length; take(BETWEEN)) {
    const start = Math.max(text.lastIndexOf('\n', at) + 1, text.startsWith('\uFEFF') ? 1 : 0);
    const bracket = take(/\[\[?/y);
    const keys = readKeys();
    if (bracket) table = headerPath(keys, bracket === '[[', lastItems);
    const place = bracket ? { path: table } : { path: [...table, ...keys], value: readValue() };
    take(/[^\n]*\n?/y);
    statements.push({ start, end: at, depth: table.length, ...place });
  }
  return statements;
}

const pathIn = (value: unknown): string[] =>
  isFields(value) ? Object.entries(value).flatMap(([key, child]) => [key, ...pathIn(child)]) : [];

/** `lastItems` has the last index so far of each list of tables. */
function headerPath(keys: readonly string[], isItem: boolean, lastItems: Map<string, number>): Path {
  const path: (string | number)[] = [];
  for (const [index, key] of keys.entries()) {
    path.push(key);
    const id = JSON.stringify(path);
    if (isItem && index === keys.length - 1) lastItems.set(id, (lastItems.get(id) ?? -1) + 1);
    const last = lastItems.get(id);
    if (last !== undefined) path.push(last);
  }
  return path;
}
