import type { Command } from 'commander';
import { examples } from '../shared/help.ts';
import type { InitFlags } from './flags.ts';

export function addInit(program: Command): void {
  program
    .command('init')
    .description('make an agentfmt.json for the agents in a folder, and a small agent if it has none')
    .argument('[folder]', 'it is made if need be', '.')
    .option('-y, --yes', 'take the defaults, and ask nothing')
    .option('--dry-run', 'list what would be created, and write nothing')
    .option('--json', 'take the defaults, and print one JSON object')
    .addHelpText('after', examples('agentfmt init my-agent', 'agentfmt init --yes'))
    .action(async (folder: string, flags: InitFlags) => (await import('./action.ts')).init(folder, flags));
}
