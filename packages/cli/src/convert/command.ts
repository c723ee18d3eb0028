import type { Format } from '@agentfmt/core';
import type { Command } from 'commander';
import {
  addConversionFlags,
  addTargetFlags,
  type ConversionFlags,
  formatOption,
  fromOption,
} from '../shared/conversion-flags.ts';
import { examples } from '../shared/help.ts';

export interface ConvertFlags extends ConversionFlags {
  to: Format;
  out?: string;
  force?: boolean;
  json?: boolean;
}

export function addConvert(program: Command): void {
  const command = program
    .command('convert')
    .description('convert agents to another format, with an account of every field')
    .argument('<input...>', "a file, an agent's folder, a folder of subagents, or - for standard input")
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
        'agentfmt convert edited.json --to houston --base agent.json --out agent.json --force',
      ),
    )
    .action(async (inputs: string[], flags: ConvertFlags) =>
      (await import('./action.ts')).convertInputs(inputs, flags),
    );
}
