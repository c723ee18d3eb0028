import { print, safe } from '../shared/terminal.ts';
import { asAccount, requireAccount, requireConsent } from './connect.ts';
import type { AccountFlags } from './flags.ts';
import { runCommand } from './outcome.ts';
import { describeRecord } from './publish.ts';

export function deleteCard(flags: AccountFlags): Promise<void> {
  const say = (text: string): void => {
    if (!flags.json) print(safe(text));
  };
  return runCommand(requireAccount(flags), flags, () =>
    asAccount(flags, async (client, repo) => {
      const current = await client.getOwnRecord();
      if (!current) {
        say(`${repo} has no card`);
        return { ok: true, repo, deleted: false };
      }
      if (flags.dryRun) {
        say(`Would delete ${describeRecord(current)} from ${repo}`);
        return { ok: true, repo, deleted: false, output: current.value };
      }
      await requireConsent(`Delete ${describeRecord(current)} from ${repo}?`, flags);
      const deleted = await client.deleteCard({ swapRecord: flags.swapRecord });
      say(`Deleted ${current.uri}`);
      return { ok: true, repo, deleted, output: current.value };
    }),
  );
}
