import type { Command } from 'commander';
import { examples } from '../shared/help.ts';
import type { DiffFlags } from './flags.ts';

export function addDiff(program: Command): void {
  program
    .command('diff')
    .description('compare what two agents contain, in any two formats; exit 1 if they differ')
    .argument('<before>', "a file, an agent's folder, or - for standard input")
    .argument('<after>', 'the agent to compare it with')
    .option('--json', 'print one JSON object with the differences')
    .addHelpText(
      'after',
      examples(
        'agentfmt diff agent.json my-agent',
        'agentfmt houston pull release-notes | agentfmt diff - my-agent',
      ),
    )
    .action(async (before: string, after: string, flags: DiffFlags) =>
      (await import('./action.ts')).diffInputs(before, after, flags),
    );
}
