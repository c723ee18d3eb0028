import { Builder, type DeepPartial, fillIds, indexIn, startDraft } from '@agentfmt/core/internal/builder';
import { isJsonObject } from '@agentfmt/core/internal/issues';
import {
  type AnchorCategory,
  anchorDidFor,
  anchorKindFor,
  brainDidFor,
  CARD_COLLECTION,
  type RizomErrorCode,
  rizomChecker,
  rizomDefaults,
  rizomSpec,
  skillIdFor,
  toRizomDate,
} from '@agentfmt/core/internal/rizom';
import { claimUnique, parseUrl } from '@agentfmt/core/internal/text';
import {
  type BrainCard,
  type BrainSkill,
  type ParseResult,
  rizomLimits,
  type SpecCode,
} from '@agentfmt/core/validators';

/** A card in the making: any field, at any depth, may be unset. */
export type BrainCardDraft = DeepPartial<BrainCard>;

type RequiredField = 'siteUrl' | 'role' | 'purpose' | 'anchor';
type Code = SpecCode | RizomErrorCode;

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

function claimSkillId({ name }: DeepPartial<BrainSkill>, taken: Set<string>): string {
  return claimUnique(
    skillIdFor(typeof name === 'string' ? name : ''),
    taken,
    rizomLimits.skills.items.id.maxLength,
  );
}

/** In UTC, as no brain can store an offset. A date that cannot be read stays, so that build() names it. */
const toDateTime = (date: Date | string): string =>
  typeof date === 'string' ? (toRizomDate(date) ?? date) : String(date.toJSON());

const hasHost = (url: unknown): url is string => typeof url === 'string' && Boolean(parseUrl(url)?.hostname);

/** Each method returns a new builder. All that it is given is public once the card is published. */
export class BrainCardBuilder<Missing extends RequiredField = never> extends Builder<
  BrainCard,
  Missing,
  Code,
  BrainCardDraft
> {
  /** An https URL, normalised as Rizom does it. A DID that came from the previous site follows to this one. */
  siteUrl(url: string): BrainCardBuilder<Exclude<Missing, 'siteUrl'>> {
    const { siteUrl: previous, brain, anchor } = this.draft;
    const isDerived = (did: string | undefined, derive: (siteUrl: string) => string): boolean =>
      hasHost(previous) && did === derive(previous);
    return this.set({
      siteUrl: parseUrl(url)?.href ?? url,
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
    const id = skill.id ?? claimSkillId({ name: skill.name }, new Set(this.skillIds()));
    return this.set({ skills: [...this.listAt('skills'), toSkill(id, skill)] });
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

  /** Default: the moment of `build()`. A date is put in UTC. */
  createdAt(date: Date | string): this {
    return this.set({ createdAt: toDateTime(date) });
  }

  updatedAt(date: Date | string | undefined): this {
    return this.set({ updatedAt: date && toDateTime(date) });
  }

  private skillIds(): string[] {
    return this.listAt('skills').map((skill) => skill.id ?? '');
  }

  protected finish(draft: BrainCardDraft): ParseResult<BrainCard, Code> {
    const { brain, anchor } = draft;
    // A card without a usable site fails for that, and need not fail for its DIDs too.
    const site = hasHost(draft.siteUrl) ? draft.siteUrl : 'https://site.invalid';
    if (isJsonObject(brain)) brain.did ??= brainDidFor(site);
    if (isJsonObject(anchor)) {
      anchor.kind ??= anchorKindFor(typeof anchor.category === 'string' ? anchor.category : '');
      anchor.did ??= anchorDidFor(site);
    }
    fillIds(draft.skills, 'id', rizomLimits.skills, (skill, _, taken) => claimSkillId(skill, taken));
    draft.createdAt ??= new Date().toISOString();
    return rizomChecker.safeParse(draft);
  }
}

// The fields are spelt out here, as the compiler's message would show an alias by its name.
/**
 * Starts a card. `build()` compiles once it has a site, a role, a purpose and an anchor.
 *
 * @throws ValidationError from `build()`, where the result fails the spec or has a lint error.
 *
 * @example
 * ```ts
 * import { brainCard } from '@agentfmt/rizom';
 *
 * const card = brainCard('Atlas')
 *   .siteUrl('https://example.com')
 *   .role('Librarian')
 *   .purpose('Finds papers.')
 *   .anchor({ name: 'Example Lab', category: 'team' })
 *   .build();
 * console.log(card.brain.did); // did:web:example.com
 * ```
 */
export function brainCard(name: string): BrainCardBuilder<'siteUrl' | 'role' | 'purpose' | 'anchor'>;
/** Starts from a copy of a card, or of a draft that need not be valid yet, as from `convertToDraft`. */
export function brainCard(card: BrainCard | BrainCardDraft): BrainCardBuilder;
export function brainCard(start: string | BrainCardDraft): BrainCardBuilder<RequiredField> {
  const draft = typeof start === 'string' ? { brain: { name: start } } : start;
  return new BrainCardBuilder(
    // Unset fields hold their place, so that a saved file has the usual order.
    startDraft<BrainCardDraft>(draft, rizomSpec.is, {
      $type: CARD_COLLECTION,
      siteUrl: undefined,
      brain: { name: undefined, role: undefined, purpose: undefined, values: [] },
      anchor: undefined,
      skills: [],
      ...rizomDefaults,
    }),
  );
}
