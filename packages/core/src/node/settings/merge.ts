// In a file that holds other settings, only our own entries change.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Format } from '../../default-converter.ts';
import { formatById } from '../../engine/read/open.ts';
import type { FileContent, FileMap } from '../../internal/files/folder.ts';
import { isSettingsPath } from '../../internal/files/private-paths.ts';
import { type Fields, valueAt } from '../../internal/values/index.ts';
import { currentConverter } from '../converter.ts';
import { blame } from '../write/error.ts';
import { statsOf } from '../write/paths.ts';
import {
  displaces,
  type Entry,
  entriesOf,
  keepEntries,
  type Merged,
  textOfEntry,
  withEntry,
} from './entries.ts';
import { openSettings } from './file.ts';
import { isOlderHook } from './hooks.ts';
import { mergePermission, PERMISSION, permissionEntries } from './permission.ts';

/** A file of settings that is there already. */
export interface SettingsFile {
  readonly to: Format;
  /** From the output's folder. */
  readonly name: string;
  /** For messages. */
  readonly path: string;
  readonly found: FileContent;
}

export interface MergedSettings {
  /** `found` itself where nothing changes. */
  readonly content: FileContent;
  readonly isEmpty: boolean;
  /** The entries in it that we put there, now or before, as `textOfEntry` gives them. */
  readonly own: readonly string[];
  /** Likewise all its entries. */
  readonly all: readonly string[];
  readonly hasOthers: boolean;
  /** The dotted keys at which one of our entries takes the place of someone else's value. */
  readonly displaced: readonly string[];
}

const textsOf = ({ [PERMISSION]: permission, ...rest }: Fields): string[] =>
  [...entriesOf(rest), ...permissionEntries(permission)].map(textOfEntry);

/**
 * Adds the entries of `wanted` to a file, and takes out those that `wasOurs` and are wanted no more.
 * @throws WriteError where the file is damaged, or has no place for one of the rules.
 */
export function mergeSettingsFile(
  file: SettingsFile,
  wanted: FileContent,
  wasOurs: (entry: string) => boolean = () => false,
): MergedSettings {
  const { path, name, found } = file;
  const { settings, edit } = openSettings(path, name, found);
  const fresh = openSettings(path, name, wanted).settings;
  const { [PERMISSION]: permission, ...plain } = fresh;
  const isOwn = (entry: Entry): boolean => wasOurs(textOfEntry(entry));
  const first = mergeEntries(file, settings, entriesOf(plain), isOwn);
  const second = mergePermission(path, first.settings, permission, isOwn);
  const merged = second.settings;

  const all = textsOf(merged);
  const added = new Set([...first.added, ...second.added].map(textOfEntry));
  const ours = new Set(textsOf(fresh));
  return {
    content: JSON.stringify(merged) === JSON.stringify(settings) ? found : edit(merged),
    isEmpty: Object.keys(merged).length === 0,
    own: [...ours].filter((text) => added.has(text) || wasOurs(text)),
    all,
    hasOthers: !all.every((text) => ours.has(text)),
    displaced: [...new Set([...first.displaced, ...second.displaced].map((keys) => keys.join('.')))],
  };
}

function mergeEntries(
  { to, name }: SettingsFile,
  settings: Fields,
  wanted: readonly Entry[],
  wasOurs: (entry: Entry) => boolean,
): Merged {
  const fresh = new Map(wanted.map((entry) => [textOfEntry(entry), entry]));
  const isWanted = (entry: Entry): boolean => fresh.has(textOfEntry(entry));
  const isKept = (entry: Entry): boolean =>
    entry.keys[0] === PERMISSION || isWanted(entry) || !wasOurs(entry);
  const kept = (keepEntries(settings, isKept) ?? {}) as Fields;

  // A server that differs only by a value that stayed home is the same server, and keeps that value.
  const { role } = formatById(currentConverter().definitions, to);
  const shared = (role.kind === 'runnable' && role.share?.(name, kept)) || {};
  const present = new Set([...entriesOf(kept), ...entriesOf(shared)].map(textOfEntry));
  const added = [...fresh].flatMap(([text, entry]) =>
    present.has(text) || (entry.isItem && valueAt(kept, entry.keys) === entry.value) ? [] : entry,
  );
  const isOlder = (entry: Entry): boolean =>
    !isWanted(entry) && added.some((each) => isOlderHook(entry, each));
  return {
    settings: keepEntries(added.reduce(withEntry, kept), (entry) => !isOlder(entry)) as Fields,
    added,
    displaced: [...added.filter((entry) => displaces(kept, entry)), ...entriesOf(kept).filter(isOlder)].map(
      ({ keys }) => keys,
    ),
  };
}

/** The name under which a file of an output goes into `folder`. OpenCode's settings may be there with another ending. */
export function nameOnDisk(folder: string, name: string): string {
  const isThere = (file: string): boolean => statsOf(join(folder, file)) !== undefined;
  const other = `${name}c`;
  return isSettingsPath(other) && blame(join(folder, name), () => !isThere(name) && isThere(other))
    ? other
    : name;
}

/**
 * An output's files as they are to be written into `folder`. Where a file of settings is there already, such as
 * `.mcp.json`, the output's entries are added to it, and its others stay. The result may hold its credentials, and has
 * `opencode.jsonc` in place of `opencode.json` where only that is there.
 * @throws WriteError where such a file is damaged, or has no place for one of the rules.
 */
export function withKeptSettings(folder: string, output: FileMap, to: Format): FileMap {
  const files = Object.entries(output).map(([given, wanted]) => {
    const name = nameOnDisk(folder, given);
    const path = join(folder, name);
    const found = isSettingsPath(name) && blame(path, () => statsOf(path) && readFileSync(path));
    return [name, found ? mergeSettingsFile({ to, name, path, found }, wanted).content : wanted];
  });
  return Object.fromEntries(files);
}
