import type { Check } from '@agentfmt/rizom';
import { paint, print, safe } from '../shared/terminal.ts';
import { clientFor } from './connect.ts';
import type { NetworkFlags } from './flags.ts';
import { runCommand } from './outcome.ts';

const COLOURS = { passed: 'green', failed: 'red', warning: 'yellow', skipped: 'dim' } as const;
const INDENT = ' '.repeat(9);

function checkLines({ status, title, problem, fix }: Check): string[] {
  const details = [...(problem?.split('\n') ?? []), ...(fix ? [`To fix it: ${fix}`] : [])];
  return [
    `${paint(COLOURS[status], status.padEnd(7), process.stdout)}  ${title}`,
    ...details.map((line) => INDENT + safe(line)),
  ];
}

export function verify(brain: string, flags: NetworkFlags): Promise<void> {
  const client = clientFor(flags);
  return runCommand(brain, flags, async () => {
    const verification = await client.verifyCard(brain);
    const { ok, checks } = verification;
    if (!flags.json)
      print(
        ...checks.flatMap(checkLines),
        '',
        ok ? 'Brains will accept this card.' : 'This card does not pass.',
      );
    const issues = checks.flatMap(({ id, status, problem = '' }) =>
      status === 'failed' ? { code: id, path: [], message: problem, problem } : [],
    );
    return { ...verification, issues };
  });
}
