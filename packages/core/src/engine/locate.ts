import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';
import { keyOf } from '../internal/frontmatter/entries.ts';
import { plainKey } from '../internal/frontmatter/keys.ts';
import type { Path } from '../validators/index.ts';

/** Both count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Makes a look-up of paths in a JSON or Markdown text. A place that the text lacks is found at its nearest parent. */
export function locator(text: string, isJson: boolean): (path: Path) => Position {
  if (!isJson) {
    const keys = text.split('\n', 1000).map((line) => plainKey(keyOf(line) ?? ''));
    return ([key]) => ({
      line: key === undefined ? 1 : Math.max(1, keys.indexOf(plainKey(String(key))) + 1),
      column: 1,
    });
  }
  const root = parseTree(text);
  const lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
  return (path) => {
    const offset = offsetOf(root, path);
    const line = lineStarts.findLastIndex((start) => start <= offset);
    return { line: line + 1, column: offset - (lineStarts[line] ?? 0) + 1 };
  };
}

/** A field is found at its key, which is where the eye looks for it. */
function offsetOf(root: Node | undefined, path: Path): number {
  const node = root && findNodeAtLocation(root, [...path]);
  if (!node) return path.length > 0 ? offsetOf(root, path.slice(0, -1)) : 0;
  return node.parent?.type === 'property' ? node.parent.offset : node.offset;
}
