import { type Difference, diff } from '@agentfmt/core';
import { NotFoundError } from '@agentfmt/core/internal/http';
import { equal } from '@agentfmt/core/internal/values';
import { type AgentIR, type Identity, type ReportEntry, ValidationError } from '@agentfmt/core/validators';
import { findListing } from '../client/addresses.ts';
import { checkUpload } from '../client/check.ts';
import type { HoustonClient } from '../client/houston-client.ts';
import type { CallOptions, Listing } from '../client/types.ts';
import { keptIdentity } from './kept-identity.ts';
import { describeListing, ListingError, nameKey, nameTaken } from './listing-error.ts';
import { liveAgent, matchesLive, ownListings } from './live.ts';
import { isFile, rememberedListing, type SourceLocation } from './memory.ts';

export interface PublishSource extends SourceLocation {
  readonly agent: AgentIR;
  /** The conversion's report. An update keeps the listing's value in place of one that was only a default. */
  readonly report?: readonly ReportEntry[] | undefined;
  /** Fields of the identity that were set on purpose, so that even an empty one replaces the listing's. */
  readonly supplied?: readonly string[] | undefined;
  /** The id, slug or share link of the listing to update. Default: the one that the source remembers. */
  readonly id?: string | undefined;
  /**
   * `true` makes a new listing, whatever the source remembers and whatever its name. `'if-missing'` does so only where
   * the source remembers no listing that you still have, which makes a run safe to repeat.
   */
  readonly new?: boolean | 'if-missing' | undefined;
}

export interface PublishPlan<Source extends PublishSource = PublishSource> {
  readonly action: 'create' | 'update' | 'unchanged';
  readonly source: Source;
  /** What will be sent: the source's agent, with what is `kept`. */
  readonly agent: AgentIR;
  /** Absent for `create`. */
  readonly listing?: Listing;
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

/** A name never decides which listing is updated. */
function chooseListing(source: PublishSource, own: readonly Listing[], store: string): Listing | undefined {
  if (source.new === true) return undefined;
  const wanted = source.id ?? rememberedListing(source, store);
  const listing = wanted === undefined ? undefined : findListing(own, wanted);
  if (listing || source.new) return listing;
  if (wanted !== undefined)
    throw new NotFoundError(
      `you have no agent with the id or slug ${wanted.replace(/#.*/s, '')} at ${store}. It may be deleted, another account's, or on another store`,
    );
  const sameName = own.find(({ name }) => nameKey(name) === nameKey(source.agent.identity.name));
  if (sameName) throw nameTaken(sameName);
  return undefined;
}

/** A name such as `agent.json` is often used for one agent after another, and an update cannot be undone. */
function checkSameAgent(source: PublishSource, listing: Listing, live: AgentIR | undefined): void {
  const { identity, instructions } = source.agent;
  if (source.id !== undefined || !isFile(source) || nameKey(identity.name) === nameKey(listing.name)) return;
  if (instructions !== '' && instructions === live?.instructions) return;
  const problem = `this file was published as ${describeListing(listing)}, and now seems to hold another agent`;
  throw new ListingError('other-agent', problem, listing);
}

function planUpdate(
  source: PublishSource,
  listing: Listing,
  live: AgentIR | undefined,
): Pick<PublishPlan, 'action' | 'agent' | 'kept' | 'differences'> {
  checkSameAgent(source, listing, live);
  const { identity } = source.agent;
  const kept = Object.entries(keptIdentity(source, listing, live)).filter(
    ([key, value]) => !source.supplied?.includes(key) && !equal(value, identity[key as keyof Identity]),
  );
  const agent = { ...source.agent, identity: { ...identity, ...Object.fromEntries(kept) } };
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
 * Works out what publishing each source as its owner would do, in order. It only reads, from the store and the disk.
 *
 * @throws {RequestError} where the store fails, which would stop every source.
 */
export async function planPublish<Source extends PublishSource>(
  client: HoustonClient,
  sources: readonly Source[],
  options: CallOptions = {},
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
    const listing = chooseListing(source, own, client.baseUrl);
    if (listing) {
      claim(source, 'listing', listing.id);
      return {
        source,
        listing,
        own,
        ...planUpdate(source, listing, await liveAgent(client, listing, options)),
      };
    }
    if (!source.new) claim(source, 'name', nameKey(source.agent.identity.name));
    return { action: 'create', source, agent: source.agent, kept: [], own };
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
