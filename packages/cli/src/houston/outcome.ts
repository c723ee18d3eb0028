import { type Issue, issueAt, type ReportEntry } from '@agentfmt/core';
import { AuthError, maskSecrets, RequestError } from '@agentfmt/houston';
import { EXIT_FAILURE, UsageError } from '../shared/exit.ts';
import { failureLines, issuesOf } from '../shared/failure.ts';
import { printError, printJson, tell } from '../shared/terminal.ts';
import type { StoreFlags } from './commands.ts';

export interface Outcome {
  readonly output: unknown;
  readonly path?: string | undefined;
  readonly report?: readonly ReportEntry[];
  readonly issues?: readonly Issue[];
  /** Prints the outcome for people. */
  show(): void;
}

/** Messages quote values, and a value may be a credential. */
export const masked = <Entry extends Issue | ReportEntry>(entry: Entry): Entry => ({
  ...entry,
  path: entry.path.map((key) => (typeof key === 'string' ? maskSecrets(key) : key)),
  message: maskSecrets(entry.message),
});

/** Its code is the class's name: `not-found` for a `NotFoundError`. */
function requestIssue({ name, message, status, code, retryAfter, outcomeUnknown }: RequestError): Issue {
  const kind = name
    .replace(/Error$/, '')
    .replace(/\B(?=[A-Z])/g, '-')
    .toLowerCase();
  const details = { status, storeCode: code, retryAfter, outcomeUnknown };
  return { ...issueAt(kind, [], message), ...details };
}

function adviceFor(error: RequestError): string[] {
  if (error instanceof AuthError && error.status === 401)
    return ['An ID token lasts an hour. Put a fresh one in HOUSTON_TOKEN.'];
  return error.code === 'cannot_publish_archived'
    ? ['This store does not bring back an unpublished agent. Publish it with --new.']
    : [];
}

/** Runs a command on one input, and prints its outcome or its failure, for people or as `--json`. */
export async function settle(
  input: string,
  { json }: StoreFlags,
  work: () => Promise<Outcome>,
): Promise<void> {
  try {
    const { show, ...result } = await work();
    if (json) printJson({ results: [{ input, ok: true, ...result }] });
    else show();
  } catch (error) {
    if (error instanceof UsageError) throw error;
    process.exitCode = EXIT_FAILURE;
    if (json) {
      const issues = error instanceof RequestError ? [requestIssue(error)] : issuesOf(error).map(masked);
      printJson({ results: [{ input, ok: false, issues }] });
    } else if (error instanceof RequestError) printError([error.message, ...adviceFor(error)].join('\n'));
    else tell(...failureLines(input, error).map(maskSecrets));
  }
}
