import { issueAt, rizomShape, specErrors } from '../../internal/issues/index.ts';
import { type Fields, hasAnyKey, isFields } from '../../internal/values/index.ts';
import { defineJsonFormat, type Part } from '../../kit/index.ts';
import { toRizomDate } from '../../specs/rizom/dates.ts';
import { rizomErrors } from '../../specs/rizom/errors.ts';
import { acceptCard } from '../../specs/rizom/headless.ts';
import { lintRizom } from '../../specs/rizom/lint.ts';
import { CARD_COLLECTION } from '../../specs/rizom/names.ts';
import { rizomSpec } from '../../specs/rizom/spec.ts';
import type { BrainCard } from '../../validators/index.ts';
import { fixRizom } from './fix.ts';
import { readRizom } from './read.ts';
import { writeRizom } from './write.ts';

/** A PDS gives a record as `{ uri, cid, value }`. */
const cardInside = (document: Fields): Fields | undefined =>
  isFields(document) && hasAnyKey(document, 'uri', 'cid') && isFields(document.value)
    ? document.value
    : undefined;

export const rizom = /* @__PURE__ */ defineJsonFormat({
  id: 'rizom',
  label: 'a Rizom card',
  role: { kind: 'card' },
  types: {} as { output: BrainCard; supply: Part<BrainCard> },
  marker: 'brain (Rizom)',
  detect(document) {
    const card = cardInside(document) ?? document;
    return card.$type === CARD_COLLECTION
      ? 'certain'
      : hasAnyKey(card, 'brain', 'anchor', 'siteUrl', 'brainDid') && 'likely';
  },
  read: readRizom,
  write: writeRizom,
  supply: { shape: rizomShape, isClosed: true },
  checks: {
    accept(document, reader) {
      const inside = cardInside(document);
      for (const key of inside ? Object.keys(document) : [])
        reader.note(
          [key],
          key === 'value'
            ? 'the card was taken out of its record'
            : 'it belongs to the record, and not to the card',
        );
      const { card, report } = acceptCard(inside ?? document);
      reader.notes.push(...report);
      const dates = (['createdAt', 'updatedAt'] as const).flatMap((key) => {
        const date = card[key] && toRizomDate(card[key]);
        if (!date || date === card[key]) return [];
        reader.note([key], 'written in UTC, the one form that a brain can store');
        return [[key, date]];
      });
      return { ...card, ...Object.fromEntries(dates) };
    },
    errors: (document) => specErrors(rizomSpec, document, rizomErrors),
    lint(document) {
      const inside = cardInside(document);
      if (!inside) return lintRizom(document);
      return lintRizom(inside).map((finding) => ({
        ...finding,
        ...issueAt(finding.code, ['value', ...finding.path], finding.problem),
      }));
    },
    fix: fixRizom,
  },
});
