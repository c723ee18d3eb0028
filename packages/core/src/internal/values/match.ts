import { diffArrays } from 'diff';

/** A diff takes time by the square of its length, so a longer one gives way to a match by content. */
const MAX_EDITS = 1000;

/** For each item of `after`, the index of the equal item of `before` that it continues, if any. */
function matchItems(before: readonly string[], after: readonly string[]): (number | undefined)[] {
  const matches = new Array<number | undefined>(after.length).fill(undefined);
  const parts = diffArrays([...before], [...after], { maxEditLength: MAX_EDITS }) ?? [];
  const taken = new Set<number>();
  let [from, to] = [0, 0];
  for (const { added, removed, count } of parts) {
    for (let step = 0; !added && !removed && step < count; step++) {
      matches[to + step] = from + step;
      taken.add(from + step);
    }
    if (!added) from += count;
    if (!removed) to += count;
  }

  // What is left has moved.
  const free = new Map<string, number[]>();
  for (const [index, item] of [...before.entries()].reverse()) {
    if (taken.has(index)) continue;
    if (!free.has(item)) free.set(item, []);
    free.get(item)?.push(index);
  }
  return after.map((item, index) => matches[index] ?? free.get(item)?.pop());
}

/** Like `matchItems`, but a new item that stands where an old one was removed is taken for an edit of it. */
export function pairItems(before: readonly string[], after: readonly string[]): (number | undefined)[] {
  const matches = matchItems(before, after);
  const taken = new Set(matches);
  let previous = -1;
  return matches.map((match) => {
    const index = match ?? previous + 1;
    if (match === undefined && (index >= before.length || taken.has(index))) return undefined;
    taken.add(index);
    previous = index;
    return index;
  });
}
