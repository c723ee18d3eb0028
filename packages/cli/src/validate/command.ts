import type { Format } from '@agentfmt/core';
import type { Command } from 'commander';
import { fromOption } from '../shared/conversion-flags.ts';
import { examples } from '../shared/help.ts';

export interface ValidateFlags {
  from?: Format;
  strict?: boolean;
  json?: boolean;
}

export function addValidate(program: Command): void {
  program
    .command('validate')
    .description(
      "check agents against their format's spec, and for what its real consumer refuses or misreads",
    )
    .argument('<input...>', "a file, an agent's folder, a folder of subagents, or - for standard input")
    .addOption(fromOption())
    .option('--strict', 'fail on warnings too')
    .option('--json', 'print one JSON object with every result')
    .addHelpText(
      'after',
      examples(
        'agentfmt validate agent.json',
        'agentfmt validate --strict cards/*.json',
        'agentfmt validate .claude/agents',
      ),
    )
    .action(async (inputs: string[], flags: ValidateFlags) =>
      (await import('./action.ts')).validateInputs(inputs, flags),
    );
}
