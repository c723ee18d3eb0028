import { isKnownKey, plainKey } from './keys.ts';

/** The lines of frontmatter that one top-level key owns. Lines before the first key have no `key`. */
export interface Entry {
  readonly key: string | undefined;
  readonly lines: string[];
}

/** Words that open a line of the example dialogues which people put in a description. */
const SPEAKERS = /^(user|assistant|context|commentary|examples?)$/i;

/** The key that a line starts with. Only a known key may lack the space after its colon. */
export function keyOf(line: string): string | undefined {
  const [, , key, after] = /^(["']?)([\p{L}_][\p{L}\d_.-]{0,99})\1 {0,40}:(.?)/u.exec(line) ?? [];
  return key && (!after?.trim() || isKnownKey(key)) ? key : undefined;
}

export function splitEntries(header: string): Entry[] {
  const entries: Entry[] = [];
  for (const line of header.split('\n')) {
    const key = keyOf(line);
    const current = entries.at(-1);
    if (current && key === undefined) current.lines.push(line);
    else entries.push({ key, lines: [line] });
  }
  return entries;
}

export const isDescription = ({ key = '' }: Entry): boolean => plainKey(key) === 'description';

/** An unindented line that is no key, list item or comment. */
export function hasProse({ lines }: Entry): boolean {
  return lines.some((line, index) => index > 0 && /^[^\s#\]}-]/.test(line));
}

/** Gives the description back the lines that only look like keys of their own. */
export function joinRunOn(entries: readonly Entry[]): Entry[] {
  const start = entries.findIndex(isDescription);
  const description = entries[start];
  if (!description) return [...entries];
  const later = entries.slice(start + 1);
  const quoted = countInExamples(description, later);
  const end = later.findIndex(
    ({ key = '', lines }, index) =>
      index >= quoted && (isKnownKey(key) || /: *[|>][+-]?$/.test(lines[0] ?? '')),
  );
  const followers = later.slice(0, end < 0 ? undefined : end);
  const runsOn = [description, ...followers].some(
    (entry) => hasProse(entry) || /^(user|assistant)$/i.test(entry.key ?? ''),
  );
  const isText = (entry: Entry): boolean =>
    hasProse(entry) || SPEAKERS.test(entry.key ?? '') || /^\p{Lu}/u.test(entry.key ?? '');
  const count = runsOn ? followers.findLastIndex(isText) + 1 : 0;
  const lines = [description, ...followers.slice(0, count)].flatMap((entry) => entry.lines);
  return entries.toSpliced(start, count + 1, { key: description.key, lines });
}

/** How many of the `later` entries start inside an `<example>` that the description opened. There, any word is prose. */
function countInExamples(description: Entry, later: readonly Entry[]): number {
  const lastTag = ({ lines }: Entry): string | undefined =>
    lines.findLast((line) => /^<\/?example>\s*$/.test(line))?.trim();
  let isOpen = lastTag(description) === '<example>';
  let count = 0;
  for (const [index, entry] of later.entries()) {
    if (!isOpen && isKnownKey(entry.key ?? '')) break;
    const tag = lastTag(entry);
    if (tag) [isOpen, count] = [tag === '<example>', index + 1];
  }
  return count;
}

/** Whether the last key is a description that seems to run on into the body, up to some later `---` rule. */
export function lacksClosingFence(header: string): boolean {
  const last = joinRunOn(splitEntries(header)).at(-1);
  return (
    last !== undefined &&
    isDescription(last) &&
    hasProse(last) &&
    /^#{1,6} /.test(last.lines.slice(1).find((line) => line.trim()) ?? '')
  );
}
