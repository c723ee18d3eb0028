// What a text's frontmatter is, without reading its YAML.
import { oncePerCall } from '../values/index.ts';
import { splitFrontmatter } from './fences.ts';
import { findLostFrontmatter } from './lost.ts';

/** Whether a text has frontmatter that lacks its opening line. */
export const lacksOpeningFence = (text: string): boolean =>
  !splitFrontmatter(text) && findLostFrontmatter(text)?.isBelowText === false;

/** Also behind a comment or with no opening line, so that the message can say what is wrong with it. */
export const opensWithFrontmatter = (text: string): boolean =>
  /^\s*(<!--.{0,2000}?-->\s*)?---/s.test(text) || lacksOpeningFence(text);

/** The text of each top-level key's value, for `detect`. It is far quicker than reading the YAML. */
export function peekAtKeys(text: string): ReadonlyMap<string, string> {
  const header = splitFrontmatter(text)?.header?.slice(0, 65_536) ?? '';
  return oncePerCall([peekAtKeys, header], () => {
    const entries = header.matchAll(/^([\w-]+)[ \t]*:(.*(?:\n[ \t-].*)*)/gm);
    return new Map(Array.from(entries, ([, key = '', value = '']) => [key, value.trim()]));
  });
}
