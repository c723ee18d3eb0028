import { countOf } from '@agentfmt/core/internal/text';
import { AuthError, type HoustonClient, RateLimitedError, UnreachableError } from '@agentfmt/houston';
import { confirm } from '../shared/confirm.ts';
import { conversionOptions } from '../shared/conversion-options.ts';
import { UsageError } from '../shared/exit.ts';
import { printOutput } from '../shared/output.ts';
import { findSources, type Sources } from '../shared/sources.ts';
import { tell } from '../shared/terminal.ts';
import { type Candidate, loadCandidate } from './candidates.ts';
import type { PublishFlags } from './flags.ts';
import { willAsk } from './listing.ts';
import { type Plan, planAll } from './plans.ts';
import { type Preview, showPreview } from './preview.ts';
import { PublishRun } from './publish-run.ts';
import { publishAsOwner, upload } from './send.ts';
import { hasToken, openStore } from './store.ts';

/** These would fail every agent after this one too. */
const FATAL = [AuthError, RateLimitedError, UnreachableError];

class NotTriedError extends Error {
  override readonly name = 'NotTriedError';
}

export async function publish(paths: readonly string[], flags: PublishFlags): Promise<void> {
  const client = openStore(flags);
  const found = await findSources(paths);
  const { isBatch } = found;
  if (isBatch && flags.id !== undefined) throw new UsageError('--id works with only one agent');
  if (found.sources.length > 1 && !hasToken() && !flags.dryRun)
    throw new UsageError(
      'publishing several agents needs HOUSTON_TOKEN, since anonymous uploads cannot be repeated safely',
    );
  if (flags.public && !hasToken())
    throw new UsageError('--public needs HOUSTON_TOKEN, since only an owner can ask for a public listing');

  const run = new PublishRun(found, flags);
  const plans = await planAll(client, loadAll(found, flags, run), flags, run);
  const steps = plans.map((plan) => ({ plan, preview: showPreview(plan, client.baseUrl, flags) }));
  if (flags.dryRun) {
    for (const { plan, preview } of steps) {
      const show = (): void => (isBatch ? undefined : showDocument(plan));
      run.succeed(plan.source.label, { output: plan.agent, ...preview, show });
    }
  } else await sendAll(client, steps, { ...flags, isBatch }, run);
  run.finish();
}

function showDocument({ agent }: Plan): void {
  printOutput(agent);
  tell('This was a dry run, so nothing was sent.');
}

async function sendAll(
  client: HoustonClient,
  steps: readonly { plan: Plan; preview: Preview }[],
  flags: PublishFlags & { isBatch: boolean },
  run: PublishRun,
): Promise<void> {
  const sources = steps.map(({ plan }) => plan.source);
  const pending = steps.filter(({ plan }) => plan.action !== 'unchanged' || willAsk(plan, flags)).length;
  const question = flags.isBatch ? `Send ${countOf(pending, 'agent')}?` : 'Send it?';
  if (pending > 0 && !(await confirm(question, flags)))
    return run.stop(sources, new Error('nothing was sent'));
  for (const [index, { plan, preview }] of steps.entries()) {
    try {
      const sent = plan.isUnchecked ? upload(client, plan.agent, flags) : publishAsOwner(client, plan, flags);
      run.succeed(plan.source.label, { ...(await sent), ...preview });
    } catch (error) {
      run.fail(plan.source, error);
      if (FATAL.some((kind) => error instanceof kind))
        return run.stop(sources.slice(index + 1), new NotTriedError('the run stopped before this agent'));
    }
  }
}

function loadAll({ sources, isBatch }: Sources, flags: PublishFlags, run: PublishRun): Candidate[] {
  const options = conversionOptions('houston', flags);
  // So that a batch with --new can be repeated.
  const choice = {
    id: flags.id,
    overrideApp: flags.overrideApp,
    new: flags.new && isBatch ? ('if-missing' as const) : flags.new,
  };
  return sources.flatMap((source) => {
    try {
      return loadCandidate(source, options, choice);
    } catch (error) {
      run.fail(source, error);
      return [];
    }
  });
}
