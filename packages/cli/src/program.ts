import { asOneRun } from '@agentfmt/core/internal/values';
import { Command, CommanderError } from 'commander';
import { version } from '../package.json';
import { addConvert } from './convert/command.ts';
import { addDiff } from './diff/command.ts';
import { addHouston } from './houston/commands.ts';
import { addInit } from './init/command.ts';
import { addRizom } from './rizom/commands.ts';
import { commandName } from './shared/command-name.ts';
import { EXIT_FAILURE, EXIT_USAGE, UsageError } from './shared/exit.ts';
import { examples } from './shared/help.ts';
import { printError, safeLines, writeStdout } from './shared/terminal.ts';
import { addSync } from './sync/command.ts';
import { addValidate } from './validate/command.ts';

function createProgram(): Command {
  const program = new Command(commandName())
    .description('Validate, convert and publish AI-agent definitions.')
    .version(version)
    .exitOverride()
    .showHelpAfterError('Add --help for the options and some examples.')
    // The value of an unknown option may be a password.
    .configureOutput({
      writeOut: writeStdout,
      outputError: (text, write) => write(safeLines(text.replace(/(unknown option '[^=]*)=.*'/, "$1'"))),
    })
    .addHelpText(
      'after',
      examples('agentfmt validate agent.json', 'agentfmt convert my-agent --to houston --out agent.json'),
    );
  addValidate(program);
  addConvert(program);
  addDiff(program);
  addInit(program);
  addSync(program);

  addHouston(program);
  addRizom(program);
  return program;
}

/** Exits with 0 on success, 1 for an invalid input or a refusal, and 2 for wrong usage. */
export async function runProgram(args: readonly string[]): Promise<void> {
  try {
    await asOneRun(() => createProgram().parseAsync(args, { from: 'user' }));
  } catch (error) {
    if (error instanceof CommanderError) {
      process.exitCode = error.exitCode === 0 ? 0 : EXIT_USAGE;
    } else {
      printError(error instanceof Error ? error.message : String(error));
      process.exitCode = error instanceof UsageError ? EXIT_USAGE : EXIT_FAILURE;
    }
  }
}
