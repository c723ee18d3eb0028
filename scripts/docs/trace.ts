import type { Format, Path, ReportEntry } from '@agentfmt/core';
import { convertAnyway } from './convert-anyway.ts';
import { fieldOf, type Leaf, leavesOf } from './leaves.ts';
import type { Sample } from './samples/sample.ts';

/** What became of one field. For `defaulted` and `supplied` it is a field of the target. */
export interface Step {
  readonly field: string;
  /** `consented`: it is a restriction that was dropped, which takes `dropRestrictions`. */
  readonly fate: ReportEntry['kind'] | 'carried' | 'consented' | 'supplied';
  /** The fields of the output that hold its value. */
  readonly places?: readonly string[];
  readonly reason?: string;
}

/** Converts a sample, and follows each of its values. One that only marks the format has no step. */
export function trace({ input, routine }: Sample, from: Format, to: Format): Step[] {
  const { output, report, supplied } = convertAnyway(input, { from, to, routine });
  const defaults = report.filter(({ kind }) => kind === 'defaulted');
  const entries = report.filter(({ kind }) => kind !== 'defaulted');
  const mapped = leavesOf(output, to).filter(
    ({ path }) => !defaults.some((entry) => covers(entry.path, path)),
  );

  const steps = leavesOf(input, from)
    .filter((leaf) => leaf.value !== '' && !isFormatVersion(leaf))
    .flatMap(({ path, value }): Step[] => {
      const field = fieldOf(path);
      const places = placesOf(value, mapped);
      const own = entries.filter((entry) => covers(entry.path, path));
      if (own.length === 0) return places.length > 0 ? [{ field, fate: 'carried', places }] : [];
      const depth = Math.max(...own.map((entry) => entry.path.length));
      return own
        .filter((entry) => entry.path.length === depth)
        .map(({ kind, gain, message, reason = message }) => ({
          field,
          fate: gain ? 'consented' : kind,
          places: kind === 'dropped' ? [] : places,
          reason,
        }));
    });
  return [
    ...steps,
    ...supplied.map(
      (field): Step => ({ field, fate: 'supplied', reason: 'the conversion is refused without it' }),
    ),
    ...defaults.map(
      ({ path, message }): Step => ({ field: fieldOf(path), fate: 'defaulted', reason: message }),
    ),
  ];
}

/** Two formats at the same version would look as if one had carried it to the other. */
const isFormatVersion = ({ path, value }: Leaf): boolean =>
  typeof value === 'number' && /version$/i.test(String(path.at(-1)));

/** A folder's path covers its files too. */
const covers = (outer: Path, inner: Path): boolean => `${inner.join('/')}/`.startsWith(`${outer.join('/')}/`);

/** A value may be a whole field, a part of a longer text, or a part of a file's path. The first found counts. */
function placesOf(value: unknown, output: readonly Leaf[]): string[] {
  const text = String(value).trim();
  const searches = [
    (leaf: Leaf) => String(leaf.value).trim() === text,
    (leaf: Leaf) => String(leaf.path[0]).includes(`/${text}/`),
    (leaf: Leaf) => typeof value === 'string' && String(leaf.value).includes(text),
  ];
  const found = searches.map((search) => output.filter(search)).find(({ length }) => length > 0) ?? [];
  return [...new Set(found.map(({ path }) => fieldOf(path)))];
}
