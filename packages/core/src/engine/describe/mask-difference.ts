import { maskSecrets } from '../../internal/secrets/index.ts';
import type { Difference } from '../diff/difference.ts';
import type { ChangedLine } from '../diff/lines.ts';

/** Two versions of a value or a file. */
export type Versions = Pick<Difference, 'before' | 'after' | 'lines'>;

const maskAll = <Value>(value: Value): Value =>
  JSON.parse(JSON.stringify(value, (_, part) => (typeof part === 'string' ? maskSecrets(part) : part)));

/** The text that a value's `lines` are from. */
export const asText = (value: unknown): string =>
  typeof value === 'string' ? value : (JSON.stringify(value, null, 2) ?? '');

/** A line alone may not look like a credential, as one in the middle of a key does not. So the whole text decides. */
function lineMasker(value: unknown, masked: unknown): (line: ChangedLine) => string {
  const [whole = [], safe = []] = [value, masked].map((one) => asText(one).split('\n'));
  if (whole.length === safe.length) return ({ line }) => safe[line - 1] ?? '';
  const known = new Set(safe);
  return ({ text }) => (known.has(maskSecrets(text)) ? maskSecrets(text) : '…');
}

/** The same difference with credentials masked, for a log or a reply. */
export function maskDifference<Item extends Versions>({ lines, ...rest }: Item): Item {
  const masked = maskAll(rest) as Item;
  if (!lines) return masked;
  const [old, fresh] = [lineMasker(rest.before, masked.before), lineMasker(rest.after, masked.after)];
  return {
    ...masked,
    lines: lines.map((line) => ({ ...line, text: (line.kind === 'removed' ? old : fresh)(line) })),
  };
}
