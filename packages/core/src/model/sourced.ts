import type { Impact, Path } from '../validators/index.ts';
import type { Piece } from './text/line-edits.ts';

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
  /** The setting at `path` as the document has it, where the value is only its meaning. Its own app gets it back so. */
  readonly written?: unknown;
  /** It is in a file that is one person's own. It counts, and is never written anywhere else. */
  readonly staysHome?: true;
  /** For a restriction: it comes from the settings of the project around the document, and is no part of that. */
  readonly isProjects?: true;
  /** For such a restriction: the app whose settings those are. */
  readonly app?: string | undefined;
  /** For a restriction: it is only the question that an app which `asksFirst` puts anyway. */
  readonly isUsual?: true;
  /** For a text that was put together from files: which lines came from which. */
  readonly pieces?: readonly Piece[];
  /** For a restriction that its author meant: why its app does not obey it. */
  readonly idle?: string;
}

/** A text, and its place in the source. */
export type Text = Sourced<string>;

export const isSourced = (value: unknown): value is Sourced<unknown> =>
  typeof value === 'object' && value !== null && 'value' in value && 'path' in value;

/** Every sourced value in an agent, or in a part of one. */
export function sourcedValues(part: unknown, found: Sourced<unknown>[] = []): Sourced<unknown>[] {
  if (isSourced(part)) found.push(part);
  else if (typeof part === 'object' && part !== null)
    for (const [key, child] of Object.entries(part))
      if (key !== 'opaque' && key !== 'fields') sourcedValues(child, found);
  return found;
}

/** A copy of an agent, or of a part of one, with each sourced value marked as the base's. */
export function markAsBase<Part>(part: Part): Part {
  if (isSourced(part)) return { ...part, isBase: true };
  if (Array.isArray(part)) return part.map(markAsBase) as Part;
  if (typeof part !== 'object' || part === null) return part;
  const mark = ([key, child]: [string, unknown]): [string, unknown] => [
    key,
    key === 'opaque' && Array.isArray(child)
      ? child.map((one) => ({ ...one, isBase: true }))
      : key === 'fields'
        ? child
        : markAsBase(child),
  ];
  return Object.fromEntries(Object.entries(part).map(mark)) as Part;
}
