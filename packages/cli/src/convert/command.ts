import type { Command } from 'commander';
import { addConversionFlags, addTargetFlags, formatOption, fromOption } from '../shared/conversion-flags.ts';
import { examples } from '../shared/help.ts';
import type { ConvertFlags } from './flags.ts';

export function addConvert(program: Command): void {
  const command = program
    .command('convert')
    .description('convert agents to another format, and report what changes')
    .argument(
      '<input...>',
      "a file, an agent's folder, a marketplace or folder of agents, a zip of one, or - for standard input",
    )
    .addOption(formatOption('--to <format>', 'the format to write').makeOptionMandatory())
    .addOption(fromOption())
    .option('-o, --out <path>', 'where to write; for several inputs, a folder that mirrors their paths');
  addTargetFlags(addConversionFlags(command))
    .option('--force', 'replace files that exist')
    .option('--json', 'print one JSON object with every result; without --out, nothing is written')
    .addHelpText(
      'after',
      examples(
        'agentfmt convert my-agent --to houston --out agent.json',
        'agentfmt convert my-agent --to cogitae --set trigger.source=clipboard',
        'agentfmt convert my-agent --to rizom --set siteUrl=https://example.com --set anchor.category=person',
        'agentfmt convert .claude/agents --to houston --drop-restrictions --out converted',
        'agentfmt convert edited.json --to claude --base my-agent --out my-agent --dry-run',
      ),
    )
    .action(async (inputs: string[], flags: ConvertFlags) =>
      (await import('./action.ts')).convertInputs(inputs, flags),
    );
}
