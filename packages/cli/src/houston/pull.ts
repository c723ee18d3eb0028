import { convert, ValidationError } from '@agentfmt/core';
import { issueAt } from '@agentfmt/core/internal/issues';
import { shareSlugOf } from '@agentfmt/houston';
import { conversionOptions } from '../shared/conversion-options.ts';
import { deliver } from '../shared/deliver.ts';
import { destinations } from '../shared/destinations.ts';
import { masked } from '../shared/issues.ts';
import { demandPrintable, outputAsJson, printOutput } from '../shared/output.ts';
import { countEntries, reportLines } from '../shared/report.ts';
import { paint, safe, tell } from '../shared/terminal.ts';
import type { PullFlags } from './commands.ts';
import { settle } from './outcome.ts';
import { nameOf, openStore } from './store.ts';

export async function pull(reference: string, flags: PullFlags): Promise<void> {
  const { to } = flags;
  const out = flags.out === '-' ? undefined : flags.out;
  if (out === undefined && !flags.json) demandPrintable(to);
  const client = openStore(flags);
  const options = conversionOptions(to, flags);

  await settle(reference, flags, async () => {
    const slug = shareSlugOf(reference);
    const stored = await client.getAgent(slug);
    if (flags.strict && stored.report.length > 0) {
      throw new ValidationError(stored.report.map(({ path, message }) => issueAt('lossy', path, message)));
    }
    const [path] = out === undefined ? [] : destinations([slug], out, to, false);
    const { output, ...conversion } = await deliver(path, options, flags, (given) =>
      convert(stored.ir, { ...given, from: 'houston' }),
    );

    const report = [...stored.report, ...conversion.report].map(masked);
    return {
      path,
      output: outputAsJson(to, output),
      report,
      show() {
        if (!path) printOutput(output);
        const route = `${nameOf(stored.listing)} → ${path ? `${safe(path)} (${to})` : to}`;
        tell(`${paint('bold', route)}: ${countEntries(report)}`, ...reportLines(report));
      },
    };
  });
}
