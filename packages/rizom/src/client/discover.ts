import { MalformedReplyError } from '@agentfmt/core/internal/http';
import { CARD_COLLECTION } from '@agentfmt/core/internal/rizom';
import type { BrainCard } from '@agentfmt/core/validators';
import { array, nullish, object, string } from 'valibot';
import { resolveRepo } from './identity.ts';
import { type Network, positiveInteger } from './network.ts';
import type { ReadOptions } from './options.ts';
import { pool } from './pool.ts';
import { type AnyCard, type FailedRepo, type FoundCard, orFailure, readCard, verifyOwner } from './read.ts';
import { fetchRecord } from './record.ts';
import { ifFound, xrpc } from './request.ts';

/** A card must meet every condition that is given. Letter case does not count. */
export interface CardFilter {
  /** Text in the id, name or description of a skill. */
  skill?: string | undefined;
  /** A whole tag of a skill. */
  tag?: string | undefined;
  /** The anchor's category: `person`, `team` or `organization`. */
  category?: string | undefined;
}

export interface DiscoverProgress {
  /** Repos that are done with, those with no card or no match included. */
  readonly checked: number;
  readonly found: number;
  readonly failed: number;
}

export interface DiscoverOptions extends CardFilter, ReadOptions {
  /** How many repos to look at at once. Default: 16. */
  concurrency?: number | undefined;
  /** Called after each repo. */
  onProgress?: ((progress: DiscoverProgress) => void) | undefined;
}

export type Discovery<Card extends AnyCard = BrainCard> =
  ({ readonly type: 'found' } & FoundCard<Card>) | FailedRepo;

export const CONCURRENCY = 16;
const PAGE_SIZE = 1000;
/** In a row. A relay that filters its list can send some pages with no new repo. */
const MAX_IDLE_PAGES = 100;
/** Room for a page of the longest DIDs. */
const MAX_PAGE_BYTES = 4_194_304;

export async function* listRepos(network: Network): AsyncGenerator<string, void> {
  const reply = object({ repos: array(object({ did: string() })), cursor: nullish(string()) });
  const cursors = new Set<string>();
  const seen = new Set<string>();
  let idlePages = 0;
  let cursor: string | null | undefined;
  do {
    const params = { collection: CARD_COLLECTION, limit: PAGE_SIZE, ...(cursor && { cursor }) } as const;
    const page = await xrpc(network, { url: network.relayUrl, maxBytes: MAX_PAGE_BYTES }, reply, (client) =>
      client.get('com.atproto.sync.listReposByCollection', { params }),
    );
    cursor = page.cursor;
    if (cursor && cursors.has(cursor)) {
      if (page.repos.length === 0) return;
      throw new MalformedReplyError(`${network.relayUrl} repeated a cursor, so its list would never end`);
    }
    if (cursor) cursors.add(cursor);
    idlePages++;
    for (const { did } of page.repos) {
      // Pages overlap where the list changes between two requests.
      if (seen.has(did)) continue;
      seen.add(did);
      idlePages = 0;
      yield did;
    }
    if (cursor && idlePages > MAX_IDLE_PAGES)
      throw new MalformedReplyError(
        `${network.relayUrl} sends only empty pages or repeats, so its list would never end`,
      );
  } while (cursor);
}

const foldCase = (text: string): string => text.trim().normalize('NFC').toLowerCase();

function matches({ skills, anchor }: AnyCard, { skill, tag, category }: CardFilter): boolean {
  if (category && foldCase(anchor.category) !== foldCase(category)) return false;
  if (tag && !skills.some(({ tags = [] }) => tags.map(foldCase).includes(foldCase(tag)))) return false;
  return (
    !skill ||
    skills.some(({ id, name, description }) =>
      foldCase(`${id}\n${name}\n${description}`).includes(foldCase(skill)),
    )
  );
}

export async function* discover(
  network: Network,
  options: DiscoverOptions,
): AsyncGenerator<Discovery<AnyCard>, void> {
  const results = pool(network, {
    items: listRepos,
    work: (network, repo) =>
      orFailure(repo, async (): Promise<Discovery<AnyCard> | undefined> => {
        // A relay goes on listing a repo whose card is gone.
        const record = await ifFound(fetchRecord(network, await resolveRepo(network, repo)));
        const found = record && readCard(record);
        if (!found || !matches(found.card, options)) return undefined;
        return { type: 'found', ...(await verifyOwner(network, found, options)) };
      }),
    concurrency: positiveInteger('concurrency', options.concurrency ?? CONCURRENCY),
    ordered: false,
  });
  const progress = { checked: 0, found: 0, failed: 0 };
  for await (const result of results) {
    progress.checked++;
    if (result) progress[result.type]++;
    options.onProgress?.({ ...progress });
    if (result) yield result;
  }
}
