import type { Impact, Path, Remedy } from '../validators/index.ts';

/** A value and its place in the source. The report accounts for each one, whatever a writer does or forgets. */
export interface Sourced<Value> {
  readonly value: Value;
  readonly path: Path;
  /** How reading altered it. Reported if the value is carried. */
  readonly change?: string;
  /** Other places in the source that it was made from. They share its fate. */
  readonly parts?: readonly Sourced<unknown>[];
  /** It was worked out from other values, so leaving it out needs no report. */
  readonly derived?: true;
  /** Names it in the report, where its path alone would not. */
  readonly subject?: string;
  /** What losing it means, where that is not the usual for its field. */
  readonly impact?: Impact;
  /** It comes from the base of an update, and the input left it alone. */
  readonly isBase?: true;
}

export type Text = Sourced<string>;

/** A part of the source that the neutral model has no place for. */
export interface Extra {
  readonly path: Path;
  readonly value?: unknown;
  /** Why it was left. By default, the target has no place for it. */
  readonly message?: string;
  /** By default `loses`. */
  readonly impact?: Impact;
  readonly remedy?: Remedy;
  /** Its path, where it is a file or a folder that some text may mention. A folder's ends in a slash. */
  readonly file?: string;
  /** It is no loss where the target is the source's own format. */
  readonly onlyElsewhere?: true;
}

export const isEmpty = (value: unknown): boolean =>
  value === undefined || value === '' || (Array.isArray(value) && value.length === 0);

export const isSourced = (value: unknown): value is Sourced<unknown> =>
  typeof value === 'object' && value !== null && 'value' in value && 'path' in value;

/** Every sourced value in an agent, or in a part of one. */
export function sourcedValues(part: unknown, found: Sourced<unknown>[] = []): Sourced<unknown>[] {
  if (isSourced(part)) found.push(part);
  else if (typeof part === 'object' && part !== null)
    for (const [key, child] of Object.entries(part)) if (key !== 'extras') sourcedValues(child, found);
  return found;
}

/** A copy of an agent, or of a part of one, with each sourced value marked as the base's. */
export function markAsBase<Part>(part: Part): Part {
  if (isSourced(part)) return { ...part, isBase: true };
  if (Array.isArray(part)) return part.map(markAsBase) as Part;
  if (typeof part !== 'object' || part === null) return part;
  return Object.fromEntries(Object.entries(part).map(([key, child]) => [key, markAsBase(child)])) as Part;
}
