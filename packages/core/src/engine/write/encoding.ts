import { issueAt } from '../../internal/issues/index.ts';
import { placeIn } from '../../internal/text/index.ts';
import { type Fields, isFields } from '../../internal/values/index.ts';
import type { Writer } from '../../kit/writer.ts';
import { type Issue, type Path, ValidationError } from '../../validators/index.ts';

/** UTF-8 has no bytes for it. Written to a file, it would become U+FFFD. */
const HALF_PAIR = /\p{Surrogate}/u;

/** A NUL makes a file binary to git, to editors and to our own readers. */
const HALF_PAIR_OR_NUL = /[\0\p{Surrogate}]/u;

/** How much of the text on each side is compared, to know a character again in the source. */
const CONTEXT = 20;

/**
 * Refuses a character that a file cannot hold, at its place in the source. JSON escapes them all, so only the texts
 * of a folder, and a text format's fields, are looked at. For the latter, `hasNul` says whether its file holds one, since
 * frontmatter may escape it.
 */
export function checkEncoding(draft: Fields, out: Writer, hasNul?: boolean): void {
  const issues = Object.entries(draft).flatMap(([key, value]): Issue[] => {
    const isProse = hasNul ?? /\.md$/i.test(key);
    const texts = hasNul === undefined ? [key, value] : leavesOf(value);
    return texts.flatMap((text) => {
      if (typeof text !== 'string' || (text.isWellFormed() && !(isProse && text.includes('\0')))) return [];
      const found = (isProse ? HALF_PAIR_OR_NUL : HALF_PAIR).exec(text);
      return found ? issueFor(found, key, out) : [];
    });
  });
  if (issues.length > 0) throw new ValidationError(issues);
}

const leavesOf = (value: unknown): unknown[] =>
  Array.isArray(value) || isFields(value) ? Object.entries(value).flat().flatMap(leavesOf) : [value];

function issueFor({ 0: character, index, input }: RegExpExecArray, key: string, out: Writer): Issue {
  const around = (text: string, at: number): string[] => [
    text.slice(Math.max(0, at - CONTEXT), at),
    text.slice(at, at + CONTEXT),
  ];
  const [before = '', after = ''] = around(input, index);
  const sources = [...out.fates].flatMap(([{ value, path }, { target }]): [Path, string, number][] => {
    if (target?.[0] !== key) return [];
    const text = leavesOf(value).find((leaf) => typeof leaf === 'string' && leaf.includes(character));
    if (typeof text !== 'string') return [];
    const at = text.search(character === '\0' ? /\0/ : HALF_PAIR);
    const [start = '', end = ''] = around(text, at);
    return at >= 0 && (before.endsWith(start) || after.startsWith(end)) ? [[path, text, at]] : [];
  });
  const [path, text, at] = sources[0] ?? [[key], input, index];
  const code = character.charCodeAt(0).toString(16).padStart(4, '0');
  const what = `${character === '\0' ? 'a NUL' : 'half of a surrogate pair'} (\\u${code})`;
  const where = `${placeIn(text, at)}${sources[0] ? '' : ' of the output'}`;
  return issueAt(
    'encoding',
    path,
    `has ${what} at ${where}, which ${out.target.label} cannot hold; remove it`,
  );
}
