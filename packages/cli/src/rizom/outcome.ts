import { ConversionError, type Issue, type ReportEntry, ValidationError } from '@agentfmt/core';
import { VerificationError } from '@agentfmt/rizom';
import { EXIT_FAILURE, UsageError } from '../shared/exit.ts';
import { failureLines } from '../shared/failure.ts';
import { issuesOf, kebab } from '../shared/issues.ts';
import { printError, printJson, safe, tell } from '../shared/terminal.ts';

/** One entry of `--json`, less its `input`. A command may add fields of its own. */
interface Outcome {
  readonly ok: boolean;
  readonly output?: unknown;
  readonly report?: readonly ReportEntry[];
  readonly issues?: readonly Issue<string>[];
  readonly [extra: string]: unknown;
}

/** The library's arguments that come straight from the command line. */
const ARGUMENTS =
  /^(?:account|brain|message|cursor|swapRecord|(?:plc|pds|relay|jetstream|handleResolver)Url)$/;

/** Throws a `UsageError` that names the flag, where `error` is about one. */
export function throwIfFlagError(error: unknown): void {
  const issue = error instanceof ValidationError ? error.issues[0] : undefined;
  const name = String(issue?.path[0]);
  if (issue?.code !== 'invalid-argument' || !ARGUMENTS.test(name)) return;
  const place = name === 'brain' || name === 'message' ? `<${name}>` : `--${kebab(name)}`;
  throw new UsageError(safe(issue.message.replace(name, place)));
}

/** Runs a command that has one result, and prints its JSON or its failure. */
export async function runCommand(
  input: string,
  flags: { json?: boolean; verbose?: boolean },
  action: () => Promise<Outcome>,
): Promise<void> {
  const { json } = flags;
  const outcome = await action().catch((error): Outcome => {
    if (error instanceof UsageError) throw error;
    throwIfFlagError(error);
    if (!json) explain(input, error, flags);
    return { ok: false, issues: issuesOf(error) };
  });
  if (json) printJson({ results: [{ input, ...outcome }] });
  if (!outcome.ok) process.exitCode = EXIT_FAILURE;
}

function explain(input: string, error: unknown, flags: { verbose?: boolean }): void {
  if (error instanceof ValidationError || error instanceof ConversionError)
    tell(...failureLines(input, error, flags));
  else printError(safe(error instanceof Error ? error.message : String(error)));
  if (error instanceof VerificationError)
    tell(safe(error.fix), 'To use the card anyway, add --allow-unverified.');
}
