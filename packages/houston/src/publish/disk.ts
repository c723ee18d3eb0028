import type { WriteError } from '@agentfmt/core/node';
import type { OwnedAgent } from '../client/types.ts';
import type { Remembered } from './notes.ts';
import type { PublishSource } from './source.ts';

/** All that publishing asks of the place where a source lies. */
export interface Disk {
  recall(source: PublishSource, store: string): Remembered | undefined;
  /** Resolves to the path of the note, if one was written. */
  remember(
    source: PublishSource,
    store: string,
    listing: OwnedAgent,
    sourceName: string,
  ): Promise<string | undefined>;
  /** What to remember as the source's name. */
  nameOf(source: PublishSource): string;
  has(source: PublishSource, file: string): boolean;
  /** Whether `remember` threw this because the note could not be written. */
  isWriteError(error: unknown): error is WriteError;
}

/** For browsers and workers. */
export const noDisk: Disk = {
  recall: () => undefined,
  remember: async () => undefined,
  nameOf: ({ agent }) => agent.identity.name,
  has: () => false,
  isWriteError: (_error): _error is WriteError => false,
};

/** A source on disk may remember a listing, and to go on without looking could make a second one. */
export function refusePath({ path }: PublishSource): void {
  if (path !== undefined)
    throw new TypeError(
      'A source with a path needs planPublish and applyPublish from @agentfmt/houston/node.',
    );
}
