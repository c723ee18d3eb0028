import { NotFoundError } from '@agentfmt/core/internal/http';
import type { BrainCard } from '@agentfmt/core/validators';
import { formatCursor, parseCursor } from './cursor.ts';
import { CONCURRENCY } from './discover.ts';
import { resolveRepo } from './identity.ts';
import { follow, type PlacedChange, type StreamOptions } from './jetstream.ts';
import { type Network, positiveInteger } from './network.ts';
import type { ReadOptions } from './options.ts';
import { pool } from './pool.ts';
import { type AnyCard, type FailedRepo, type FoundCard, orFailure, readCard, verifyOwner } from './read.ts';
import { fetchRecord } from './record.ts';

export interface WatchOptions extends ReadOptions, StreamOptions {
  /** An event's `cursor`, to resume just after it, or a time to start from. Default: when the stream opens. */
  cursor?: string | Date | undefined;
  /**
   * Whether you hold a card from this repo. Jetstream reports every account of the network, so without this
   * all are reported as `deactivated`, brains or not, and none as `reactivated`.
   */
  isKnown?: ((repo: string) => boolean) | undefined;
  /** How many cards to look up at once. Events keep their order. Default: 16. */
  concurrency?: number | undefined;
}

type CardChange<Card extends AnyCard> =
  | ({ readonly type: 'created' | 'updated' | 'reactivated' } & FoundCard<Card>)
  | { readonly type: 'deleted' | 'deactivated'; readonly repo: string }
  | FailedRepo;

export type WatchEvent<Card extends AnyCard = BrainCard> = CardChange<Card> & {
  /** Save it once the event is handled, and pass it to `watch` to go on from there. */
  readonly cursor: string;
};

/** Jetstream's default, in milliseconds. It moves an older cursor forward without a word. */
const REPLAY_WINDOW = 129_600_000;

async function lookUp(
  network: Network,
  { type, repo }: PlacedChange,
  options: ReadOptions,
): Promise<CardChange<AnyCard>> {
  if (type === 'deleted' || type === 'deactivated') return { type, repo };
  return orFailure(repo, async () => {
    const record = await fetchRecord(network, await resolveRepo(network, repo));
    return { type, ...(await verifyOwner(network, readCard(record), options)) };
  });
}

export async function* watch(
  network: Network,
  options: WatchOptions,
): AsyncGenerator<WatchEvent<AnyCard>, void> {
  const { cursor, isKnown, onWarning } = options;
  if (cursor !== undefined && parseCursor(cursor).time / 1000 < Date.now() - REPLAY_WINDOW) {
    onWarning?.(
      new NotFoundError(
        'Jetstream replays about 36 hours, and the cursor is older. Run discover to find what was missed.',
      ),
    );
  }
  const changes = pool(network, {
    items: (network) => follow(network, cursor, options),
    // `isKnown` must wait until the caller has handled the events before, so accounts are not looked up ahead.
    work: async (network, change) => ({
      change,
      ahead: change.type === 'reactivated' ? undefined : await lookUp(network, change, options),
    }),
    concurrency: positiveInteger('concurrency', options.concurrency ?? CONCURRENCY),
    ordered: true,
  });
  for await (const { change, ahead } of changes) {
    if (change.type === 'deactivated' && isKnown && !isKnown(change.repo)) continue;
    if (change.type === 'reactivated' && !isKnown?.(change.repo)) continue;
    yield { ...(ahead ?? (await lookUp(network, change, options))), cursor: formatCursor(change.position) };
  }
}
