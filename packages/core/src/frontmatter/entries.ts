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

/** Gives the description back the lines, up to the next known key, that only look like keys of their own. */
export function joinRunOn(entries: readonly Entry[]): Entry[] {
  const start = entries.findIndex(({ key }) => key && plainKey(key) === 'description');
  const description = entries[start];
  if (!description) return [...entries];
  const known = entries.findIndex(({ key }, index) => index > start && key && isKnownKey(key));
  const followers = entries.slice(start + 1, known < 0 ? undefined : known);
  const runsOn = [description, ...followers].some(
    (entry) => hasProse(entry) || /^(user|assistant)$/i.test(entry.key ?? ''),
  );
  const isText = (entry: Entry): boolean =>
    hasProse(entry) || SPEAKERS.test(entry.key ?? '') || /^\p{Lu}/u.test(entry.key ?? '');
  const count = runsOn ? followers.findLastIndex(isText) + 1 : 0;
  const lines = [description, ...followers.slice(0, count)].flatMap((entry) => entry.lines);
  return entries.toSpliced(start, count + 1, { key: description.key, lines });
}

/** An unindented line that is no key, list item or comment. */
function hasProse({ lines }: Entry): boolean {
  return lines.some((line, index) => index > 0 && /^[^\s#\]}-]/.test(line));
}
