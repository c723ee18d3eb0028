import { countOf } from '@agentfmt/core/internal/text';
import { type CardFilter, type DiscoverProgress, limits } from '@agentfmt/rizom';
import { UsageError } from '../shared/exit.ts';
import { showProgress, tell } from '../shared/terminal.ts';
import { clientFor } from './connect.ts';
import type { StreamFlags } from './flags.ts';
import { printResults } from './stream.ts';

const describe = ({ checked, found, failed }: DiscoverProgress): string =>
  `${countOf(checked, 'repo')} checked: ${countOf(found, 'brain')} found, ${failed} skipped`;

export async function discover(flags: StreamFlags & CardFilter): Promise<void> {
  const { skill, tag, category, concurrency, allowUnverified } = flags;
  const categories: readonly string[] = limits.anchor.category.values;
  if (category !== undefined && !categories.includes(category.toLowerCase())) {
    throw new UsageError(`--category takes one of ${categories.join(', ')}`);
  }
  let progress: DiscoverProgress = { checked: 0, found: 0, failed: 0 };
  const redraw = (): void => showProgress(describe(progress));
  const results = clientFor(flags).discover({
    skill,
    tag,
    category,
    concurrency,
    allowUnverified,
    allowHeadless: true,
    onProgress(latest) {
      progress = latest;
      redraw();
    },
  });
  redraw();
  await printResults(results, flags, redraw);
  tell(describe(progress));
}
