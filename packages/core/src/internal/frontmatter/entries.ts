import { splitLines } from '../text/index.ts';
import { isKnownKey, isRestrictingKey, plainKey } from './keys.ts';

/** The lines of frontmatter that one top-level key owns. Lines before the first key have no `key`. */
export interface Entry {
  readonly key: string | undefined;
  readonly lines: string[];
}

/** Words that open a line of the example dialogues which people put in a description. */
const SPEAKERS = /^(user|assistant|context|commentary|examples?)$/i;

/** The key that a line starts with. Only a restriction may hold a space, and only a known key may lack the one after its colon. */
export function keyOf(line: string): string | undefined {
  const [, , key, after] = /^(["']?)([\p{L}_][\p{L}\d_. -]{0,99}?)\1 {0,40}:(.?)/u.exec(line) ?? [];
  if (key?.includes(' ')) return isRestrictingKey(key) ? key : undefined;
  return key && (!after?.trim() || isKnownKey(key)) ? key : undefined;
}

export function splitEntries(header: string): Entry[] {
  const entries: Entry[] = [];
  for (const line of splitLines(header)) {
    const key = keyOf(line);
    const current = entries.at(-1);
    if (current && key === undefined) current.lines.push(line);
    else entries.push({ key, lines: [line] });
  }
  return entries;
}

export const isDescription = ({ key = '' }: Entry): boolean => plainKey(key) === 'description';

/** Whether an unindented line is not a key, a comment or an item of the key's list. */
export function hasProse({ lines: [first = '', ...rest] }: Entry): boolean {
  if (rest.length === 0) return false;
  const prose = /^[^:]*:\s*[^\s#&!]/.test(first) ? /^[^\s#\]}]/ : /^[^\s#\]}-]/;
  return rest.some((line) => prose.test(line));
}

/** How many lines the value takes. The comments and blank lines that follow it are not counted. */
export function valueLength(entry: Entry): number {
  // Prose that runs on may end in a heading.
  const comment = hasProse(entry) ? /^#(?!#+ \w)/ : /^#/;
  return entry.lines.findLastIndex((line) => line.trim() && !comment.test(line)) + 1;
}

const runsOn = (entry: Entry): boolean => hasProse(entry) || /^(user|assistant)$/i.test(entry.key ?? '');

/** Gives the description back the lines that only look like keys of their own. */
export function joinRunOn(entries: readonly Entry[]): Entry[] {
  const start = entries.findIndex(isDescription);
  const description = entries[start];
  if (!description || !entries.slice(start).some(runsOn)) return [...entries];
  const later = entries.slice(start + 1);
  const quoted = countInExamples(description, later);
  const end = later.findIndex(
    ({ key = '', lines }, index) =>
      index >= quoted && (isKnownKey(key) || /: *[|>][+-]?$/.test(lines[0] ?? '')),
  );
  const followers = later.slice(0, end < 0 ? undefined : end);
  const isText = (entry: Entry): boolean =>
    hasProse(entry) || SPEAKERS.test(entry.key ?? '') || /^\p{Lu}/u.test(entry.key ?? '');
  const count = [description, ...followers].some(runsOn) ? followers.findLastIndex(isText) + 1 : 0;
  const lines = [description, ...followers.slice(0, count)].flatMap((entry) => entry.lines);
  return entries.toSpliced(start, count + 1, { key: description.key, lines });
}

/** How many of the `later` entries start inside an `<example>` that the description opened. There, any word is prose but a restriction. */
function countInExamples(description: Entry, later: readonly Entry[]): number {
  const lastTag = ({ lines }: Entry): string | undefined =>
    lines.findLast((line) => /^<\/?example>\s*$/.test(line))?.trim();
  let isOpen = lastTag(description) === '<example>';
  let count = 0;
  for (const [index, entry] of later.entries()) {
    const { key = '' } = entry;
    if (isOpen ? isRestrictingKey(key) && /^[a-z]/.test(key) : isKnownKey(key)) break;
    const tag = lastTag(entry);
    if (tag) [isOpen, count] = [tag === '<example>', index + 1];
  }
  return count;
}

/**
 * Whether the description seems to run on into the body, up to some later `---` rule. Its unindented lines are
 * trusted only between quotes, as example dialogues, or where more frontmatter plainly follows.
 */
export function lacksClosingFence(header: string, entries: readonly Entry[]): boolean {
  const at = entries.findIndex(isDescription);
  const description = entries[at];
  if (!description || !hasProse(description)) return false;
  // A rule has a blank line above it, and a fence seldom does.
  const endsInRule = /\n[ \t]*$/.test(header);
  const lines = description.lines.slice(0, valueLength(description));
  const text = lines.join('\n').trimEnd();
  const runOn = lines.slice(1).join('\n').trim();
  if (/^[^:]*:\s*(["']).*\1$/s.test(text) && !endsInRule) return false;
  const opensExample =
    /<example>/.test(description.lines[0] ?? '') || /^(examples?:\s*)?<example>/i.test(runOn);
  if (opensExample && runOn.endsWith('</example>')) return false;
  const keysFollow = entries.slice(at + 1).some(({ key = '' }) => isKnownKey(key) && /^[a-z]/.test(key));
  return !keysFollow || endsInRule;
}
