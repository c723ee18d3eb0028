import type { Command } from 'commander';
import { fromOption } from '../shared/conversion-flags.ts';
import { examples } from '../shared/help.ts';
import type { ValidateFlags } from './flags.ts';

export function addValidate(program: Command): void {
  program
    .command('validate')
    .description('check agents against their spec, and find what the app would refuse or misread')
    .argument(
      '<input...>',
      "a file, an agent's folder, a zip, a marketplace, a folder of agents, or - for standard input",
    )
    .addOption(fromOption())
    .option('--strict', 'fail on warnings too')
    .option('--fix', 'fix the problems that have one right answer, and list the rest')
    .option('--dry-run', 'with --fix, list the repairs and write nothing')
    .option('--json', 'print one JSON object with every result')
    .addHelpText(
      'after',
      examples(
        'agentfmt validate agent.json',
        'agentfmt validate --strict cards/*.json',
        'agentfmt validate .claude/agents',
        'agentfmt validate --fix my-plugin',
      ),
    )
    .action(async (inputs: string[], flags: ValidateFlags) =>
      (await import('./action.ts')).validateInputs(inputs, flags),
    );
}
