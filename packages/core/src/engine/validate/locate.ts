import { type Node, parseTree } from 'jsonc-parser';
import { joinRunOn, splitEntries } from '../../internal/frontmatter/entries.ts';
import { splitFrontmatter } from '../../internal/frontmatter/fences.ts';
import { plainKey } from '../../internal/frontmatter/keys.ts';
import { valueNode, type YamlNode } from '../../internal/frontmatter/layout.ts';
import { countLines, textOf } from '../../internal/text/index.ts';
import type { Path } from '../../validators/index.ts';
import type { Input } from '../read/input.ts';

/** Both count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** The line and column are known wherever the input was text. */
export interface Place extends Partial<Position> {
  /** In a folder or a zip, the file that holds it. */
  readonly file?: string;
}

/** A value in a text. A field starts at its key, which is where the eye looks for it. */
interface Spot {
  readonly offset: number;
  /** Its fields or items, by key or index. */
  readonly inside?: () => Iterable<readonly [string | number, Spot]>;
}

const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*)*(?:"|$)/gs;

/** Gives each of `items` its place in an input. Each file is parsed once, and only if an item lacks its line. */
export function place<Item extends Place & { readonly path: Path; readonly code?: string }>(
  items: readonly Item[],
  input: Input,
): (Item & Place)[] {
  const locators = new Map<string, ReturnType<typeof locator> | undefined>();
  const locatorFor = (file: string): ReturnType<typeof locator> | undefined => {
    if (input.kind !== 'folder')
      return input.text === undefined ? undefined : locator(input.text, input.kind === 'json');
    const text = input.tree.file(file) ? textOf(input.tree.content(file)) : undefined;
    return text === undefined ? undefined : locator(text, /\.json$/i.test(file));
  };
  return items.map((item) => {
    const [file = '', ...inside] = input.kind === 'folder' ? item.path.map(String) : ['', ...item.path];
    const named = file ? { ...item, file: String(file) } : item;
    // A second look at a file that could not be read would fail too.
    if (item.line !== undefined || item.code === 'limit' || item.code === 'unreadable') return named;
    if (!locators.has(String(file))) locators.set(String(file), locatorFor(String(file)));
    return { ...named, ...locators.get(String(file))?.(inside) };
  });
}

/** Makes a look-up of paths in a text. A place that the text lacks is found at its nearest parent. */
export function locator(text: string, isJson: boolean): (path: Path) => Position {
  // Houston allows a line break inside a string, at which the parser would lose its way.
  const root = isJson
    ? jsonSpot(parseTree(text.replace(JSON_STRING, (string) => string.replaceAll('\n', ' '))))
    : { offset: 0, inside: () => textSpots(text) };
  const lineStarts = new Uint32Array(countLines(text));
  for (let line = 1; line < lineStarts.length; line++)
    lineStarts[line] = text.indexOf('\n', lineStarts[line - 1]) + 1;
  const opened = new Map<Spot, ReadonlyMap<string, Spot>>();
  const step = (spot: Spot, key: string): Spot | undefined => {
    const children = opened.get(spot) ?? byKey(spot, isJson);
    opened.set(spot, children);
    return children.get(key) ?? (isJson ? undefined : children.get(plainKey(key)));
  };
  return (path) => {
    let spot: Spot = root;
    for (const key of path) {
      const child = step(spot, String(key));
      if (!child) break;
      spot = child;
    }
    return positionOf(spot.offset, lineStarts);
  };
}

/** Outside JSON, `allowedTools` also finds `allowed-tools`. */
function byKey(spot: Spot, isExact: boolean): Map<string, Spot> {
  const children = Array.from(spot.inside?.() ?? [], ([key, child]) => [String(key), child] as const);
  const similar = isExact ? [] : children.map(([key, child]) => [plainKey(key), child] as const);
  return new Map([...children, ...similar].toReversed());
}

function positionOf(offset: number, lineStarts: Uint32Array): Position {
  let [low, high] = [0, lineStarts.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if ((lineStarts[middle] ?? 0) <= offset) low = middle;
    else high = middle - 1;
  }
  return { line: low + 1, column: offset - (lineStarts[low] ?? 0) + 1 };
}

function jsonSpot(node: Node | undefined, offset = node?.offset ?? 0): Spot {
  const spotOf = (child: Node, index: number): [string | number, Spot] => {
    const [key, value] = child.children ?? [];
    return child.type === 'property' ? [key?.value, jsonSpot(value, child.offset)] : [index, jsonSpot(child)];
  };
  return { offset, inside: () => node?.children?.map(spotOf) ?? [] };
}

/** The keys of Markdown's frontmatter, and its `body`. In a text with none, the keys of TOML. */
function* textSpots(text: string): Generator<[string, Spot]> {
  const parts = splitFrontmatter(text);
  if (parts?.header === undefined) {
    for (const { 1: key = '', index } of text.matchAll(/^\[{0,2}([\w-]+)[ \t]*[=.\]]/gm))
      yield [key, { offset: index }];
    return;
  }
  yield ['body', { offset: text.length - parts.body.trimStart().length }];
  let start = parts.opening.length + 1;
  // Each entry is parsed alone, so that one which YAML refuses hides no other.
  for (const { key, lines } of joinRunOn(splitEntries(parts.header))) {
    const [offset, source] = [start, lines.join('\n')];
    const inside = (): ReturnType<typeof yamlSpots> => yamlSpots(valueNode(source), offset);
    if (key !== undefined) yield [key, { offset, inside }];
    start += source.length + 1;
  }
}

function yamlSpots(node: YamlNode | undefined, offset: number): [string | number, Spot][] {
  return (node?.inside ?? []).map(({ key, start = node?.start ?? 0, value }) => [
    key,
    { offset: offset + start, inside: () => yamlSpots(value, offset) },
  ]);
}
