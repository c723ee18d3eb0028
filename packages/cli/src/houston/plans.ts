import type { HoustonClient } from '@agentfmt/houston';
import { type PublishPlan, planPublish, rememberedListing } from '@agentfmt/houston/node';
import { paint, safe, tell } from '../shared/terminal.ts';
import { publishAdvice } from './advice.ts';
import type { Candidate } from './candidates.ts';
import type { PublishFlags } from './flags.ts';
import type { PublishRun } from './publish-run.ts';
import { hasToken, requireToken } from './store.ts';

/** `isUnchecked` marks a plan that the store had no part in: an anonymous upload, or a dry run that cannot ask. */
export type Plan = PublishPlan<Candidate> & { readonly isUnchecked?: true };

const uncheckedPlan = (source: Candidate): Plan => ({
  action: 'create',
  source,
  agent: source.agent,
  kept: [],
  own: [],
  isUnchecked: true,
});

/** An anonymous upload of a source that has a listing would only make a second one. */
function planAnonymous(source: Candidate, store: string): Plan {
  if (source.id !== undefined) requireToken('--id');
  if (!source.new && rememberedListing(source, store) !== undefined)
    requireToken('This agent has been published. Unless you add --new, updating its listing');
  return uncheckedPlan(source);
}

/** What would happen to each candidate. A dry run shows the document whatever the store says, and warns of the rest. */
export async function planAll(
  client: HoustonClient,
  candidates: readonly Candidate[],
  { dryRun }: PublishFlags,
  run: PublishRun,
): Promise<Plan[]> {
  function warn(error: unknown, advice: readonly string[] = []): void {
    tell(
      `${paint('yellow', 'warning')}: a real run would stop: ${safe((error as Error).message)}`,
      ...advice,
    );
  }
  function refuse(source: Candidate, error: unknown): Plan[] {
    if (dryRun) warn(error, publishAdvice(error, source.agent));
    else run.fail(source, error);
    return dryRun ? [uncheckedPlan(source)] : [];
  }

  if (!hasToken()) {
    return candidates.flatMap((source) => {
      try {
        return planAnonymous(source, client.baseUrl);
      } catch (error) {
        return refuse(source, error);
      }
    });
  }
  try {
    const plans = await planPublish(client, candidates);
    return plans.flatMap((plan) => (plan.action === 'refused' ? refuse(plan.source, plan.error) : plan));
  } catch (error) {
    if (dryRun) warn(error);
    else run.stop(candidates, error);
    return dryRun ? candidates.map(uncheckedPlan) : [];
  }
}
