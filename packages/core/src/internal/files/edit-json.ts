import { type Node, parseTree } from 'jsonc-parser';
import { equal, type Fields, isFields } from '../values/index.ts';
import { pairItems } from '../values/match.ts';

interface Style {
  readonly text: string;
  /** One level of indentation. Empty where the document is on one line. */
  readonly unit: string;
  readonly lineEnd: string;
}

/** A member of an object or a list, and its place among the old members unless it is new. */
interface Member {
  readonly text: string;
  readonly index?: number | undefined;
}

/**
 * The smallest edit that makes valid JSON `text` parse to `after`. All else keeps its spelling and layout, and new
 * keys come last. jsonc-parser's own `modify` is not used, since it parses the whole text again for each edit.
 */
export function editJson(text: string, after: unknown): string {
  const json = text.replace(/^\uFEFF/, ' ');
  const before: unknown = JSON.parse(json);
  const root = parseTree(json) as Node;
  const [, lineEnd = '\n', unit = ''] = /(\r?\n)([ \t]+)\S/.exec(text) ?? [];
  const isEmpty = !root.children?.length;
  const style = {
    text,
    lineEnd: text.includes('\r\n') && !unit ? '\r\n' : lineEnd,
    unit: isEmpty ? '  ' : unit,
  };
  const edited = edit(style, root, before, JSON.parse(JSON.stringify(after)), '');
  return text.slice(0, root.offset) + edited + text.slice(endOf(root));
}

const endOf = (node: Node): number => node.offset + node.length;

/** `indent` is that of the line on which the node starts. */
function edit(style: Style, node: Node, before: unknown, after: unknown, indent: string): string {
  const { text } = style;
  if (equal(before, after)) return text.slice(node.offset, endOf(node));
  const { children = [] } = node;
  const [first, second] = children;
  const isSameKind = Array.isArray(before) ? Array.isArray(after) : isFields(before) && isFields(after);
  if (!first || !isSameKind || Object.keys(after as object).length === 0) return print(style, after, indent);

  const opening = text.slice(node.offset, first.offset);
  const gapBefore = (index: number): string | undefined => {
    const [left, right] = [children[index - 1], children[index]];
    return left && right && text.slice(endOf(left), right.offset);
  };
  const gap = (second && gapBefore(1)) ?? `,${opening.slice(1) || (style.unit ? ' ' : '')}`;
  const isInline = !gap.includes('\n');
  const inner = isInline ? indent : gap.slice(gap.lastIndexOf('\n') + 1).replace(',', ' ');
  const write = (value: unknown): string => print(isInline ? { ...style, unit: '' } : style, value, inner);
  const members = Array.isArray(before)
    ? editItems(style, children, before, after as unknown[], inner, write)
    : editProperties(style, children, before as Fields, after as Fields, inner, write);
  const body = members.map(
    (member, place) => (place === 0 ? '' : (gapBefore(member.index ?? 0) ?? gap)) + member.text,
  );
  return opening + body.join('') + text.slice(endOf(children.at(-1) ?? first), endOf(node));
}

function editItems(
  style: Style,
  nodes: readonly Node[],
  before: readonly unknown[],
  after: readonly unknown[],
  indent: string,
  write: (value: unknown) => string,
): Member[] {
  return pairItems(before.map(fingerprint), after.map(fingerprint)).map((index, place) => {
    const node = nodes[index ?? -1];
    const value = after[place];
    return { index, text: node ? edit(style, node, before[index ?? -1], value, indent) : write(value) };
  });
}

function editProperties(
  style: Style,
  nodes: readonly Node[],
  before: Fields,
  after: Fields,
  indent: string,
  write: (value: unknown) => string,
): Member[] {
  let colon = ': ';
  const kept = nodes.flatMap(({ children }, index) => {
    const [key, value] = children as [Node, Node];
    colon = style.text.slice(endOf(key), value.offset);
    if (!Object.hasOwn(after, key.value)) return [];
    const edited = edit(style, value, before[key.value], after[key.value], indent);
    return { index, text: style.text.slice(key.offset, value.offset) + edited };
  });
  const added = Object.keys(after).filter((key) => !Object.hasOwn(before, key));
  return [...kept, ...added.map((key) => ({ text: JSON.stringify(key) + colon + write(after[key]) }))];
}

const print = ({ unit, lineEnd }: Style, value: unknown, indent: string): string =>
  JSON.stringify(value, null, unit).replaceAll('\n', lineEnd + indent);

/** The same for equal values, whatever the order of their keys. */
const fingerprint = (value: unknown): string =>
  JSON.stringify(value, (_, child: unknown) =>
    isFields(child) ? Object.fromEntries(Object.entries(child).sort(([a], [b]) => (a < b ? -1 : 1))) : child,
  );
