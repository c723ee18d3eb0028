import { Builder, copyJson, type Draft, indexIn } from '@agentfmt/core/internal/builder';
import {
  type AnchorCategory,
  anchorDidFor,
  anchorKindFor,
  brainDidFor,
  CARD_COLLECTION,
  rizomDefaults,
  rizomErrors,
  skillIdFor,
} from '@agentfmt/core/internal/rizom';
import { claimUnique } from '@agentfmt/core/internal/text';
import { BrainCard, type BrainSkill, type Finding, rizomLimits } from '@agentfmt/core/validators';

type RequiredField = 'siteUrl' | 'role' | 'purpose' | 'anchor';

/** Who owns or runs the brain. */
export interface AnchorInput {
  readonly name: string;
  readonly category: AnchorCategory;
  /** Default: `professional` for a person, and otherwise the category. */
  readonly kind?: string;
  /** Default: `did:web:<the site's host>:anchor`. */
  readonly did?: string;
}

export interface BrainSkillInput {
  /** Default: a free one, from the name. */
  readonly id?: string;
  readonly name: string;
  readonly description: string;
  readonly tags?: readonly string[];
  readonly examples?: readonly string[];
}

function toSkill(id: string, { id: _, tags, examples, ...text }: BrainSkillInput): BrainSkill {
  return { id, ...text, ...(tags && { tags: [...tags] }), ...(examples && { examples: [...examples] }) };
}

const toDateTime = (date: Date | string): string => (typeof date === 'string' ? date : String(date.toJSON()));

/** Each method returns a new builder. All that it is given is public once the card is published. */
export class BrainCardBuilder<Missing extends RequiredField = never> extends Builder<BrainCard, Missing> {
  /** An https URL, normalised as Rizom does it. A DID that came from the previous site follows to this one. */
  siteUrl(url: string): BrainCardBuilder<Exclude<Missing, 'siteUrl'>> {
    const { siteUrl: previous = '', brain, anchor } = this.draft;
    const isDerived = (did: string | undefined, derive: (siteUrl: string) => string): boolean =>
      URL.canParse(previous) && new URL(previous).hostname !== '' && did === derive(previous);
    return this.set({
      siteUrl: URL.canParse(url) ? new URL(url).href : url,
      brain: isDerived(brain?.did, brainDidFor) ? { ...brain, did: undefined } : brain,
      anchor: isDerived(anchor?.did, anchorDidFor) ? { ...anchor, did: undefined } : anchor,
    });
  }

  /** The brain's DID. Default: `did:web:<the site's host>`. */
  did(did: string | undefined): this {
    return this.setIn('brain', { did });
  }

  name(name: string): this {
    return this.setIn('brain', { name });
  }

  role(role: string): BrainCardBuilder<Exclude<Missing, 'role'>> {
    return this.setIn('brain', { role });
  }

  purpose(purpose: string): BrainCardBuilder<Exclude<Missing, 'purpose'>> {
    return this.setIn('brain', { purpose });
  }

  /** Default: none. */
  values(values: readonly string[]): this {
    return this.setIn('brain', { values: [...values] });
  }

  /** Replaces the whole anchor, so that a new owner never keeps the last one's DID. */
  anchor(anchor: AnchorInput): BrainCardBuilder<Exclude<Missing, 'anchor'>> {
    return this.set({ anchor: { ...anchor, kind: anchor.kind ?? anchorKindFor(anchor.category) } });
  }

  addSkill(skill: BrainSkillInput): this {
    const { maxLength } = rizomLimits.skills.items.id;
    const id = skill.id ?? claimUnique(skillIdFor(skill.name), new Set(this.skillIds()), maxLength);
    return this.set({ skills: [...(this.draft.skills ?? []), toSkill(id, skill)] });
  }

  /** The new skill takes the old one's place and, unless it has its own, its id. */
  replaceSkill(id: string, skill: BrainSkillInput): this {
    const index = indexIn('skills', this.skillIds(), id);
    return this.set({ skills: this.draft.skills?.with(index, toSkill(skill.id ?? id, skill)) });
  }

  removeSkill(id: string): this {
    const index = indexIn('skills', this.skillIds(), id);
    return this.set({ skills: this.draft.skills?.toSpliced(index, 1) });
  }

  /** The name of the brain's application, not of a language model. Default: `brain-app`. */
  model(model: string): this {
    return this.set({ model });
  }

  /** The application's version. Default: `1.0.0`. */
  version(version: string): this {
    return this.set({ version });
  }

  /** Default: the moment of `build()`. */
  createdAt(date: Date | string): this {
    return this.set({ createdAt: toDateTime(date) });
  }

  updatedAt(date: Date | string | undefined): this {
    return this.set({ updatedAt: date && toDateTime(date) });
  }

  private skillIds(): string[] {
    return this.draft.skills?.map((skill) => skill.id) ?? [];
  }

  protected finish(draft: Draft<BrainCard>): { document: BrainCard; errors: Finding[] } {
    const { siteUrl, brain, anchor } = draft;
    if (siteUrl !== undefined && brain) brain.did ??= brainDidFor(siteUrl);
    if (siteUrl !== undefined && anchor) anchor.did ??= anchorDidFor(siteUrl);
    draft.createdAt ??= new Date().toISOString();
    const document = BrainCard.parse(draft);
    return { document, errors: rizomErrors(document) };
  }
}

/** Starts a card. `build()` compiles once it has a site, a role, a purpose and an anchor. */
export function brainCard(name: string): BrainCardBuilder<RequiredField>;
/** Starts from a copy of a card. Throws a `ValidationError` if it fails the lexicon. */
export function brainCard(card: BrainCard): BrainCardBuilder;
export function brainCard(start: string | BrainCard): BrainCardBuilder<RequiredField> {
  if (typeof start !== 'string') return new BrainCardBuilder(copyJson(BrainCard.parse(start)));
  // Unset fields hold their place, so that a saved file has the usual order.
  return new BrainCardBuilder({
    $type: CARD_COLLECTION,
    siteUrl: undefined,
    brain: { name: start, role: undefined, purpose: undefined, values: [] },
    anchor: undefined,
    skills: [],
    ...rizomDefaults,
  });
}
