import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { parseJson, ValidationError } from '@agentfmt/core';
import { decodeText } from '@agentfmt/core/internal/text';
import { applyWrites, type DiskBase, planWrites, readBase, WriteError } from '@agentfmt/core/node';
import type { OwnedAgent } from '../client/types.ts';
import { ListingError } from '../publish/listing-error.ts';
import {
  listingsNote,
  type NoteFormat,
  PUBLICATION_FILE,
  publicationNote,
  type Remembered,
} from '../publish/notes.ts';
import type { SourceLocation } from '../publish/source.ts';

/** Runs that publish other files of one folder write the same note. */
const WRITE_ATTEMPTS = 10;

function noteFor(
  { path, entry, from }: SourceLocation,
  store: string,
): [folder: string, NoteFormat] | undefined {
  const stats = path === undefined ? undefined : statSync(path, { throwIfNoEntry: false });
  if (path === undefined || !stats) return undefined;
  if (stats.isFile())
    return [dirname(path), listingsNote(store, basename(path) + (entry ? `/${entry}` : ''))];
  if (!stats.isDirectory()) return undefined;
  if (entry) return [path, listingsNote(store, `./${entry}`)];
  const isHoustonFolder = from === 'houston-folder' || existsSync(join(path, PUBLICATION_FILE));
  return [path, isHoustonFolder ? publicationNote(store) : listingsNote(store, '.')];
}

function readNote(path: string): { json?: unknown; base?: DiskBase } {
  if (!existsSync(path)) return {};
  try {
    const base = readBase(path);
    return { base, json: base.content instanceof Uint8Array ? parseJson(decodeText(base.content)) : null };
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    throw new ListingError('unreadable', `${path} cannot be read: ${error.issues[0]?.message}`);
  }
}

/** @throws {ListingError} where the source's note cannot be used. */
export function recall(source: SourceLocation, store: string): Remembered | undefined {
  const [folder, note] = noteFor(source, store) ?? [];
  if (folder === undefined || !note) return undefined;
  const { json } = readNote(join(folder, note.file));
  return json === undefined ? undefined : note.read(json);
}

/**
 * The id of the listing that a source was published as. `store` is a client's `baseUrl`.
 *
 * @throws {ListingError} where its note cannot be used.
 */
export function rememberedListing(source: SourceLocation, store: string): string | undefined {
  return recall(source, store)?.id;
}

/**
 * Notes a source's listing, in place of any other on that store, and resolves to the note's path. It writes nothing
 * for a source that is not on disk, or over Houston's own note of another store. With `sourceName`, the agent's or
 * else its folder's name, a later publish can tell a renamed source from a renamed listing.
 *
 * @throws {ListingError} where the note is damaged, and a `WriteError` where it cannot be written.
 */
export async function rememberListing(
  source: SourceLocation,
  store: string,
  listing: OwnedAgent,
  sourceName?: string,
): Promise<string | undefined> {
  const [folder, note] = noteFor(source, store) ?? [];
  if (folder === undefined || !note) return undefined;
  const path = join(folder, note.file);
  for (let attempt = 1; ; attempt++) {
    const { json, base } = readNote(path);
    const updated = note.update(json, listing, sourceName);
    if (!updated) return undefined;
    try {
      const writes = [{ path: note.file, content: `${JSON.stringify(updated, null, 2)}\n` }];
      await applyWrites(planWrites([{ folder, writes, base }]), { force: base !== undefined });
      return path;
    } catch (error) {
      const isRace = error instanceof WriteError && (error.code === 'changed' || error.code === 'exists');
      if (!isRace || attempt === WRITE_ATTEMPTS) throw error;
    }
  }
}
