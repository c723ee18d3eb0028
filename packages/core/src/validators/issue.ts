/** Keys and indexes from a document's root. In a folder, the first key is a file's path. */
export type Path = readonly (string | number)[];

/** One thing that is wrong, and where. */
export interface Issue {
  /** Stable and meant for programs, such as `required` or `too-long`. */
  readonly code: string;
  readonly path: Path;
  /** Meant for people. It starts with the path, unless that is the root. */
  readonly message: string;
}

/** What a spec allows, but the real consumer refuses (`error`) or may ignore or misread (`warning`). */
export interface Finding extends Issue {
  readonly severity: 'error' | 'warning';
}

const QUOTED_LENGTH = 60;
const LISTED_ISSUES = 10;

/** A text in quotes for a message: escaped, and cut where it is long. */
export function quote(text: string): string {
  return text.length > QUOTED_LENGTH
    ? `${JSON.stringify(text.slice(0, QUOTED_LENGTH))}…`
    : JSON.stringify(text);
}

/** A path as people write it: `skills[2].slug`. */
export function formatPath(path: Path): string {
  return path
    .map((key, index) => {
      if (typeof key === 'number') return `[${key}]`;
      if (index === 0 && /^[^\p{C}]{1,200}$/u.test(key)) return key;
      return /^[\w$-]{1,60}$/.test(key) ? `.${key}` : `[${quote(key)}]`;
    })
    .join('');
}

/** An issue whose message is the path, then `problem`. */
export function issueAt(code: string, path: Path, problem: string): Issue {
  return { code, path, message: path.length > 0 ? `${formatPath(path)}: ${problem}` : problem };
}

/** An error's message: the headline, then the first few issues, one a line. */
export function listIssues(headline: string, issues: readonly Issue[]): string {
  const lines = issues.slice(0, LISTED_ISSUES).map((issue) => issue.message);
  if (issues.length > LISTED_ISSUES) lines.push(`and ${issues.length - LISTED_ISSUES} more`);
  return [headline, ...lines].join('\n  ');
}
