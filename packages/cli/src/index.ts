import type { Converter, FormatDefinition } from '@agentfmt/core';
import { withConverter } from '@agentfmt/core/node';
import { runProgram } from './program.ts';
import { setCommandName } from './shared/command-name.ts';
import { EXIT_FAILURE } from './shared/exit.ts';
import { printError } from './shared/terminal.ts';

export interface RunOptions {
  /** What `createConverter` gave. Every command then knows its formats, and no others. Default: the built-in ones. */
  readonly converter?:
    | { readonly formats: readonly string[]; readonly definitions: readonly object[] }
    | undefined;
  /** What users type to start it, for the help and for hints. Default: `agentfmt`. */
  readonly name?: string | undefined;
  /** What follows that name. Default: the arguments of this process. */
  readonly args?: readonly string[] | undefined;
}

function onOutputError(error: NodeJS.ErrnoException): void {
  // A reader such as `head` may close the pipe early, which is not a failure.
  if (error.code === 'EPIPE') process.exit();
  printError(`the output was cut short: ${error.message}`);
  process.exit(EXIT_FAILURE);
}

/**
 * Runs the command as this process. A failure is printed, and sets `process.exitCode`: 1 for an invalid input or a
 * refusal, and 2 for wrong usage.
 *
 * @throws TypeError where `converter` is not one.
 *
 * @example
 * ```ts
 * import { run } from '@agentfmt/cli';
 * import { createConverter } from '@agentfmt/core';
 * import { claude, houston } from '@agentfmt/core/formats';
 *
 * await run({ name: 'agents', converter: createConverter([claude, houston]), args: ['convert', '--help'] });
 * ```
 */
export async function run(options: RunOptions = {}): Promise<void> {
  const { converter, name = 'agentfmt', args = process.argv.slice(2) } = options;
  if (converter !== undefined && !Array.isArray(converter?.definitions))
    throw new TypeError('`converter` must be what createConverter of @agentfmt/core gives.');
  setCommandName(name);
  process.stdout.off('error', onOutputError).on('error', onOutputError);
  // Its type is loose above, since this package holds its own copy of core and so cannot name the app's.
  await (converter
    ? withConverter(converter as Converter<FormatDefinition>, () => runProgram(args))
    : runProgram(args));
}
