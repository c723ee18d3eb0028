import {
  array,
  boolean,
  fallback,
  type GenericSchema,
  looseObject,
  nonEmpty,
  nullable,
  nullish,
  number,
  object,
  pipe,
  record,
  string,
  transform,
  unknown,
} from 'valibot';
import type {
  Analytics,
  CreatorSummary,
  HandleAvailability,
  Listing,
  OwnedAgent,
  Profile,
  StoreCategory,
} from './types.ts';

// The shapes of the store's replies. Unknown fields are passed over. The store is written in Go, which may omit
// an empty value or write an empty list as `null`, so both are read as empty.

export type ReplySchema<T> = GenericSchema<unknown, T>;

export interface Page<T> {
  items: T[];
  hasMore: boolean;
}

const maybe = <T>(schema: ReplySchema<T>): ReplySchema<T | null> =>
  nullish(schema, null) as ReplySchema<T | null>;
const text = (): ReplySchema<string | null> => maybe(string());
const words = (): ReplySchema<string> => nullish(string(), '');
const id = (): ReplySchema<string> => pipe(string(), nonEmpty());
const flag = (): ReplySchema<boolean> => nullish(boolean(), false);
const count = (): ReplySchema<number> => nullish(number(), 0);
const list = <T>(item: ReplySchema<T>): ReplySchema<T[]> => nullish(array(item), () => []);

/** `items` has to be there, or any JSON object would read as an empty list. */
export const page = <T>(item: ReplySchema<T>): ReplySchema<Page<T>> =>
  object({ items: nullable(array(item), () => []), hasMore: flag() });

export const listing = (): ReplySchema<Listing> =>
  object({
    id: id(),
    slug: text(),
    name: string(),
    tagline: text(),
    description: words(),
    icon: fallback(maybe(object({ kind: string(), value: string() })), null),
    color: text(),
    category: words(),
    tags: list(string()),
    integrations: list(string()),
    skills: list(object({ slug: string() })),
    creator: object({
      displayName: words(),
      url: text(),
      handle: text(),
      avatarUrl: text(),
      verified: flag(),
    }),
    installsCount: count(),
    publishedAt: text(),
    updatedAt: string(),
    state: string(),
    visibility: string(),
  });

const profile = (): ReplySchema<Profile> =>
  object({
    handle: text(),
    displayName: string(),
    bio: text(),
    avatarUrl: text(),
    verified: flag(),
    links: pipe(
      nullish(record(string(), unknown()), {}),
      transform((links) =>
        Object.fromEntries(Object.entries(links).filter(([, url]) => typeof url === 'string')),
      ),
    ),
    createdAt: string(),
    updatedAt: string(),
  });

export const creator = (): ReplySchema<CreatorSummary> =>
  object({
    handle: id(),
    displayName: string(),
    avatarUrl: text(),
    bio: text(),
    verified: flag(),
    agentsCount: count(),
    installsCount: count(),
  });

export const category = (): ReplySchema<StoreCategory> => object({ slug: id(), name: string() });

/** No field may fail the reply: it is the only sight of the claim link, and its exact shape is not published. */
export const upload = (): ReplySchema<Record<'claimUrl' | 'claimCode' | 'agentId' | 'id', string | null>> => {
  const field = fallback(nullable(id()), null);
  return object({ claimUrl: field, claimCode: field, agentId: field, id: field });
};

export type Owned = Pick<OwnedAgent, 'agentId' | 'slug' | 'shareUrl'>;

export const owned = (): ReplySchema<Owned> => object({ agentId: id(), slug: text(), shareUrl: text() });

export const updated = (): ReplySchema<{ agent: Listing }> => object({ agent: listing() });

export const stored = (): ReplySchema<{ agent: Listing; ir: unknown }> =>
  object({ agent: listing(), ir: unknown() });

export const creatorPage = (): ReplySchema<{ profile: Profile; agents: Page<Listing> }> =>
  object({ profile: profile(), agents: page(listing()) });

export const ownProfile = (): ReplySchema<{ profile: Profile | null }> =>
  object({ profile: nullable(profile()) });

export const savedProfile = (): ReplySchema<{ profile: Profile }> => object({ profile: profile() });

export const availability = (): ReplySchema<HandleAvailability> =>
  object({ available: boolean(), reason: text() });

export const avatar = (): ReplySchema<{ avatarUrl: string }> => object({ avatarUrl: string() });

export const analytics = (): ReplySchema<Analytics> =>
  object({
    rows: list(object({ agentId: id(), slug: text(), day: string(), installs: count() })),
    totals: object({ installs: count() }),
  });

export const jsonSchema = (): ReplySchema<Record<string, unknown>> =>
  looseObject({ properties: looseObject({}) });

export interface RefusalBody {
  error: string | null;
  code: string | null;
  findings: { pattern: string }[];
  details: { fieldErrors: Record<string, string[]> } | null;
}

export const refusal = (): ReplySchema<RefusalBody> =>
  object({
    error: fallback(text(), null),
    code: fallback(text(), null),
    findings: fallback(list(object({ pattern: string() })), []),
    details: fallback(maybe(object({ fieldErrors: record(string(), array(string())) })), null),
  });
