import { findCuts } from '../../internal/frontmatter/cuts.ts';
import { joinRunOn, splitEntries, valueLength } from '../../internal/frontmatter/entries.ts';
import { readFrontmatter } from '../../internal/frontmatter/index.ts';
import { isTextKey, plainKey } from '../../internal/frontmatter/keys.ts';
import { findLostFrontmatter } from '../../internal/frontmatter/lost.ts';
import { type Frontmatter, splitFrontmatter } from '../../internal/frontmatter/read.ts';
import { warning } from '../../internal/issues/index.ts';
import type { Path } from '../../validators/index.ts';
import type { LintFinding } from '../format.ts';

/** Why frontmatter that is there does not reach an app as it is written. */
export interface FrontmatterFault {
  /** `unseen`: apps take it for prose. `unreadable`: no reader can tell its meaning. `unquoted`: only lenient ones can. */
  readonly kind: 'unseen' | 'unreadable' | 'unquoted';
  readonly cause: string;
  /** The keys that need quotes, or else the line. */
  readonly keys?: readonly string[];
  readonly line?: number;
}

/** Only Claude Code reads this key, and its own docs write it as YAML's lists are: `[file] [branch]`. */
const isHint = (key: string): boolean => plainKey(key) === 'argumenthint';

export function frontmatterFault(text: string, header: Frontmatter): FrontmatterFault | undefined {
  const { status, problem = '', repairs } = header;
  if (status === 'missing') {
    const lost = findLostFrontmatter(text);
    return lost && { kind: 'unseen', cause: lost.cause, line: lost.line };
  }
  if (status === 'unreadable' || status === 'misplaced') {
    const [, line = 1, cause = problem] = /^line (\d+): (.*)/s.exec(problem) ?? [];
    return status === 'misplaced'
      ? { kind: 'unseen', cause, line: Number(line) }
      : { kind: 'unreadable', cause: `the frontmatter is unreadable: ${cause}`, line: Number(line) };
  }
  if (!/^\uFEFF?---/.test(text)) {
    const cause = 'the frontmatter is not at the very start, so it is read as prose; move it to the top';
    return { kind: 'unseen', cause, line: (splitFrontmatter(text)?.firstLine ?? 2) - 1 };
  }
  const keys = repairs.filter((key) => !isHint(key));
  return keys.length > 0
    ? { kind: 'unquoted', cause: 'strict YAML refuses or misreads this value', keys }
    : undefined;
}

/** Whether a repaired value was meant as a list or a map, so that quotes would only hide the fault. */
export function isOpenList({ data }: Frontmatter, key: string): boolean {
  const value = data[key];
  return typeof value === 'string' && /^[[{]/.test(value) && !isTextKey(key);
}

/** The repaired keys with a `#` that only their author can tell to be text or a comment. */
export function doubtfulKeys(text: string, { doubts = [], repairs }: Frontmatter): string[] {
  return [...doubts, ...findCuts(text).flatMap(({ key }) => (repairs.includes(key) ? key : []))];
}

/** What a lenient app may go by, to read broken frontmatter or not. */
export interface FrontmatterFlaw extends Pick<FrontmatterFault, 'kind'> {
  /** A text that needs quotes takes several lines. */
  readonly runsOn: boolean;
  /** A list or a map lacks its closing bracket. */
  readonly hasOpenList: boolean;
}

/** A warning for each fault in a text's frontmatter. `outcomeOf` gives a sentence on what the app then does. */
export function lintFrontmatter(
  path: Path,
  text: string,
  outcomeOf: (flaw: FrontmatterFlaw) => string,
  header: Frontmatter = readFrontmatter(text),
): LintFinding[] {
  const fault = frontmatterFault(text, header);
  const code = 'unreadable-frontmatter';
  if (!fault) return findCuts(text).map(({ key, problem }) => warning(code, [...path, key], problem));
  const { kind, cause, keys, line = 1 } = fault;
  const hasOpenList = header.repairs.some((key) => isOpenList(header, key));
  const outcome = outcomeOf({ kind, runsOn: runsOn(text, header), hasOpenList });
  if (!keys) return [{ ...warning(code, path, `${cause}. ${outcome}`), line, column: 1 }];
  const doubts = doubtfulKeys(text, header);
  return keys.map((key) => {
    const mend = doubts.includes(key)
      ? 'put it in quotes, to show whether its # is text or starts a comment'
      : isTextKey(key)
        ? 'put it in quotes'
        : 'check its quotes, spaces and tabs';
    return warning(
      code,
      [...path, key],
      `${cause}; ${isOpenList(header, key) ? 'close its brackets' : mend}. ${outcome}`,
    );
  });
}

/** Whether a text that needed repair takes several lines. Claude Code forgives missing quotes only on one. */
export function runsOn(text: string, { repairs }: Frontmatter): boolean {
  const keys = new Set(repairs.filter(isTextKey));
  const entries = joinRunOn(splitEntries(splitFrontmatter(text)?.header ?? ''));
  return entries.some((entry) => keys.has(entry.key ?? '') && valueLength(entry) > 1);
}
