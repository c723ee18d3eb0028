import type { Finding, Issue } from '../../validators/index.ts';
import { issueAt, quote, suggest, type UnknownKey } from './index.ts';

const MAX_FINDINGS = 100;

/** Issues as findings of one severity. It stops reading at 100, and a last finding then says so. */
export function collect(severity: Finding['severity'], issues: Iterable<Issue>): Finding[] {
  const findings: Finding[] = [];
  for (const issue of issues) {
    if (findings.length === MAX_FINDINGS) {
      findings.push({
        ...issueAt('more-issues', [], `Only the first ${MAX_FINDINGS} ${severity}s are listed.`),
        severity,
      });
      break;
    }
    findings.push({ ...issue, severity });
  }
  return findings;
}

/** An issue for each key that the spec lacks. `outcome` says what comes of it, given the key it is a slip for. */
export function* strayKeyIssues(
  keys: readonly UnknownKey[],
  outcome: (meant: string | undefined) => string,
): Generator<Issue> {
  for (const { path, key, known } of keys) {
    const meant = suggest(key, known);
    yield issueAt('unknown-key', path, outcome(meant) + (meant ? `; did you mean ${quote(meant)}?` : ''));
  }
}

/** Each value that came before, with its index and that of its first use. */
export function* repeats(
  values: readonly string[],
): Generator<{ value: string; index: number; first: number }> {
  const seen = new Map<string, number>();
  for (const [index, value] of values.entries()) {
    const first = seen.get(value);
    if (first === undefined) seen.set(value, index);
    else yield { value, index, first };
  }
}
