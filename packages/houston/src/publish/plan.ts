import { type Difference, diff } from '@agentfmt/core';
import { NotFoundError } from '@agentfmt/core/internal/http';
import { equal } from '@agentfmt/core/internal/values';
import { type AgentIR, type Identity, ValidationError } from '@agentfmt/core/validators';
import { checkUpload } from '../client/check.ts';
import type { HoustonClient } from '../client/houston-client.ts';
import type { CallOptions, Listing } from '../client/types.ts';
import { respectApp } from './app-choices.ts';
import { chooseListing } from './choose-listing.ts';
import { type Disk, noDisk, refusePath } from './disk.ts';
import { keptIdentity } from './kept-identity.ts';
import { ListingError, nameKey } from './listing-error.ts';
import { liveAgent, matchesLive, ownListings } from './live.ts';
import { checkSameAgent } from './same-agent.ts';
import type { PublishSource, Update } from './source.ts';

export interface PublishPlan<Source extends PublishSource = PublishSource> {
  readonly action: 'create' | 'update' | 'unchanged';
  readonly source: Source;
  /** What will be sent: the source's agent, with what is `kept`. */
  readonly agent: AgentIR;
  /** Absent for `create`. */
  readonly listing?: Listing;
  /** For `create`: the slug of the listing that the source remembered, which has been deleted. */
  readonly deleted?: string;
  /** Fields of the identity that stay as the listing has them, since the source is silent. */
  readonly kept: readonly (keyof Identity)[];
  /** From the live agent to `agent`. Absent where the store does not serve it, as for a draft. */
  readonly differences?: readonly Difference[];
  /** Your listings when the plan was made. */
  readonly own: readonly Listing[];
}

/** A source that cannot be published. It stops no other. */
export interface RefusedSource<Source extends PublishSource = PublishSource> {
  readonly action: 'refused';
  readonly source: Source;
  readonly error: ListingError | ValidationError | NotFoundError;
}

function planUpdate(update: Update): Pick<PublishPlan, 'action' | 'agent' | 'kept' | 'differences'> {
  const { source, live } = update;
  checkSameAgent(update);
  const { identity } = source.agent;
  const kept = Object.entries(keptIdentity(update)).filter(
    ([key, value]) => !source.supplied?.includes(key) && !equal(value, identity[key as keyof Identity]),
  );
  const agent = respectApp(update, {
    ...source.agent,
    identity: { ...identity, ...Object.fromEntries(kept) },
  });
  checkUpload(agent);
  const isSame = matchesLive(agent, live);
  return {
    action: isSame ? 'unchanged' : 'update',
    agent,
    kept: kept.map(([key]) => key as keyof Identity),
    ...(live && { differences: isSame ? [] : diff(live, agent) }),
  };
}

/**
 * Works out what publishing each source as its owner would do, in order. It only reads. To update a listing, give its `id`.
 * It runs in browsers and workers: for a source with a `path`, use the same function of `@agentfmt/houston/node`.
 *
 * @throws RequestError where the store fails, which would stop every source.
 * @throws TypeError where a source has a `path`.
 *
 * @example
 * ```ts
 * import { applyPublish, HoustonClient, houstonAgent, planPublish } from '@agentfmt/houston';
 * import { StandInStore } from '@agentfmt/houston/testing';
 *
 * const client = new HoustonClient({ baseUrl: 'https://store.example.com', fetch: new StandInStore().fetch, token: 'owner' });
 * const agent = houstonAgent('Garden').description('Plans the beds.').instructions('Water at dawn.').build();
 * for (const plan of await planPublish(client, [{ agent }])) {
 *   if (plan.action === 'refused') throw plan.error;
 *   console.log(await applyPublish(client, plan));
 * }
 * ```
 */
export async function planPublish<Source extends PublishSource>(
  client: HoustonClient,
  sources: readonly Source[],
  options: CallOptions = {},
): Promise<(PublishPlan<Source> | RefusedSource<Source>)[]> {
  sources.forEach(refusePath);
  return planWith(noDisk, client, sources, options);
}

export async function planWith<Source extends PublishSource>(
  disk: Disk,
  client: HoustonClient,
  sources: readonly Source[],
  options: CallOptions,
): Promise<(PublishPlan<Source> | RefusedSource<Source>)[]> {
  let own: Listing[] | undefined;
  const claimed = new Map<string, Source>();

  function claim(source: Source, kind: 'name' | 'listing', key: string): void {
    const earlier = claimed.get(`${kind} ${key}`);
    if (earlier)
      throw new ListingError(
        'duplicate',
        `it has the same ${kind} as ${earlier.path ?? 'an earlier source'}`,
      );
    claimed.set(`${kind} ${key}`, source);
  }

  async function plan(source: Source, own: readonly Listing[]): Promise<PublishPlan<Source>> {
    const { listing, note, deleted } = await chooseListing(disk, client, source, own, options);
    if (listing) {
      claim(source, 'listing', listing.id);
      const live = await liveAgent(client, listing, options);
      const has = (file: string): boolean => disk.has(source, file);
      return { source, listing, own, ...planUpdate({ source, listing, live, note, has }) };
    }
    if (!source.new) claim(source, 'name', nameKey(source.agent.identity.name));
    return { action: 'create', source, agent: source.agent, kept: [], own, ...(deleted && { deleted }) };
  }

  const plans: (PublishPlan<Source> | RefusedSource<Source>)[] = [];
  for (const source of sources) {
    try {
      checkUpload(source.agent);
      own ??= await ownListings(client, options);
      plans.push(await plan(source, own));
    } catch (error) {
      const isRefusal = error instanceof ListingError || error instanceof ValidationError;
      if (!isRefusal && !(own && error instanceof NotFoundError)) throw error;
      plans.push({ action: 'refused', source, error });
    }
  }
  return plans;
}
