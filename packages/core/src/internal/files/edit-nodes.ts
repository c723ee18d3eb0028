// The smallest edit of a value in brackets, which JSON and TOML spell much alike.
import { equal, type Fields, isFields } from '../values/index.ts';
import { pairItems } from '../values/match.ts';
import { type Layout, type Span, spacingOf } from './spacing.ts';

/** A value's place in the text. One without `members` can only be replaced whole. */
export interface ValueNode extends Span {
  readonly members?: readonly MemberNode[] | undefined;
}

/** An item of a list, or a key with its value. */
export interface MemberNode extends Span {
  readonly key?: string | undefined;
  readonly value: ValueNode;
}

export interface Syntax extends Layout {
  /** Whether old keys follow the order of the new value too. */
  readonly reorder?: boolean | undefined;
  /** `indent` is that of the value's line, or undefined where it must stay on that line. */
  print(value: unknown, indent: string | undefined, old?: string): string;
  /** A key and what parts it from its value. `sibling` is the same text of an old key. */
  printKey(key: string, sibling?: string): string;
}

/** A member's new text, and its place among the old members unless it is new. */
interface Edited {
  readonly text: string;
  readonly index?: number | undefined;
}

/** The new text of a node. `indent` is that of the line on which it starts. */
export function editNode(
  syntax: Syntax,
  node: ValueNode,
  before: unknown,
  after: unknown,
  indent: string,
): string {
  const { text } = syntax;
  const old = text.slice(node.start, node.end);
  const isSame = syntax.reorder ? JSON.stringify(before) === JSON.stringify(after) : equal(before, after);
  if (isSame || isSameLeaf(before, after)) return old;
  const { members } = node;
  const isSameKind = Array.isArray(before) ? Array.isArray(after) : isFields(before) && isFields(after);
  if (!members || !isSameKind) return syntax.print(after, indent, old);
  const spacing = spacingOf(syntax, node, members, indent);
  const isBare = members.length === 0 || Object.keys(after as object).length === 0;
  if (isBare && !spacing.hasComments) return syntax.print(after, indent);

  const write = (value: unknown): string => syntax.print(value, spacing.isInline ? undefined : spacing.inner);
  const keyText = ({ start, value }: MemberNode): string => text.slice(start, value.start);
  const keep = (index: number, from: unknown, to: unknown): Edited => {
    const member = members[index] as MemberNode;
    return { index, text: keyText(member) + editNode(syntax, member.value, from, to, spacing.inner) };
  };
  let edited: Edited[];
  if (Array.isArray(before)) {
    const items = after as unknown[];
    edited = pairLists(before, items).map((index, place) =>
      index === undefined ? { text: write(items[place]) } : keep(index, before[index], items[place]),
    );
  } else {
    const [from, to] = [before as Fields, after as Fields];
    const last = members.at(-1);
    const sibling = last && keyText(last);
    edited = orderKeys(members, to, syntax.reorder).map(({ key, index }) =>
      index === undefined
        ? { text: syntax.printKey(key, sibling) + write(to[key]) }
        : keep(index, from[key], to[key]),
    );
  }
  return spacing.join(edited);
}

/** Unless they are to `reorder`, old keys keep their order, and a new key goes before the old one that follows it in `after`. */
function orderKeys(
  members: readonly MemberNode[],
  after: Fields,
  reorder = false,
): { key: string; index?: number | undefined }[] {
  const old = new Map(members.map(({ key }, index) => [key, index]));
  if (reorder) return Object.keys(after).map((key) => ({ key, index: old.get(key) }));
  const ahead = new Map<string, { key: string }[]>();
  let added: { key: string }[] = [];
  for (const key of Object.keys(after)) {
    if (!old.has(key)) added.push({ key });
    else {
      ahead.set(key, added);
      added = [];
    }
  }
  const kept = members.flatMap(({ key = '' }, index) => {
    const others = ahead.get(key);
    return others ? [...others, { key, index }] : [];
  });
  return [...kept, ...added];
}

/** TOML also has dates and `nan`, which `equal` does not know. */
const isSameLeaf = (left: unknown, right: unknown): boolean =>
  Object.is(left, right) ||
  (left instanceof Date && right instanceof Date && left.toISOString() === right.toISOString());

/** For each item of `after`, the index of the item of `before` that it continues, if any. */
export const pairLists = (before: readonly unknown[], after: readonly unknown[]): (number | undefined)[] =>
  pairItems(before.map(fingerprint), after.map(fingerprint));

/** The same for equal values, whatever the order of their keys. */
export const fingerprint = (value: unknown): string =>
  JSON.stringify(value, (_, child: unknown) =>
    isFields(child) ? Object.fromEntries(Object.entries(child).sort(([a], [b]) => (a < b ? -1 : 1))) : child,
  );
