import { planWrites } from '@agentfmt/core/node';
import { siteFiles } from '@agentfmt/rizom';
import { changeLines, commit, dryRunNote } from '../shared/commit.ts';
import type { ConversionFlags } from '../shared/conversion-flags.ts';
import { UsageError } from '../shared/exit.ts';
import { print, safe, tell } from '../shared/terminal.ts';
import { requireAccount } from './connect.ts';
import { loadCard } from './load-card.ts';
import { runCommand } from './outcome.ts';

interface SiteFlags extends ConversionFlags {
  account?: string;
  pdsUrl?: string;
  out?: string;
  force?: boolean;
  dryRun?: boolean;
  json?: boolean;
}

export function site(input: string, flags: SiteFlags): Promise<void> {
  const { out, dryRun, json } = flags;
  const account = requireAccount(flags);
  if (!out && !dryRun && !json) throw new UsageError('add --out FOLDER, or --json for a preview');
  return runCommand(input, flags, async () => {
    const { card, report } = await loadCard(input, flags);
    const { files } = await siteFiles(card, { account, pdsUrl: flags.pdsUrl });
    const writes = Object.entries(files).map(([path, content]) => ({ path, content }));
    const changes = out
      ? await commit(planWrites([{ folder: out, writes }]), flags)
      : writes.map(({ path }) => ({ action: 'create', path }) as const);
    if (!json) {
      const { origin } = new URL(card.siteUrl);
      const advice = `These files will be public. Host them at ${origin}, then run: agentfmt rizom verify ${origin}`;
      print(...(dryRun ? changeLines(changes) : changes.map(({ path }) => safe(path))));
      tell(dryRun ? dryRunNote(changes, flags) : safe(advice));
    }
    return { ok: true, output: files, report, ...(out && { changes }) };
  });
}
