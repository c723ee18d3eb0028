import { ConversionError, type Issue, type ReportEntry, ValidationError } from '@agentfmt/core';
import { RequestError } from '@agentfmt/core/internal/http';
import { issueAt } from '@agentfmt/core/internal/issues';
import { maskSecrets } from '@agentfmt/core/internal/secrets';

/** Messages quote values, and a value may be a credential. */
export const masked = <Entry extends Issue<string> | ReportEntry>(entry: Entry): Entry => ({
  ...entry,
  path: entry.path.map((key) => (typeof key === 'string' ? maskSecrets(key) : key)),
  message: maskSecrets(entry.message),
  ...('problem' in entry && { problem: maskSecrets(entry.problem) }),
});

export const kebab = (name: string): string => name.replace(/(?<=.)[A-Z]/g, '-$&').toLowerCase();

/** The issues behind any failure. For an error that has none, the code is its class: `not-found` for a `NotFoundError`. */
export function issuesOf(error: unknown): Issue<string>[] {
  if (error instanceof ValidationError || error instanceof ConversionError)
    return error.issues.map(masked<Issue<string>>);
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  const issue = masked(issueAt(kebab(name.replace(/Error$/, '')) || 'failed', [], message));
  if (!(error instanceof RequestError)) return [issue];
  const { status, code, retryAfter, outcomeUnknown } = error;
  return [Object.assign(issue, { status, serverCode: code, retryAfter, outcomeUnknown })];
}
