// The two files in which a source remembers its listing. Both are stored formats: later releases must read them.
import {
  array,
  fallback,
  type GenericSchema,
  literal,
  nonEmpty,
  object,
  optional,
  pipe,
  safeParse,
  string,
} from 'valibot';
import { houstonStoreUrl } from '../client/addresses.ts';
import type { OwnedAgent } from '../client/types.ts';
import { ListingError } from './listing-error.ts';

export const PUBLICATION_FILE = '.houston/store-publication/store-publication.json';
export const LISTINGS_FILE = '.agentfmt-listings.json';

/** What a source remembers. Houston's app and earlier releases wrote no `sourceName`. */
export interface Remembered {
  readonly id: string;
  readonly slug?: string | undefined;
  /** What the source was called when it last gave the listing its name, or was sent there on purpose. */
  readonly sourceName?: string | undefined;
  /** Whether Houston's app wrote the note, which then names no store. */
  readonly isFromApp?: boolean;
  /** Whether the listing may be on another store, so that its absence from this one says nothing. */
  readonly mayBeElsewhere?: boolean;
}

/** One source's note of its listing on one store. */
export interface NoteFormat {
  /** From the folder that holds it. */
  readonly file: string;
  /** @throws {ListingError} */
  read(json: unknown): Remembered | undefined;
  /** The file's new content, or `undefined` where that would lose a note that is not ours to replace. */
  update(json: unknown, listing: OwnedAgent, sourceName: string | undefined): object | undefined;
}

function parse<T>(schema: GenericSchema<unknown, T>, json: unknown, problem: string): T {
  const result = safeParse(schema, json);
  if (result.success) return result.output;
  throw new ListingError('unreadable', problem);
}

/** Houston's app writes and reads this file too. It needs its four fields to be strings, and passes over ours. */
export function publicationNote(store: string): NoteFormat {
  const text = fallback(optional(string()), undefined);
  const schema = object({
    storeAgentId: pipe(string(), nonEmpty()),
    storeUrl: optional(string()),
    slug: text,
    shareUrl: text,
    publishedAt: text,
    sourceName: text,
  });
  const fieldsOf = (json: unknown) =>
    parse(schema, json, `${PUBLICATION_FILE} is damaged: expected JSON with a storeAgentId`);
  // The app names no store. Its listing is on Houston's own, unless the share link leads to this one.
  const isOfStore = ({ storeUrl, shareUrl }: ReturnType<typeof fieldsOf>): boolean =>
    storeUrl === undefined
      ? store === houstonStoreUrl || shareUrl?.startsWith(`${new URL(store).origin}/`) === true
      : storeUrl === store;
  return {
    file: PUBLICATION_FILE,
    read(json) {
      // Where the app wrote it, only the store can say whether it has this listing.
      const fields = fieldsOf(json);
      const { storeAgentId: id, storeUrl, slug, sourceName } = fields;
      if ((storeUrl ?? store) === store)
        return {
          id,
          slug,
          sourceName,
          isFromApp: storeUrl === undefined,
          mayBeElsewhere: !isOfStore(fields),
        };
      throw new ListingError('other-store', `it was published to ${storeUrl}, not to ${store}`);
    },
    update(json, { agentId, slug, shareUrl }, sourceName) {
      const old = json === undefined ? undefined : fieldsOf(json);
      const isSame = old?.storeAgentId.toLowerCase() === agentId.toLowerCase();
      if (old && !isSame && !isOfStore(old)) return undefined;
      return {
        storeAgentId: agentId,
        slug: slug ?? '',
        shareUrl: shareUrl ?? '',
        publishedAt: (isSame && old?.publishedAt) || new Date().toISOString(),
        storeUrl: store,
        sourceName,
      };
    },
  };
}

interface Entry {
  readonly source: string;
  readonly store: string;
  readonly id: string;
  readonly slug?: string | undefined;
  readonly sourceName?: string | undefined;
}

function entriesOf(json: unknown): Entry[] {
  if (json === undefined) return [];
  const version = (json as { version?: unknown } | null)?.version;
  if (typeof version === 'number' && version > 1)
    throw new ListingError(
      'unreadable',
      `${LISTINGS_FILE} has version ${version}, which needs a newer agentfmt`,
    );
  const entry = object({
    source: string(),
    store: string(),
    id: pipe(string(), nonEmpty()),
    slug: optional(string()),
    sourceName: optional(string()),
  });
  const problem = `${LISTINGS_FILE} is damaged: expected JSON with "version": 1 and listings that each have a source, a store and an id`;
  return parse(object({ version: literal(1), listings: array(entry) }), json, problem).listings;
}

const keyOf = ({ source, store }: Pick<Entry, 'source' | 'store'>): string =>
  `${source.normalize('NFC')}\n${store}`;

/** It holds no date and is sorted, so that it changes in version control only when a listing does. */
export function listingsNote(store: string, source: string): NoteFormat {
  const key = keyOf({ source, store });
  return {
    file: LISTINGS_FILE,
    read: (json) => entriesOf(json).find((entry) => keyOf(entry) === key),
    update(json, { agentId, slug }, sourceName) {
      const others = entriesOf(json).filter((entry) => keyOf(entry) !== key);
      const listings = [...others, { source, store, id: agentId, slug: slug ?? undefined, sourceName }];
      return { version: 1, listings: listings.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1)) };
    },
  };
}
