import {
  assign,
  ConversionError,
  type ConvertOptions,
  convert,
  type Format,
  type Path,
  type ReportEntry,
} from '@agentfmt/core';
import { isMarker, prefixesOf } from '../../docs/.vitepress/playground/paths.ts';
import { fieldOf, type Leaf, leavesOf } from './leaves.ts';
import type { Sample } from './samples/index.ts';

/** What became of one field. For `defaulted` and `supplied` it is a field of the target. */
export interface Step {
  readonly field: string;
  /** `consented`: it is a restriction that was dropped, which takes `dropRestrictions`. */
  readonly fate: ReportEntry['kind'] | 'carried' | 'consented' | 'supplied';
  /** The fields of the output that hold its value. */
  readonly places?: readonly string[];
  readonly reason?: string;
}

/** For each field that a target may find missing, what a caller would supply. */
const SUPPLIES: Readonly<Record<string, readonly [path: string, text: string]>> = {
  trigger: ['trigger.source', 'network'],
  siteUrl: ['siteUrl', 'https://supplied.example.com'],
  'anchor.name': ['anchor.name', 'Supplied Owner'],
  'anchor.category': ['anchor.category', 'person'],
  url: ['url', 'https://supplied.example.com/a2a'],
};

/** Converts a sample, and follows each of its values. Throws where one is neither reported nor in the output. */
export function trace({ input, routine }: Sample, from: Format, to: Format): Step[] {
  const plain = { from, to, now: new Date(0), ...(to === 'cogitae' && { routine }) };
  const refusals = refusalsOf(input, plain);
  const missing = refusals.filter(({ code }) => code === 'missing').map(({ path }) => fieldOf(path));
  const restricted = new Set(
    refusals.filter(({ code }) => code === 'restrictions').map(({ path }) => path.join('/')),
  );
  const supply = missing.reduce((given, field) => assign(to, given, ...supplyFor(field)), {});
  const { output, report } = convert(input, { ...plain, supply, dropRestrictions: true });

  const defaults = report.filter(({ kind }) => kind === 'defaulted');
  const entries = report.filter(({ kind }) => kind !== 'defaulted');
  const written = leavesOf(output, to).filter(({ path }) => !isMarker(path, undefined));
  const mapped = written.filter(({ path }) => !defaults.some((entry) => covers(entry.path, path)));

  const steps = leavesOf(input, from)
    .filter(({ path, value }) => !isMarker(path, value) && value !== '')
    .flatMap(({ path, value }): Step[] => {
      const field = fieldOf(path);
      const places = placesOf(value, mapped);
      const own = entries.filter((entry) => covers(entry.path, path));
      if (own.length === 0 && placesOf(value, written).length === 0)
        throw new Error(`${from} to ${to}: ${field} is neither in the output nor in the report`);
      if (own.length === 0) return [{ field, fate: 'carried', places }];
      const depth = Math.max(...own.map((entry) => entry.path.length));
      return own
        .filter((entry) => entry.path.length === depth)
        .map(({ kind, path, message }) => ({
          field,
          fate: restricted.has(path.join('/')) ? 'consented' : kind,
          places: kind === 'dropped' ? [] : places,
          // The name and the size are only the sample's.
          reason: message.replace(/^"[^"]*": |, which now has \d+ characters/g, ''),
        }));
    });
  return [
    ...steps,
    ...missing.map(
      (field): Step => ({ field, fate: 'supplied', reason: 'the conversion is refused without it' }),
    ),
    ...defaults.map(
      ({ path, message }): Step => ({ field: fieldOf(path), fate: 'defaulted', reason: message }),
    ),
  ];
}

const covers = (outer: Path, inner: Path): boolean => prefixesOf(inner).includes(outer.join('/'));

function supplyFor(field: string): readonly [string, string] {
  const supply = SUPPLIES[field];
  if (!supply) throw new Error(`A conversion needs ${field}. Add it to SUPPLIES.`);
  return supply;
}

function refusalsOf(input: unknown, options: ConvertOptions): ConversionError['issues'] {
  try {
    convert(input, options);
    return [];
  } catch (error) {
    if (error instanceof ConversionError) return error.issues;
    throw error;
  }
}

/** A value may be a whole field, a part of a longer text, or a part of a file's path. The first found counts. */
function placesOf(value: unknown, output: readonly Leaf[]): string[] {
  const text = String(value).trim();
  const searches = [
    (leaf: Leaf) => String(leaf.value).trim() === text,
    (leaf: Leaf) => String(leaf.path[0]).includes(`/${text}/`),
    (leaf: Leaf) => String(leaf.value).includes(text),
  ];
  const found = searches.map((search) => output.filter(search)).find(({ length }) => length > 0) ?? [];
  return [...new Set(found.map(({ path }) => fieldOf(path)))];
}
