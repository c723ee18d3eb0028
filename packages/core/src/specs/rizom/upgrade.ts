import { isJsonObject, issueAt, quote } from '../../internal/issues/index.ts';
import { type BrainCard, type Issue, type ReportEntry, ValidationError } from '../../validators/index.ts';
import { type AnchorCategory, CARD_COLLECTION, isAnchorCategory } from './names.ts';
import { rizomSpec } from './spec.ts';

/** A and B are flat. C and D are nested as today, but have no `anchor.category`. */
export type OlderCardShape = 'A' | 'B' | 'C' | 'D';

export interface UpgradedCard {
  readonly card: BrainCard;
  readonly report: ReportEntry[];
}

function categoryFor(kind: unknown): AnchorCategory | undefined {
  if (kind === 'professional') return 'person';
  if (kind === 'collective') return 'organization';
  return typeof kind === 'string' && isAnchorCategory(kind) ? kind : undefined;
}

/** Which earlier shape of the card a value has, if any. A `team` card is both C and D, and counts as D. */
export function olderCardShape(value: unknown): OlderCardShape | undefined {
  if (!isJsonObject(value)) return undefined;
  const { brain, anchor } = value;
  if (isJsonObject(brain) && isJsonObject(anchor)) {
    const category = anchor.category === undefined && categoryFor(anchor.kind);
    if (!category) return undefined;
    return category === anchor.kind ? 'D' : 'C';
  }
  const marked = value.$type === CARD_COLLECTION || 'brainDid' in value || 'a2aEndpoint' in value;
  if (!marked || brain !== undefined || typeof value.name !== 'string') return undefined;
  return 'skills' in value ? 'B' : 'A';
}

const isFlat = (shape: OlderCardShape | undefined): boolean => shape === 'A' || shape === 'B';

const flatShapeIssue = (): Issue =>
  issueAt(
    'older-shape',
    [],
    'this card has one of the earliest, flat shapes, which have no role or anchor and cannot be upgraded; build a new one with brainCard()',
  );

export function olderShapeIssue(value: unknown): Issue | undefined {
  const shape = olderCardShape(value);
  if (!shape) return undefined;
  if (isFlat(shape)) return flatShapeIssue();
  return issueAt(
    'older-shape',
    ['anchor'],
    `this card has the older shape ${shape}, which Rizom now refuses; upgrade it with \`agentfmt convert card.json --to rizom\` or upgradeCard()`,
  );
}

/**
 * Gives a card of shape C or D the `anchor.category` that its `kind` implies. A current card comes back as it
 * is. Throws a `ValidationError` for anything else.
 */
export function upgradeCard(value: unknown): UpgradedCard {
  const shape = olderCardShape(value);
  if (isFlat(shape)) throw new ValidationError([flatShapeIssue()]);
  if (!shape || !isJsonObject(value) || !isJsonObject(value.anchor))
    return { card: rizomSpec.parse(value), report: [] };
  const { anchor } = value;
  const card = rizomSpec.parse({ ...value, anchor: { ...anchor, category: categoryFor(anchor.kind) } });
  const message = `set to ${quote(card.anchor.category)}, from the kind ${quote(card.anchor.kind)} of this older card (shape ${shape})`;
  return { card, report: [{ kind: 'defaulted', impact: 'none', path: ['anchor', 'category'], message }] };
}
