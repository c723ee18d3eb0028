import { lacksClosingFence } from './entries.ts';
import { repair } from './repair.ts';
import { parseYaml } from './yaml.ts';

/** In UTF-16 units. The longest real frontmatter is about a tenth of this. */
const MAX_HEADER_LENGTH = 65_536;

export interface Frontmatter {
  /** `repaired`: strict YAML refuses or misreads it, but its meaning was plain. */
  readonly status: 'ok' | 'repaired' | 'missing' | 'unreadable';
  /** Empty unless the status is `ok` or `repaired`. */
  readonly data: Readonly<Record<string, unknown>>;
  /** All that follows the closing fence, or the whole text where there is none. */
  readonly body: string;
  /** The whole text, with clean fences and any repairs, so that a strict reader finds the same `data`. */
  readonly text: string;
  /** The keys whose values were repaired. */
  readonly repairs: readonly string[];
  /** Why it is unreadable. */
  readonly problem?: string;
}

/** Finds the fences. `header` is undefined where the first is never closed. */
export function splitFrontmatter(text: string): { header: string | undefined; body: string } | undefined {
  const opening = /^\s*---[ \t]*(?=\r?\n)/.exec(text);
  if (!opening) return undefined;
  const rest = text.slice(opening[0].length);
  // As in Houston, any line that starts with --- closes it, so that no part of a body can pass for frontmatter.
  const closing = /\n---+[ \t]*(\r?\n|\r$)?/.exec(rest);
  if (!closing) return { header: undefined, body: text };
  const header = rest.slice(0, closing.index).replaceAll('\r', '').slice(1);
  return { header, body: rest.slice(closing.index + closing[0].length) };
}

export const joinFrontmatter = (header: string, body: string): string =>
  `---\n${header && `${header}\n`}---\n${body}`;

/** Reads a Markdown file's YAML frontmatter as people write it. It never throws, and evaluates nothing. */
export function readFrontmatter(text: string): Frontmatter {
  const parts = splitFrontmatter(text);
  if (!parts) return { status: 'missing', data: {}, body: text, text, repairs: [] };
  const { header, body } = parts;
  const unreadable = (problem: string): Frontmatter => ({
    status: 'unreadable',
    data: {},
    body,
    text,
    repairs: [],
    problem,
  });
  if (header === undefined) return unreadable('the opening --- has no closing --- line');
  if (header.length > MAX_HEADER_LENGTH)
    return unreadable(`it is longer than the limit of ${MAX_HEADER_LENGTH} characters`);

  const strict = parseYaml(header);
  if ('problem' in strict && lacksClosingFence(header))
    return unreadable('a heading follows the description; is the closing --- missing?');
  const repaired = repair(header, strict);
  const result = repaired.keys.length > 0 ? parseYaml(repaired.header) : strict;
  if ('problem' in result) return unreadable(result.problem);
  return {
    status: result === strict ? 'ok' : 'repaired',
    data: result.data,
    body,
    text: joinFrontmatter(repaired.header, body),
    repairs: repaired.keys,
  };
}
