import { brand } from '@agentfmt/core/internal/brand';
import type { Listing } from '../client/types.ts';

/**
 * - `name-taken`: a new listing would have the name of one of yours.
 * - `other-agent`: a source remembers a listing, but now has another name, and other instructions or skills.
 * - `app-choices`: the update would undo, or might undo, what the owner chose in Houston's app.
 * - `duplicate`: an earlier source of the same run has this name, or this listing.
 * - `other-store`: Houston's own note in the folder is for another store.
 * - `unreadable`: the file that remembers the listing is damaged, or from a newer release.
 */
export type ListingProblem =
  'name-taken' | 'other-agent' | 'app-choices' | 'duplicate' | 'other-store' | 'unreadable';

/** A source may not go to a listing as it is. The option `id` or `new` settles it, or for `app-choices`, `overrideApp`. */
export class ListingError extends Error {
  static {
    brand(ListingError, 'ListingError');
  }

  override readonly name = 'ListingError';
  readonly code: ListingProblem;
  /** The listing in question, for `name-taken`, `other-agent` and `app-choices`. */
  readonly listing: Listing | undefined;

  constructor(code: ListingProblem, message: string, listing?: Listing) {
    super(message);
    this.code = code;
    this.listing = listing;
  }
}

/** People take two names that differ only in case or spacing for one. */
export const nameKey = (name: string): string =>
  name.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();

export const describeListing = ({ name, slug, id }: Listing): string =>
  `${JSON.stringify(name)} (${slug ?? id})`;

export const nameTaken = (listing: Listing): ListingError =>
  new ListingError('name-taken', `you already have a listing named ${describeListing(listing)}`, listing);
