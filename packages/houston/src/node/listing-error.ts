import { brand } from '@agentfmt/core/internal/brand';
import type { Listing } from '../client/types.ts';

/**
 * - `name-taken`: a new listing would have the name of one of yours.
 * - `other-agent`: a file remembers a listing, but now holds an agent with another name and other instructions.
 * - `duplicate`: an earlier source of the same run has this name, or this listing.
 * - `other-store`: Houston's own note in the folder is for another store.
 * - `unreadable`: the file that remembers the listing is damaged, or from a newer release.
 */
export type ListingProblem = 'name-taken' | 'other-agent' | 'duplicate' | 'other-store' | 'unreadable';

/** It is not clear which listing a source should go to. The option `id` or `new` settles it. */
export class ListingError extends Error {
  static {
    brand(ListingError, 'ListingError');
  }

  override readonly name = 'ListingError';
  readonly code: ListingProblem;
  /** The listing in question, for `name-taken` and `other-agent`. */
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
