import { existsSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { WriteError } from '@agentfmt/core/node';
import type { HoustonClient } from '../client/houston-client.ts';
import type { CallOptions } from '../client/types.ts';
import { applyWith, type Published } from '../publish/apply.ts';
import type { Disk } from '../publish/disk.ts';
import { type PublishPlan, planWith, type RefusedSource } from '../publish/plan.ts';
import type { PublishSource } from '../publish/source.ts';
import { recall, rememberListing } from './memory.ts';

/** A supplied name may be gone in the next run, which leaves the folder's. */
function sourceNameOf({ agent, path, supplied }: PublishSource): string {
  if (path === undefined || !supplied?.includes('name')) return agent.identity.name;
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  return isFolder ? basename(resolve(path)) : agent.identity.name;
}

const disk: Disk = {
  recall,
  remember: rememberListing,
  nameOf: sourceNameOf,
  has: ({ path }, file) => path !== undefined && existsSync(join(path, file)),
  isWriteError: (error) => error instanceof WriteError,
};

/**
 * Works out what publishing each source as its owner would do, in order. It only reads, from the store and the disk.
 *
 * @throws {RequestError} where the store fails, which would stop every source.
 */
export function planPublish<Source extends PublishSource>(
  client: HoustonClient,
  sources: readonly Source[],
  options: CallOptions = {},
): Promise<(PublishPlan<Source> | RefusedSource<Source>)[]> {
  return planWith(disk, client, sources, options);
}

/**
 * Carries out one plan as the main entry's `applyPublish` does, and notes the listing beside its source.
 *
 * @throws {ListingError} where another run has meanwhile published something else under this name.
 */
export function applyPublish(
  client: HoustonClient,
  plan: PublishPlan,
  options: CallOptions = {},
): Promise<Published> {
  return applyWith(disk, client, plan, options);
}
