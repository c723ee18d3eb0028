import { oncePerCall } from '../values/index.ts';
import { joinRunOn, lacksClosingFence, splitEntries } from './entries.ts';
import { joinFrontmatter, splitFrontmatter } from './fences.ts';
import { plainKey } from './keys.ts';
import { type Repaired, repair } from './repair.ts';
import { type Problem, parseYaml } from './yaml.ts';

export { joinFrontmatter, splitFrontmatter };

/** In UTF-16 units. The longest real frontmatter is about a tenth of this. */
const MAX_HEADER_LENGTH = 65_536;

export interface Frontmatter {
  /**
   * `repaired`: strict YAML refuses or misreads it, but its meaning was plain.
   * `misplaced`: it follows a comment or an odd fence, so apps take it for prose. Here it is read all the same.
   */
  readonly status: 'ok' | 'repaired' | 'misplaced' | 'missing' | 'unreadable';
  /** Empty where the status is `missing` or `unreadable`. */
  readonly data: Readonly<Record<string, unknown>>;
  /** All that follows the closing fence, or the whole text where there is none. */
  readonly body: string;
  /**
   * The whole text, with clean fences and any repairs, so that a strict reader finds the same `data`.
   * Comments above the frontmatter move below it.
   */
  readonly text: string;
  /** The keys whose values were repaired. */
  readonly repairs: readonly string[];
  /** Those of the `repairs` that read a `#` as text, as in `Posts to #general`, though it could be a comment. */
  readonly doubts?: readonly string[];
  /** Why it is unreadable or misplaced. */
  readonly problem?: string;
}

/** Reads a Markdown file's YAML frontmatter as people write it. It never throws, and evaluates nothing. */
export function readFrontmatter(text: string): Frontmatter {
  const parts = splitFrontmatter(text);
  if (!parts) return { status: 'missing', data: {}, body: text, text, repairs: [] };
  const { header, body, firstLine, comments, misplaced } = parts;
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

  // An update meets the same header in its source, its base, their echo and its output.
  const result = oncePerCall([readHeader, header], () => readHeader(header));
  if ('problem' in result)
    return unreadable(
      result.line === undefined ? result.problem : `line ${firstLine + result.line}: ${result.problem}`,
    );
  const { data, repaired } = result;
  return {
    status: misplaced ? 'misplaced' : repaired.keys.length > 0 ? 'repaired' : 'ok',
    data,
    body,
    text: joinFrontmatter(repaired.header, comments ? `${comments}\n${body}` : body),
    repairs: repaired.keys,
    ...(repaired.doubts.length > 0 && { doubts: repaired.doubts }),
    ...(misplaced && { problem: misplaced }),
  };
}

function readHeader(header: string): Problem | { data: Frontmatter['data']; repaired: Repaired } {
  const entries = joinRunOn(splitEntries(header));
  if (lacksClosingFence(header, entries))
    return { problem: 'ordinary text follows the description; is the closing --- missing?' };
  const strict = parseYaml(header);
  const repaired = repair(entries, strict);
  const result = repaired.keys.length > 0 ? parseYaml(repaired.header) : strict;
  return 'problem' in result ? result : { data: result.data, repaired };
}

/** The line of a top-level key, from 1. Where none is spelled just so, `allowedTools` finds `allowed-tools`. */
export function keyLine(text: string, key: string): number | undefined {
  const { header = '', firstLine = 1 } = splitFrontmatter(text) ?? {};
  let line = firstLine;
  let similar: number | undefined;
  for (const entry of joinRunOn(splitEntries(header))) {
    if (entry.key === key) return line;
    if (entry.key && plainKey(entry.key) === plainKey(key)) similar ??= line;
    line += entry.lines.length;
  }
  return similar;
}
