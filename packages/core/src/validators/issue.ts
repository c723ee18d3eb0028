import type { IssueCode } from './issue-code.ts';

/** Keys and indexes from a document's root. In a folder, the first key is a file's path. */
export type Path = readonly (string | number)[];

/** The figures in an issue's wording, for a message in your own words or language. */
export interface IssueParams {
  /** The least that is allowed: a length, a count or a number. */
  readonly min?: number;
  /** The most that is allowed. */
  readonly max?: number;
  /** A number must be more than this. */
  readonly above?: number;
  /** The length, count or number that was found. */
  readonly actual?: number;
  /** What a length counts. Characters are code points, and bytes are UTF-8. */
  readonly unit?: 'characters' | 'bytes' | 'items';
  /** The values that are allowed. */
  readonly values?: readonly unknown[];
  /** The key or value that was probably meant. */
  readonly suggestion?: string;
}

/** One thing that is wrong, and where. */
export interface Issue<Code extends string = IssueCode> {
  /** Stable and meant for programs, such as `required` or `too-long`. */
  readonly code: Code;
  readonly path: Path;
  /** Meant for people. It starts with the path, unless that is the root. */
  readonly message: string;
  /** The message without the path, to show beside a form's field. */
  readonly problem: string;
  readonly params?: IssueParams;
}

/** What a spec allows, but the real consumer refuses (`error`) or may ignore or misread (`warning`). */
export interface Finding<Code extends string = IssueCode> extends Issue<Code> {
  readonly severity: 'error' | 'warning';
}

const QUOTED_LENGTH = 60;
const LISTED_ISSUES = 10;

/** A text in quotes for a message: escaped, and cut where it is long. */
export function quote(text: string): string {
  return JSON.stringify(text.slice(0, QUOTED_LENGTH)) + (text.length > QUOTED_LENGTH ? '…' : '');
}

/** A path as people write it: `skills[2].slug`. */
export function formatPath(path: Path): string {
  let text = '';
  for (const key of path) {
    if (typeof key === 'number') text += `[${key}]`;
    else if (/^[\w$-]{1,60}$/.test(key)) text += text ? `.${key}` : key;
    // The first key may be a file's path.
    else text += !text && /^\P{C}{1,200}$/u.test(key) ? key : `[${quote(key)}]`;
  }
  return text;
}

/** An issue whose message is the path, then `problem`. */
export function issueAt<Code extends string>(
  code: Code,
  path: Path,
  problem: string,
  params?: IssueParams,
): Issue<Code> {
  const message = path.length > 0 ? `${formatPath(path)}: ${problem}` : problem;
  return params ? { code, path, message, problem, params } : { code, path, message, problem };
}

/** An error's message: the headline, then the first few issues, one a line. */
export function listIssues(headline: string, issues: readonly Issue<string>[]): string {
  const lines = issues.slice(0, LISTED_ISSUES).map((issue) => issue.message);
  if (issues.length > LISTED_ISSUES) lines.push(`and ${issues.length - LISTED_ISSUES} more`);
  return [headline, ...lines].join('\n  ');
}
