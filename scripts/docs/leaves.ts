import type { FileMap, Format, Path } from '@agentfmt/core';
import { readFrontmatter } from '@agentfmt/core/internal/frontmatter';
import { filesOf, folderValue } from '../../docs/.vitepress/playground/files.ts';
import { spellPath } from '../../docs/.vitepress/playground/paths.ts';

export interface Leaf {
  readonly path: Path;
  readonly value: unknown;
}

/** Every plain value of a document, under the paths that a report uses. */
export function leavesOf(document: unknown, format: Format): Leaf[] {
  if (format === 'claude-subagent') {
    const { data, body } = readFrontmatter(String(document));
    return walk({ ...data, body }, []);
  }
  const holdsFiles = format === 'claude' || format.startsWith('houston-');
  return walk(holdsFiles ? folderValue(Object.entries(filesOf(document as FileMap))) : document, []);
}

function walk(value: unknown, path: Path): Leaf[] {
  if (typeof value !== 'object' || value === null) return [{ path, value }];
  const parts = Array.isArray(value) ? [...value.entries()] : Object.entries(value);
  return parts.flatMap(([key, part]) => walk(part, [...path, key]));
}

/** A path with no indexes, as the field reference spells it: `skills[].slug`. */
export const fieldOf = (path: Path): string =>
  spellPath(path)
    .replace(/\[\d+\]/g, '[]')
    .replace(/\[\]$/, '');
