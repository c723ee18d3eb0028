// The store has no idempotency key and no lock, and two runs may be on two machines. So each looks for the other's
// listing before and after it makes its own.
import { RequestError } from '@agentfmt/core/internal/http';
import type { HoustonClient } from '../client/houston-client.ts';
import type { CallOptions, Listing, OwnedAgent } from '../client/types.ts';
import { nameKey, nameTaken } from './listing-error.ts';
import { liveAgent, matchesLive, ownListings } from './live.ts';
import type { PublishPlan } from './plan.ts';

export const asOwned = (client: HoustonClient, { id, slug }: Listing): OwnedAgent => ({
  agentId: id,
  slug,
  ...client.links(slug),
});

/** The same in every run. Within one tick of its clock, the store still numbers its slugs in order. */
const byAge = (a: Listing, b: Listing): number =>
  Date.parse(a.publishedAt ?? '') - Date.parse(b.publishedAt ?? '') ||
  (a.slug ?? '').localeCompare(b.slug ?? '', 'en', { numeric: true });

/**
 * Makes the plan's listing, unless another run makes it first. `isOurs` is `false` where that run's listing stands.
 *
 * @throws {ListingError} where the other run published something else under this name.
 */
export async function createOnce(
  client: HoustonClient,
  { agent, source, own }: PublishPlan,
  options: CallOptions,
): Promise<{ owned: OwnedAgent; isOurs: boolean }> {
  const known = new Set(own.map(({ id }) => id));

  /** The first listing of this name since the plan was made, unless `ourId` came before it. */
  async function findOtherRun(ourId?: string): Promise<{ listing: Listing; isSame: boolean } | undefined> {
    const added = (await ownListings(client, options)).filter(
      ({ id, name, state }) =>
        !known.has(id) && state === 'published' && nameKey(name) === nameKey(agent.identity.name),
    );
    for (const listing of added.sort(byAge)) {
      if (listing.id === ourId) break;
      const isSame = matchesLive(agent, await liveAgent(client, listing, options));
      if (isSame || !source.new) return { listing, isSame };
    }
    return undefined;
  }

  /** Once the upload is under way, a failed look must not hide what became of it. */
  const ignoreRequestError = (error: unknown): undefined => {
    if (error instanceof RequestError) return undefined;
    throw error;
  };

  let other = await findOtherRun();
  if (!other) {
    const owned = await client.create(agent, { ...options, publish: true }).catch(async (error) => {
      const mayHaveArrived = error instanceof RequestError && error.outcomeUnknown;
      const found = mayHaveArrived ? await findOtherRun().catch(ignoreRequestError) : undefined;
      if (found?.isSame) return asOwned(client, found.listing);
      throw error;
    });
    other = await findOtherRun(owned.agentId).catch(ignoreRequestError);
    if (!other) return { owned, isOurs: true };
    await client.delete(owned.agentId, options).catch((error) => {
      if (error instanceof RequestError)
        error.message += `\nAnother run made ${other?.listing.slug} at the same time. Delete the spare, ${owned.slug}.`;
      throw error;
    });
  }
  if (!other.isSame) throw nameTaken(other.listing);
  return { owned: asOwned(client, other.listing), isOurs: false };
}
