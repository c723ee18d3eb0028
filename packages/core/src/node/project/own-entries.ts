import type { FileContent } from '../../internal/files/folder.ts';
import { type MergedSettings, mergeSettingsFile, type SettingsFile } from '../settings/merge.ts';
import { digestOf } from './content.ts';

/**
 * Merges a target's settings into what is on disk, if anything is. `known` and `own` are digests of entries, as the state has them.
 * @param adopts Whether a file that holds just what we would write is taken over, as any other file is.
 */
export function mergeOwnEntries(
  file: Omit<SettingsFile, 'found'> & { readonly found: FileContent | undefined },
  wanted: FileContent,
  known: readonly string[],
  adopts = false,
): MergedSettings {
  const digests = new Set(known);
  const found = file.found ?? wanted;
  const merged = mergeSettingsFile({ ...file, found }, wanted, (entry) => digests.has(digestOf(entry)));
  const isAllOurs = !file.found || (adopts && !merged.hasOthers && merged.content === found);
  return { ...merged, own: (isAllOurs ? merged.all : merged.own).map(digestOf).sort() };
}
