import { equal, isFields, keysOf, valueAt } from '../internal/values/index.ts';
import type { Path } from '../validators/index.ts';

/** Objects whose other keys depend on one of them, so that a supplied value there starts the object afresh. */
const DISCRIMINATORS = new Map([
  ['trigger', 'source'],
  ['icon', 'kind'],
]);

function startsAfresh(key: string, current: unknown, supplied: unknown): boolean {
  const discriminator = DISCRIMINATORS.get(key);
  const [old, fresh] = [current, supplied].map((part) => discriminator && valueAt(part, [discriminator]));
  return old !== undefined && fresh !== undefined && old !== fresh;
}

/** Merges objects key by key. Any other supplied value, a list too, replaces what is there. */
export function applySupply(current: unknown, supplied: unknown, key = ''): unknown {
  if (supplied === undefined) return current;
  if (!isFields(supplied) || !isFields(current) || startsAfresh(key, current, supplied)) return supplied;
  return Object.fromEntries(
    keysOf(current, supplied).map((name) => [
      name,
      applySupply(valueAt(current, [name]), valueAt(supplied, [name]), name),
    ]),
  );
}

/** Whether `supply` gives the value at `path`, or a list that holds it. */
export function isSupplied(supply: unknown, path: Path): boolean {
  if (supply === undefined) return false;
  const [key, ...rest] = path;
  return key === undefined || !isFields(supply) || isSupplied(valueAt(supply, [key]), rest);
}

/** The places where `after` lost a value that `before` had. */
export function replacedPaths(before: unknown, after: unknown, path: Path = []): Path[] {
  if (before === undefined || equal(before, after)) return [];
  if (!isFields(before) || !isFields(after)) return [path];
  return Object.keys(before).flatMap((key) =>
    replacedPaths(before[key], valueAt(after, [key]), [...path, key]),
  );
}
