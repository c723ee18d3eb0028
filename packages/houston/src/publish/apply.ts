import type { WriteError } from '@agentfmt/core/node';
import type { HoustonClient } from '../client/houston-client.ts';
import type { CallOptions, OwnedAgent } from '../client/types.ts';
import { asOwned, createOnce } from './create-once.ts';
import { type Disk, noDisk, refusePath } from './disk.ts';
import { ListingError } from './listing-error.ts';
import type { PublishPlan } from './plan.ts';

export interface Published extends OwnedAgent {
  /** `unchanged` also covers a listing that another run made first, from the same agent. */
  readonly status: 'created' | 'updated' | 'unchanged';
  /** Whether the source now remembers this listing. */
  readonly remembered: boolean;
  /** The file that was written for that, if one had to be. */
  readonly notePath?: string;
  /** Why it could not be written. The agent is published all the same. */
  readonly noteError?: ListingError | WriteError;
}

async function send(
  client: HoustonClient,
  plan: PublishPlan,
  options: CallOptions,
): Promise<OwnedAgent & Pick<Published, 'status'>> {
  const { action, agent, listing } = plan;
  if (!listing) {
    const { owned, isOurs } = await createOnce(client, plan, options);
    return { ...owned, status: isOurs ? 'created' : 'unchanged' };
  }
  if (action === 'unchanged') return { ...asOwned(client, listing), status: 'unchanged' };
  const updated = await client.update(listing.id, { ir: agent, publish: true }, options);
  return { ...asOwned(client, updated), status: 'updated' };
}

async function remember(
  disk: Disk,
  { source, own, kept }: PublishPlan,
  store: string,
  owned: OwnedAgent,
): Promise<Pick<Published, 'remembered' | 'notePath' | 'noteError'>> {
  try {
    const note = disk.recall(source, store);
    const id = note?.id.toLowerCase();
    const sourceName = disk.nameOf(source);
    if (id === owned.agentId.toLowerCase()) {
      // A copy of the folder must not become the listing's source by being published once before it is edited.
      const mayBeCopy = kept.includes('name') && source.id === undefined && !source.overrideApp;
      if (mayBeCopy || note?.sourceName === sourceName) return { remembered: true };
    } else if (source.id !== undefined && own.some((listing) => listing.id.toLowerCase() === id)) {
      // Sending a source to another listing once does not part it from its own.
      return { remembered: false };
    }
    const notePath = await disk.remember(source, store, owned, sourceName);
    return notePath === undefined ? { remembered: false } : { remembered: true, notePath };
  } catch (noteError) {
    if (noteError instanceof ListingError || disk.isWriteError(noteError))
      return { remembered: false, noteError };
    throw noteError;
  }
}

/**
 * Carries out one plan. Two runs at once make one listing: the later run
 * deletes the one that it has just made.
 *
 * @throws {ListingError} where another run has meanwhile published something else under this name.
 */
export async function applyPublish(
  client: HoustonClient,
  plan: PublishPlan,
  options: CallOptions = {},
): Promise<Published> {
  refusePath(plan.source);
  return applyWith(noDisk, client, plan, options);
}

export async function applyWith(
  disk: Disk,
  client: HoustonClient,
  plan: PublishPlan,
  options: CallOptions,
): Promise<Published> {
  const sent = await send(client, plan, options);
  return { ...sent, ...(await remember(disk, plan, client.baseUrl, sent)) };
}
