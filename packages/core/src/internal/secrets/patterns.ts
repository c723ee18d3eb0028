/** Where a credential lies in a text, in UTF-16 units. */
export interface Span {
  readonly kind: string;
  readonly start: number;
  readonly end: number;
}

/** A key starts a word, which keeps `task-…` apart from `sk-…`. An escape (`%20`, `\n`) ends a word too. */
const BOUNDARY = '(?:^|[^A-Za-z0-9]|%[0-9A-Fa-f]{2}|\\\\[nrt])';

/** Looks behind only after the prefix, so that the engine can skip ahead to that. */
const word = (prefix: string, rest: RegExp): RegExp =>
  new RegExp(`${prefix}(?<=${BOUNDARY}${prefix})${rest.source}`, 'g');

/**
 * All that Houston's store refuses, and other kinds with a prefix as telling. `x{n}x*` stands for `x{n,}`, which
 * overflows V8's stack on a long run. A match whose first group is empty is not a credential: it only steps over
 * a run that would otherwise be searched again from each of its characters.
 */
function compile(): [kind: string, pattern: RegExp][] {
  return [
    ['AWS access key id', word('A[KS]IA', /[A-Z0-9]{16}(?![A-Za-z0-9])/)],
    ['Anthropic API key', word('sk-ant-', /[\w-]{20}[\w-]*\b/)],
    ['OpenAI API key', word('sk-', /[\w-]{20}[\w-]*\b/)],
    ['Google API key', word('AIza', /[\w-]{35}/)],
    ['Google auth key', word('AQ\\.', /[\w-]{25}[\w-]*/)],
    ['GitHub token', word('gh[pousr]_', /[A-Za-z0-9]{36}[A-Za-z0-9]*/)],
    ['GitHub token', word('github_pat_', /\w{60}\w*/)],
    ['GitLab token', word('glpat-', /[\w-]{20}[\w-]*/)],
    ['npm token', word('npm_', /[A-Za-z0-9]{36}(?![A-Za-z0-9])/)],
    ['Hugging Face token', word('hf_', /[A-Za-z]{34}(?![A-Za-z0-9])/)],
    ['Slack token', word('xox[baprs]-', /[A-Za-z0-9-]{10}[A-Za-z0-9-]*/)],
    ['Stripe secret key', word('[sr]k_', /(?:live|test)_[A-Za-z0-9]{16}[A-Za-z0-9]*/)],
    ['Private key block', /-----BEGIN [A-Z ]{0,12}PRIVATE KEY(?: BLOCK)?-----[\w\s+/=\\]*/g],
    ['JWT', word('eyJ', /[\w-]{10}[\w-]*(\.[\w-]{10}[\w-]*\.[\w-]{10}[\w-]*|)/)],
    ['Bearer credential', word('Bearer', /\s+[\w.-]{20}[\w.-]*/)],
    // Only where the URL is the whole value: prose is full of `postgres://user:password@host`.
    ['URL with a password', /^[a-z][a-z0-9+.-]{1,20}:\/\/[^\s/:@]*:[^\s/@]+@/gi],
  ];
}

/** Of `ftp://:x@`, the shortest text that any pattern matches. */
const SHORTEST = 9;

let patterns: ReturnType<typeof compile> | undefined;

/** The credentials in a text, in order. Those that overlap count as one, of the kind that starts first. */
export function locateSecrets(text: string): Span[] {
  if (text.length < SHORTEST) return [];
  patterns ??= compile();
  const found: Span[] = [];
  for (const [kind, pattern] of patterns) {
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      if (match[1] !== '') found.push({ kind, start: match.index, end: pattern.lastIndex });
    }
  }
  const spans: Span[] = [];
  for (const span of found.sort((a, b) => a.start - b.start)) {
    const last = spans.at(-1);
    if (!last || span.start >= last.end) spans.push(span);
    else spans[spans.length - 1] = { ...last, end: Math.max(last.end, span.end) };
  }
  return spans;
}
