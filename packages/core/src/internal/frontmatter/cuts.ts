// In unquoted text, YAML ends the value at " #". Every app reads it so, and the author seldom means it.

import { quote } from '../issues/index.ts';
import { joinRunOn, splitEntries } from './entries.ts';
import { splitFrontmatter } from './fences.ts';
import { plainKey } from './keys.ts';
import { readFrontmatter } from './read.ts';

/** A sentence in frontmatter that a comment seems to cut short. */
export interface Cut {
  readonly key: string;
  /** The rest of its line, from the `#`. */
  readonly rest: string;
  readonly problem: string;
}

const PROSE_KEYS = /^(title|description|whentouse)$/;

/** A sentence or a quotation is over, so a comment may well follow. */
const FINISHED = /[\p{Sentence_Terminal}"'`)>]$/u;

/** What follows `value` in its `source`, where that is a comment after one space. More spaces set a real comment apart. */
function commentAfter(value: string, source: string): string | undefined {
  const words = value.split(/\s+/);
  const written = [...source.matchAll(/\S+/g)].slice(0, words.length);
  const last = written.at(-1);
  // A value in quotes, or in a block, starts with another word.
  if (!last || words.some((word, index) => word !== written[index]?.[0])) return undefined;
  return /^ (#.*)/.exec(source.slice(last.index + last[0].length))?.[1]?.trimEnd();
}

/** In a Markdown text's frontmatter. */
export function findCuts(text: string): Cut[] {
  const header = splitFrontmatter(text)?.header;
  if (!header?.includes(' #')) return [];
  const { data } = readFrontmatter(text);
  return joinRunOn(splitEntries(header)).flatMap(({ key = '', lines }) => {
    const value = PROSE_KEYS.test(plainKey(key)) && data[key];
    if (typeof value !== 'string' || !/\p{L}/u.test(value) || FINISHED.test(value)) return [];
    const source = lines.join('\n');
    const rest = commentAfter(value, source.slice(source.indexOf(':') + 1));
    if (!rest) return [];
    const problem = `YAML takes ${quote(rest)} for a comment, so the ${key} ends before it; to keep it, put the whole value in quotes`;
    return { key, rest, problem };
  });
}
