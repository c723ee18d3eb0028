import { Builder, type Changes, copyJson, type Draft, indexIn } from '@agentfmt/core/internal/builder';
import { type HoustonCategory, houstonDefaults, houstonErrors } from '@agentfmt/core/internal/houston';
import { slugFor } from '@agentfmt/core/internal/text';
import { AgentIR, type Creator, type Finding, type Icon, type Provenance } from '@agentfmt/core/validators';
import { toIntegration, toSlug } from './derive.ts';
import { type LearningInput, type SkillInput, toLearning, toSkill } from './entries.ts';

type RequiredField = 'description' | 'instructions';

/** Each method returns a new builder. `undefined` unsets an optional field. */
export class HoustonBuilder<Missing extends RequiredField = never> extends Builder<AgentIR, Missing> {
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
    if (typeof icon !== 'string') return this.setIn('identity', { icon });
    return this.icon(
      /^[a-z]+:\/\//i.test(icon) ? { kind: 'url', url: icon } : { kind: 'emoji', value: icon },
    );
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

  /** Without a slug, it gets a free one from its `name` or `title`. */
  addSkill(skill: SkillInput): this {
    const { skills = [] } = this.draft;
    return this.set({ skills: [...skills, toSkill(skill, skills)] });
  }

  /** The new skill takes the old one's place and, unless it has its own, its slug. */
  replaceSkill(slug: string, skill: SkillInput): this {
    const { skills = [] } = this.draft;
    return this.set({ skills: skills.with(this.skillIndex(slug), toSkill(skill, skills, slug)) });
  }

  removeSkill(slug: string): this {
    return this.set({ skills: (this.draft.skills ?? []).toSpliced(this.skillIndex(slug), 1) });
  }

  /** Without an id, it gets a free one such as `learning-1`. A date is put in UTC. */
  addLearning(learning: LearningInput): this {
    const { learnings = [] } = this.draft;
    return this.set({ learnings: [...learnings, toLearning(learning, learnings)] });
  }

  /** The new learning takes the old one's place and, unless it has its own, its id and date. */
  replaceLearning(id: string, learning: LearningInput): this {
    const { learnings = [] } = this.draft;
    const index = this.learningIndex(id);
    return this.set({
      learnings: learnings.with(index, { ...learnings[index], ...toLearning(learning, learnings, id) }),
    });
  }

  removeLearning(id: string): this {
    return this.set({ learnings: (this.draft.learnings ?? []).toSpliced(this.learningIndex(id), 1) });
  }

  private skillIndex(slug: string): number {
    return indexIn('skills', this.draft.skills?.map((skill) => skill.slug) ?? [], slug);
  }

  private learningIndex(id: string): number {
    return indexIn('learnings', this.draft.learnings?.map((learning) => learning.id) ?? [], id);
  }

  protected finish(draft: Draft<AgentIR>): { document: AgentIR; errors: Finding[] } {
    const { identity = {} } = draft;
    const slug = identity.slug ?? slugFor(String(identity.name), 'agent');
    const document = AgentIR.parse({ ...draft, identity: identity.slug ? identity : { slug, ...identity } });
    return { document, errors: houstonErrors(document) };
  }
}

/** Starts an agent. `build()` compiles once it has a description and instructions. */
export function houstonAgent(name: string): HoustonBuilder<RequiredField>;
/** Starts from a copy of an agent. Throws a `ValidationError` if it fails the spec. */
export function houstonAgent(agent: AgentIR): HoustonBuilder;
export function houstonAgent(start: string | AgentIR): HoustonBuilder<RequiredField> {
  if (typeof start !== 'string') return new HoustonBuilder(copyJson(AgentIR.parse(start)));
  const { irVersion, category, displayName, createdVia } = houstonDefaults;
  // Unset fields hold their place, so that a saved file has the usual order.
  return new HoustonBuilder({
    irVersion,
    identity: { name: start, tagline: undefined, description: undefined, category, creator: { displayName } },
    instructions: undefined,
    provenance: { createdVia },
  });
}
