import { equal, isFields, valueAt } from '../values/index.ts';
import { splitComments } from './comments.ts';
import { joinRunOn, splitEntries, valueLength } from './entries.ts';
import { commentsIn, valueNode } from './layout.ts';
import { type Data, toYaml } from './write.ts';

/** The lines of a block map that holds `before`, edited to hold `after`. YAML misreads the keys in `repairs`. */
export function editMap(
  lines: readonly string[],
  before: Data,
  after: Data,
  repairs: ReadonlySet<string> = new Set(),
): string[] {
  const entries = lines.length > 0 ? joinRunOn(splitEntries(lines.join('\n'))) : [];
  const kept = entries.flatMap((entry) => {
    const { key } = entry;
    if (key === undefined) return entry.lines;
    const [old, value] = [valueAt(before, [key]), valueAt(after, [key])];
    if (equal(old, value)) return entry.lines;
    const own = entry.lines.slice(0, valueLength(entry));
    const below = entry.lines.slice(own.length);
    if (value === undefined) return below;
    const edited = repairs.has(key) ? undefined : editValue(own, old, value);
    if (edited) return [...edited, ...below];
    const comments = splitComments(entry);
    return [...replaceValue(own, value, comments.beside), ...comments.below];
  });
  const added = Object.entries(after).filter(
    ([key, value]) => value !== undefined && !Object.hasOwn(before, key),
  );
  return added.length > 0 ? [...kept, ...toYaml(Object.fromEntries(added)).split('\n')] : kept;
}

const keyPart = (line: string): string => line.slice(0, line.indexOf(':') + 1);

function replaceValue([first = '']: readonly string[], value: unknown, comment = ''): string[] {
  const [head = '', ...rest] = toYaml({ key: value }).slice('key:'.length).split('\n');
  return [keyPart(first) + head + comment, ...rest];
}

/** Keeps the value's style, and the comments in and beside it. */
function editValue(lines: readonly string[], old: unknown, value: unknown): string[] | undefined {
  const source = lines.join('\n');
  const node = valueNode(source);
  if (!node) return undefined;
  const [first = '', ...rest] = lines;
  const end = endOfValue(source);
  const { start = end, style } = node;
  const splice = (text: string): string[] => (source.slice(0, start) + text + source.slice(end)).split('\n');
  const isNested = typeof value === 'object' && value !== null;

  if (style === 'flow' && isNested)
    return splice(toYaml(value, { flowLevel: 0, flowBracketPadding: source[start + 1] === ' ' }));
  if ((style === 'single' || style === 'double') && typeof value === 'string' && !value.includes('\n'))
    return splice(toYaml(value, { forceQuotes: true, quoteStyle: style }));
  if (style === 'block' && isNested && Object.keys(value).length > 0) {
    const indent = source.slice(source.lastIndexOf('\n', start) + 1, start);
    if (Array.isArray(old) && Array.isArray(value)) return [first, ...editList(rest, indent, old, value)];
    if (isFields(old) && isFields(value)) {
      const inner = rest.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
      return [first, ...editMap(inner, old, value).map((line) => line && indent + line)];
    }
  }

  const isBlock = style === 'block' || style === 'block-text';
  const [beside = '', ...below] = isBlock ? [first] : source.slice(end).split('\n');
  const [comment = ''] = /(?:^|(?<![ \t])[ \t]+)#.*/.exec(beside) ?? [];
  return [...replaceValue(lines, value, comment.replace(/^#/, ' #')), ...below];
}

/** Before the comments and spaces that follow it. */
const endOfValue = (source: string): number =>
  commentsIn(source).reduceRight(
    (end, { start, text }) =>
      start < end && end <= start + text.length ? source.slice(0, start).trimEnd().length : end,
    source.trimEnd().length,
  );

/** An item that stays keeps its lines, and the comments above it. */
function editList(
  lines: readonly string[],
  indent: string,
  before: readonly unknown[],
  after: readonly unknown[],
): string[] {
  const items: string[][] = [];
  let pending: string[] = [];
  for (const line of lines) {
    pending.push(line);
    if (/^\s*(#|$)/.test(line)) continue;
    if (line.startsWith(`${indent}-`)) items.push(pending);
    else items.at(-1)?.push(...pending);
    pending = [];
  }
  const written = new Map(before.map((item, index) => [JSON.stringify(item), items[index]]));
  const write = (item: unknown): string[] =>
    toYaml([item])
      .split('\n')
      .map((line) => indent + line);
  return [...after.flatMap((item) => written.get(JSON.stringify(item)) ?? write(item)), ...pending];
}
