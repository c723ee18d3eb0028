import { join } from 'node:path';
import { siteFiles } from '@agentfmt/rizom';
import type { ConversionFlags } from '../shared/conversion-flags.ts';
import { UsageError } from '../shared/exit.ts';
import { print, safe, tell } from '../shared/terminal.ts';
import { writeFolder } from '../shared/write.ts';
import { requireAccount } from './connect.ts';
import { loadCard } from './load-card.ts';
import { conclude } from './outcome.ts';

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
  return conclude(input, flags, async () => {
    const { card, report } = await loadCard(input, flags);
    const { files } = await siteFiles(card, { account, pdsUrl: flags.pdsUrl });
    if (out && !dryRun) writeFolder(out, files, flags);
    if (!json) {
      print(...Object.keys(files).map((path) => safe(join(out ?? '', path))));
      const { origin } = new URL(card.siteUrl);
      tell(
        dryRun
          ? 'This was a dry run, so nothing was written.'
          : safe(
              `These files will be public. Host them at ${origin}, then run: agentfmt rizom verify ${origin}`,
            ),
      );
    }
    return { ok: true, output: files, report };
  });
}
