import { parseJson } from '../../internal/files/json.ts';
import { decodeText } from '../../internal/text/index.ts';
import { equal, type Fields, isFields, valueAt } from '../../internal/values/index.ts';
import type { HoustonLayout } from './layout.ts';

// A template keeps its routines as JSON text inside its manifest. An update merges them as values, like any other JSON.

function mapSeeds(
  draft: Fields,
  { manifest, places }: HoustonLayout,
  map: (seed: unknown, name: string) => unknown,
): Fields {
  const [fields, seeds] = [draft[manifest], valueAt(draft, [manifest, 'agentSeeds'])];
  const names = Object.values(places).flatMap((path) => (path?.[1] === 'agentSeeds' ? String(path[2]) : []));
  if (!isFields(fields) || !isFields(seeds) || names.length === 0) return draft;
  const entries = Object.entries(seeds).map(([name, seed]) => [
    name,
    names.includes(name) ? map(seed, name) : seed,
  ]);
  return { ...draft, [manifest]: { ...fields, agentSeeds: Object.fromEntries(entries) } };
}

const parseSeed = (seed: unknown): unknown => parseJson(decodeText(String(seed)));

export const parseSeeds = (draft: Fields, layout: HoustonLayout): Fields =>
  mapSeeds(draft, layout, parseSeed);

/** A seed that was left alone keeps its very text. */
export function printSeeds(draft: Fields, layout: HoustonLayout): Fields {
  return mapSeeds(draft, layout, (seed, name) => {
    const original = valueAt(layout.tree.parsed.get(layout.manifest), ['agentSeeds', name]);
    return equal(parseSeed(original), seed) ? original : JSON.stringify(seed);
  });
}
