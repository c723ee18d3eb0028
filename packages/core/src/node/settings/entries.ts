// A file of settings as the smallest pieces that can come and go by themselves.
import { fingerprint } from '../../internal/files/edit-nodes.ts';
import { type Fields, isFields, valueAt, withValueAt } from '../../internal/values/index.ts';

export interface Entry {
  readonly keys: readonly string[];
  readonly value: unknown;
  /** It is one item of the list at `keys`, and leaves room for others. */
  readonly isItem: boolean;
}

/** Settings after a merge. */
export interface Merged {
  readonly settings: Fields;
  readonly added: readonly Entry[];
  /** The keys of other people's values that gave way. */
  readonly displaced: readonly Entry['keys'][];
}

const SERVERS: ReadonlySet<unknown> = new Set(['mcpServers', 'mcp', 'mcp_servers']);

/** A server is one entry, since half of one and half of another would be neither. */
export function entriesOf(value: unknown, keys: readonly string[] = []): Entry[] {
  if (SERVERS.has(keys[0]) && keys.length === 2) return [{ keys, value, isItem: false }];
  if (Array.isArray(value)) return value.map((item) => ({ keys, value: item, isItem: true }));
  if (!isFields(value)) return [{ keys, value, isItem: false }];
  return Object.entries(value).flatMap(([key, child]) => entriesOf(child, [...keys, key]));
}

/** The same for equal entries, whatever the order of their keys. */
export const textOfEntry = ({ keys, value, isItem }: Entry): string => fingerprint([keys, isItem, value]);

/** One text may stand for a list of one, as in Gemini's `context.fileName`. */
const asList = (value: unknown): unknown[] | undefined =>
  Array.isArray(value) ? value : typeof value === 'string' ? [value] : undefined;

/** Whether adding an entry would take the place of something else. */
export function displaces(settings: Fields, { keys, isItem }: Entry): boolean {
  return keys.some((_, index) => {
    const there = valueAt(settings, keys.slice(0, index + 1));
    const fits = index < keys.length - 1 ? isFields(there) : isItem && asList(there);
    return there !== undefined && !fits;
  });
}

export function withEntry(settings: Fields, { keys, value, isItem }: Entry): Fields {
  return withValueAt(
    settings,
    keys,
    isItem ? [...(asList(valueAt(settings, keys)) ?? []), value] : value,
  ) as Fields;
}

/** A list or an object goes with its last entry. Undefined where nothing is left. */
export function keepEntries(
  value: unknown,
  isKept: (entry: Entry) => boolean,
  keys: readonly string[] = [],
): unknown {
  const entries = entriesOf(value, keys);
  if (entries.every(isKept)) return value;
  if (entries[0]?.keys === keys) {
    const items = entries.filter(isKept).map((entry) => entry.value);
    return items.length > 0 ? items : undefined;
  }
  const rest = Object.entries(value as Fields)
    .map(([key, child]) => [key, keepEntries(child, isKept, [...keys, key])])
    .filter(([, child]) => child !== undefined);
  return rest.length > 0 ? Object.fromEntries(rest) : undefined;
}
