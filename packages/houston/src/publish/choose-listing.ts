import { MalformedReplyError, NotFoundError } from '@agentfmt/core/internal/http';
import { ValidationError } from '@agentfmt/core/validators';
import { findListing } from '../client/addresses.ts';
import type { HoustonClient } from '../client/houston-client.ts';
import type { CallOptions, Listing } from '../client/types.ts';
import type { Disk } from './disk.ts';
import { ListingError, nameKey, nameTaken } from './listing-error.ts';
import type { Remembered } from './notes.ts';
import type { PublishSource } from './source.ts';

interface Choice {
  /** Absent where a new one is to be made. */
  readonly listing?: Listing;
  /** The source's note of `listing`. */
  readonly note?: Remembered | undefined;
  /** The slug of a remembered listing that is gone. */
  readonly deleted?: string | undefined;
}

/** Of a listing that is not among ours. One that the store still serves is another account's. */
async function isDeleted(
  client: HoustonClient,
  { id, slug, mayBeElsewhere }: Remembered,
  options: CallOptions,
): Promise<boolean> {
  if (!slug || mayBeElsewhere) return false;
  try {
    return (await client.getAgent(slug, options)).listing.id.toLowerCase() !== id.toLowerCase();
  } catch (error) {
    if (error instanceof MalformedReplyError || error instanceof ValidationError) return false;
    if (error instanceof NotFoundError) return true;
    throw error;
  }
}

/** With `id`, a note that cannot be used stops nothing. */
function noteOf(disk: Disk, source: PublishSource, store: string): Remembered | undefined {
  try {
    return disk.recall(source, store);
  } catch (error) {
    if (source.id !== undefined && error instanceof ListingError) return undefined;
    throw error;
  }
}

/** A name never decides which listing is updated. */
export async function chooseListing(
  disk: Disk,
  client: HoustonClient,
  source: PublishSource,
  own: readonly Listing[],
  options: CallOptions,
): Promise<Choice> {
  if (source.new === true) return {};
  const note = noteOf(disk, source, client.baseUrl);
  const wanted = source.id ?? note?.id;
  const listing = wanted === undefined ? undefined : findListing(own, wanted);
  if (listing) return { listing, note: note && findListing([listing], note.id) && note };
  if (source.new) return {};
  const isForgotten = source.id === undefined && note && (await isDeleted(client, note, options));
  if (wanted !== undefined && !isForgotten)
    throw new NotFoundError(
      `you have no agent with the id or slug ${wanted.replace(/#.*/s, '')} at ${client.baseUrl}. It may be deleted, another account's, or on another store`,
    );
  const sameName = own.find(({ name }) => nameKey(name) === nameKey(source.agent.identity.name));
  if (sameName) throw nameTaken(sameName);
  return { deleted: note?.slug };
}
