import { isJsonObject } from '../../validators/checks/json.ts';
import type { Path } from '../../validators/index.ts';

export { asOneRun, inOneRun, oncePerCall, oncePerRun } from './one-run.ts';

export type Fields = Readonly<Record<string, unknown>>;

export const isFields = (value: unknown): value is Fields =>
  isJsonObject(value) && !(value instanceof Uint8Array);

/** Whether a value is absent, an empty text or an empty list. */
export const isEmpty = (value: unknown): boolean =>
  value === undefined || value === '' || (Array.isArray(value) && value.length === 0);

/** Own keys only, so that a key such as `constructor` is as good as any other. */
export function valueAt(root: unknown, path: Path): unknown {
  let value = root;
  for (const key of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as Fields)[key];
  }
  return value;
}

/** A copy of `root` with `value` at `path`. Whatever is in the way becomes an object. */
export function withValueAt(root: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  return { ...(isFields(root) && root), [key]: withValueAt(valueAt(root, [key]), rest, value) };
}

/** The items by key, in the order of their first. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}

/** Runs `compute` on first use, and never again. */
export function once<Value>(compute: () => Value): () => Value {
  let known: [Value] | undefined;
  return () => {
    known ??= [compute()];
    return known[0];
  };
}

/** Runs `compute` once for each key. */
export function remember<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>();
  return (key) => {
    if (!known.has(key)) known.set(key, compute(key));
    return known.get(key) as Value;
  };
}

/** Deep equality of JSON and bytes, whatever the order of keys. On the left, `wildcard` equals anything. */
export function equal(left: unknown, right: unknown, wildcard?: string): boolean {
  if (left === right || (wildcard !== undefined && left === wildcard)) return true;
  if (left instanceof Uint8Array && right instanceof Uint8Array) {
    return left.length === right.length && left.every((byte, index) => byte === right[index]);
  }
  if (Array.isArray(left) && Array.isArray(right)) {
    return left.length === right.length && left.every((item, index) => equal(item, right[index], wildcard));
  }
  if (!isFields(left) || !isFields(right)) return false;
  return keysOf(left, right).every((key) => equal(valueAt(left, [key]), valueAt(right, [key]), wildcard));
}

export function keysOf(...objects: readonly object[]): string[] {
  const keys = new Set<string>();
  for (const object of objects) for (const key of Object.keys(object)) keys.add(key);
  return [...keys];
}

/** Where a type that maps a document must stop. Test for it first: an open union's `string & {}` also extends `object`. */
export type Scalar = string | number | boolean;

/** A writer's document: `Document`, but any value may be `undefined` for now. */
export type Draft<Document> = Document extends Scalar
  ? Document
  : Document extends readonly (infer Item)[]
    ? readonly Draft<Item>[]
    : Document extends object
      ? { [Key in keyof Document]: Draft<Document[Key]> | undefined }
      : Document;

/** A copy without the keys whose value is `undefined`. */
export function compact(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(compact);
  if (!isFields(value)) return value;
  const entries = Object.entries(value).filter(([, child]) => child !== undefined);
  return Object.fromEntries(entries.map(([key, child]) => [key, compact(child)]));
}

export const hasAnyKey = (document: Fields, ...keys: string[]): boolean =>
  keys.some((key) => Object.hasOwn(document, key));

/** The text at `key` of each item of a list that has one, with its path. The document need not be valid. */
export function textsIn(list: unknown, path: Path, key: string): { path: Path; value: string }[] {
  return (Array.isArray(list) ? list : []).flatMap((item, index) => {
    const value = valueAt(item, [key]);
    return typeof value === 'string' && value ? { path: [...path, index, key], value } : [];
  });
}

export const isTextList = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

/** Tells what `readAgent` or `defineAgent` gave from any document. */
export const hasAgentShape = (value: unknown): boolean =>
  isFields(value) &&
  typeof value.format === 'string' &&
  Array.isArray(value.permissions) &&
  Array.isArray(value.skills);
