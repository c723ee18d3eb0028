import { equal, type Fields, isEmpty } from '../../internal/values/index.ts';
import type { Writer } from '../../kit/writer.ts';
import type { Reading } from '../read/read.ts';
import { isSupplied } from './supply.ts';

/**
 * The draft, less signatures that were made for other content. They stay where they are supplied, or where each
 * of `documents` that has them is the very same as the draft.
 */
export function withoutVoidSignatures(
  draft: Fields,
  documents: readonly (Reading | undefined)[],
  out: Writer,
): Fields {
  const { role } = out.target;
  const key = role.kind === 'card' ? role.signatures : undefined;
  if (!key || isEmpty(draft[key]) || isSupplied(out.supply, [key])) return draft;
  const signed = documents
    .flatMap((one) => (one?.format === out.target && !one.input.isData ? [one.draft()] : []))
    .filter((document) => equal(document[key], draft[key]));
  if (signed.length > 0 && signed.every((document) => equal(document, draft))) return draft;
  const message = 'the card changed, so its signatures would not verify; sign it again';
  out.note({ kind: 'dropped', impact: 'loses', path: [key], message });
  const { [key]: _, ...unsigned } = draft;
  return unsigned;
}
