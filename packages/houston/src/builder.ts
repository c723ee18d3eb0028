import {
  Builder,
  type Changes,
  type DeepPartial,
  fillIds,
  indexIn,
  startDraft,
} from '@agentfmt/core/internal/builder';
import {
  type HoustonCategory,
  type HoustonErrorCode,
  houstonChecker,
  houstonDefaults,
  houstonSpec,
} from '@agentfmt/core/internal/houston';
import { isJsonObject, issueAt, quote } from '@agentfmt/core/internal/issues';
import { slugFor } from '@agentfmt/core/internal/text';
import {
  type AgentIR,
  type Creator,
  houstonLimits,
  type Icon,
  type ParseResult,
  type Provenance,
  type SpecCode,
  ValidationError,
} from '@agentfmt/core/validators';
import { toIcon, toIntegration, toSlug } from './derive.ts';
import {
  claimLearningId,
  claimSkillSlug,
  type LearningInput,
  type SkillInput,
  toLearning,
  toSkill,
} from './entries.ts';
import { namesOf, renamed } from './skill-names.ts';

/** An agent in the making: any field, at any depth, may be unset. */
export type HoustonDraft = DeepPartial<AgentIR>;

type RequiredField = 'description' | 'instructions';
type Code = SpecCode | HoustonErrorCode;

/** Each method returns a new builder. `undefined` unsets an optional field. */
export class HoustonBuilder<Missing extends RequiredField = never> extends Builder<
  AgentIR,
  Missing,
  Code,
  HoustonDraft
