import { ConversionError, formatPath } from '@agentfmt/core';
import { issueAt } from '@agentfmt/core/internal/issues';
import { currentConverter, planWrites } from '@agentfmt/core/node';
import { shareSlugOf } from '@agentfmt/houston';
import { commit } from '../shared/commit.ts';
import type { ConversionFlags, TargetFlags } from '../shared/conversion-flags.ts';
import { conversionOptions } from '../shared/conversion-options.ts';
import { openDestination, prepare } from '../shared/deliver.ts';
import { destinations } from '../shared/destinations.ts';
import { masked } from '../shared/issues.ts';
import { requirePrintable } from '../shared/output.ts';
import { deliveryAsJson, showDelivery } from '../shared/show-delivery.ts';
import { runCommand } from './outcome.ts';
import { nameOf, openStore } from './store.ts';

type Flags = ConversionFlags & TargetFlags & { store?: string; out?: string };

export async function pull(reference: string, flags: Flags): Promise<void> {
  const { to, strict, accept = [] } = flags;
  const destination = openDestination(flags);
  const { out } = destination;
  if (out === undefined && !flags.json) requirePrintable(destination);
  const client = openStore(flags);
  const options = conversionOptions(to, flags);

  await runCommand(reference, flags, async () => {
    const slug = shareSlugOf(reference);
    const stored = await client.getAgent(slug);
    // What a newer store's agent lost on the way here, before any conversion.
    const earlier = stored.report.map(masked);
    const losses = earlier.filter(
      ({ impact, path }) => strict && impact !== 'none' && !accept.includes(formatPath(path)),
    );
    if (losses.length > 0) {
      throw new ConversionError(
        losses.map(({ path, message }) => ({
          ...issueAt('lossy', path, message),
          remedy: { option: 'accept', path: formatPath(path) },
        })),
      );
    }

    const [path] = out === undefined ? [] : destinations([slug], out, destination, false);
    const delivery = prepare(path, destination, (more) =>
      currentConverter().convert(stored.ir, { ...options, ...more, from: 'houston' }),
    );
    const changes = await commit(planWrites(delivery.target ? [delivery.target] : []), flags);
    const report = [...earlier, ...delivery.report];
    return {
      path,
      ...deliveryAsJson(to, { ...delivery, report }),
      ...(path && { changes }),
      show: () => showDelivery(nameOf(stored.listing), path, { ...delivery, report }, changes, flags),
    };
  });
}
