import { type Command, Option } from 'commander';
import { examples } from '../shared/help.ts';
import type { SyncFlags } from './flags.ts';

export function addSync(program: Command): void {
  program
    .command('sync')
    .description('write every target in agentfmt.json from its source, or none')
    .addOption(
      new Option('--check', 'write nothing, and exit 1 if a target is not up to date').conflicts([
        'force',
        'prune',
      ]),
    )
    .option('--dry-run', 'list what would be created, changed and removed, and write nothing')
    .option('--force', 'replace hand edits, and files that sync did not write')
    .option('--prune', 'remove the files that sync wrote and no longer makes')
    .option('--verbose', 'print the whole report of each target that is written')
    .option('--json', 'print one JSON object with every target')
    .addHelpText(
      'after',
      examples('agentfmt sync', 'agentfmt sync --check', 'agentfmt sync --prune --dry-run'),
    )
    .action(async (flags: SyncFlags) => (await import('./action.ts')).sync(flags));
}