> {
  name(name: string): this {
    return this.setIn('identity', { name });
  }

  /** Default: from the name. The store derives a listing's share slug from the name, whatever this is. */
  slug(slug: string | undefined): this {
    return this.setIn('identity', { slug });
  }

  tagline(tagline: string | undefined): this {
    return this.setIn('identity', { tagline });
  }

  /** What the agent does, in Markdown, for its page in the store. */
  description(description: string): HoustonBuilder<Exclude<Missing, 'description'>> {
    return this.setIn('identity', { description });
  }

  /** An emoji, or the https URL of an image. */
  icon(icon: string | Icon | undefined): this {
    return this.setIn('identity', { icon: typeof icon === 'string' ? toIcon(icon) : icon });
  }

  color(color: string | undefined): this {
    return this.setIn('identity', { color });
  }

  /** Default: `other`. Any text is made a slug, but `lint` warns of one that the store lacks. */
  category(category: HoustonCategory | (string & {})): this {
    return this.setIn('identity', { category: toSlug(category) || category });
  }

  /** Each is made a slug, and repeats are left out. */
  tags(tags: readonly string[] | undefined): this {
    return this.setIn('identity', { tags: tags && [...new Set(tags.map((tag) => toSlug(tag) || tag))] });
  }

  /** Default: the store's placeholder, `Unclaimed`. */
  creator(creator: string | Creator): this {
    return this.setIn('identity', {
      creator: typeof creator === 'string' ? { displayName: creator } : creator,
    });
  }

  /** The agent's `CLAUDE.md`. It may be empty. */
  instructions(instructions: string): HoustonBuilder<Exclude<Missing, 'instructions'>> {
    return this.set({ instructions });
  }

  /** Composio toolkits. Each is put in capitals, and repeats are left out. */
  integrations(integrations: readonly string[] | undefined): this {
    return this.set({ integrations: integrations && [...new Set(integrations.map(toIntegration))] });
  }

  /** Sets the fields given, and keeps the others. Default: `createdVia` is `agent-post`. */
  provenance(provenance: Changes<Provenance>): this {
    return this.setIn('provenance', provenance);
  }

  /** Without a slug, it gets a free one from its `name` or `title`. A `name` that another skill has is changed. */
  addSkill(skill: SkillInput): this {
    const skills = this.listAt('skills');
    return this.set({ skills: [...skills, toSkill(skill, skills)] });
  }

  /** The new skill takes the old one's place and, unless it has its own, its slug. */
  replaceSkill(slug: string, skill: SkillInput): this {
    const skills = this.listAt('skills');
    const index = this.skillIndex(slug);
    return this.set({ skills: skills.with(index, toSkill(skill, skills.toSpliced(index, 1), slug)) });
  }

  /** Changes its slug and the `name` in its frontmatter together. It throws where another skill has either. */
  renameSkill(slug: string, to: string): this {
    const skills = this.listAt('skills');
    const index = this.skillIndex(slug);
    const others = skills.toSpliced(index, 1);
    if (others.some((other) => other.slug === to) || namesOf(others).has(to))
      throw new ValidationError([
        issueAt('duplicate-id', ['skills', index, 'slug'], `another skill is called ${quote(to)}`),
      ]);
    return this.set({ skills: skills.with(index, renamed({ ...skills[index] }, to)) });
  }

  removeSkill(slug: string): this {
    return this.set({ skills: this.listAt('skills').toSpliced(this.skillIndex(slug), 1) });
  }

  /** Without an id, it gets a free one such as `learning-1`. A date is put in UTC. */
  addLearning(learning: LearningInput): this {
    const learnings = this.listAt('learnings');
    return this.set({ learnings: [...learnings, toLearning(learning, learnings)] });
  }

  /** The new learning takes the old one's place and, unless it has its own, its id and date. */
  replaceLearning(id: string, learning: LearningInput): this {
    const learnings = this.listAt('learnings');
    const index = this.learningIndex(id);
    return this.set({
      learnings: learnings.with(index, { ...learnings[index], ...toLearning(learning, learnings, id) }),
    });
  }

  removeLearning(id: string): this {
    return this.set({ learnings: this.listAt('learnings').toSpliced(this.learningIndex(id), 1) });
  }

  private skillIndex(slug: string): number {
    return indexIn(
      'skills',
      this.listAt('skills').map((skill) => skill.slug),
      slug,
    );
  }

  private learningIndex(id: string): number {
    return indexIn(
      'learnings',
      this.listAt('learnings').map((learning) => learning.id),
      id,
    );
  }

  protected finish(draft: HoustonDraft): ParseResult<AgentIR, Code> {
    const { identity } = draft;
    if (isJsonObject(identity) && identity.slug === undefined)
      draft.identity = {
        slug: slugFor(typeof identity.name === 'string' ? identity.name : '', 'agent'),
        ...identity,
      };
    fillIds(draft.skills, 'slug', houstonLimits.skills, claimSkillSlug);
    fillIds(draft.learnings, 'id', houstonLimits.learnings, (_, index, taken) =>
      claimLearningId(index, taken),
    );
    return houstonChecker.safeParse(draft);
  }
}

// The fields are spelt out here, as the compiler's message would show an alias by its name.
/**
 * Starts an agent. `build()` compiles once it has a description and instructions.
 *
 * @throws ValidationError from `build()`, where the result fails the spec or has a lint error.
 *
 * @example
 * ```ts
 * import { houstonAgent } from '@agentfmt/houston';
 *
 * const agent = houstonAgent('Garden').description('Plans the beds.').instructions('Water at dawn.').build();
 * console.log(agent.identity.slug); // garden
 * ```
 */
export function houstonAgent(name: string): HoustonBuilder<'description' | 'instructions'>;
/** Starts from a copy of an agent, or of a draft that need not be valid yet, as from `convertToDraft`. */
export function houstonAgent(agent: AgentIR | HoustonDraft): HoustonBuilder;
export function houstonAgent(start: string | HoustonDraft): HoustonBuilder<RequiredField> {
  const { irVersion, category, displayName, createdVia } = houstonDefaults;
  const draft = typeof start === 'string' ? { identity: { name: start } } : start;
  return new HoustonBuilder(
    // Unset fields hold their place, so that a saved file has the usual order.
    startDraft<HoustonDraft>(draft, houstonSpec.is, {
      irVersion,
      identity: {
        name: undefined,
        tagline: undefined,
        description: undefined,
        category,
        creator: { displayName },
      },
      instructions: undefined,
      provenance: { createdVia },
    }),
  );
}
