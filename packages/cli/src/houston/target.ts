import type { AgentIR, Conversion, Identity } from '@agentfmt/core';
import { type HoustonClient, type Listing, NotFoundError } from '@agentfmt/houston';
import type { PublishFlags } from './commands.ts';
import { hasPublication, PUBLICATION_FILE, readPublication } from './publication.ts';
import { demandToken, ownAgents } from './store.ts';

const WAYS_ON = 'name a listing with --id, or add --new to make another';

/** The id of the listing to update, if any. A name never decides that. */
export function targetId(input: string, client: HoustonClient, flags: PublishFlags): string | undefined {
  if (flags.id !== undefined) {
    demandToken('--id');
    return flags.id.trim().toLowerCase();
  }
  if (flags.new || !hasPublication(input)) return undefined;
  const publication = readPublication(input);
  if (!publication)
    throw new Error(`${PUBLICATION_FILE} is not JSON with a storeAgentId; mend it, ${WAYS_ON}`);
  const { id, store = client.baseUrl } = publication;
  if (store !== client.baseUrl) {
    throw new Error(`it was published to ${store}, not to ${client.baseUrl}; set --store, ${WAYS_ON}`);
  }
  demandToken('This folder has been published. Unless you add --new, updating its listing');
  return id.toLowerCase();
}

/** Asking first also proves that the listing is on this store, where the folder does not say. */
export async function findTarget(client: HoustonClient, id: string): Promise<Listing> {
  const listing = (await ownAgents(client)).find((own) => own.id.toLowerCase() === id);
  if (listing) return listing;
  throw new NotFoundError(
    `you have no agent with the id ${id} at ${client.baseUrl}. It may be deleted, another account's, or on another store; ${WAYS_ON}`,
  );
}

/**
 * An update replaces the whole agent, yet few sources hold all that a listing shows. These are the listing's values
 * for what the source left to a default, or did not mention.
 */
export function keptIdentity(
  { output, report, from }: Conversion<AgentIR>,
  listing: Listing,
): Partial<Identity> {
  const { identity } = output;
  const { creator, icon, tagline, color, tags, category, description } = listing;
  const isDefaulted = (key: keyof Identity): boolean =>
    report.some(({ kind, path }) => kind === 'defaulted' && path[0] === 'identity' && path[1] === key);
  // An AgentIR could have said so, and so means what it leaves out.
  const isUnsaid = (value: unknown): boolean => from !== 'houston' && !value;
  return {
    ...(identity.creator.displayName === 'Unclaimed' && {
      creator: { displayName: creator.displayName, ...(creator.url && { url: creator.url }) },
    }),
    ...(isDefaulted('category') && { category }),
    ...(isDefaulted('description') && description && { description }),
    ...(isUnsaid(identity.tagline !== undefined) && tagline && { tagline }),
    ...(isUnsaid(identity.color !== undefined) && color && { color }),
    ...(isUnsaid(identity.tags?.length) && { tags }),
    ...(isUnsaid(identity.icon) && icon?.kind === 'emoji' && { icon: { kind: 'emoji', value: icon.value } }),
    ...(isUnsaid(identity.icon) && icon?.kind === 'url' && { icon: { kind: 'url', url: icon.value } }),
  };
}
