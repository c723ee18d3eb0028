import type { DeepPartial } from '@agentfmt/core/internal/builder';
import { toHoustonDate } from '@agentfmt/core/internal/houston';
import { claimUnique } from '@agentfmt/core/internal/text';
import type { Learning, Skill } from '@agentfmt/core/validators';
import { learningId, skillSlug } from './derive.ts';
import { type SkillFile, writeSkill } from './skill-file.ts';
import { namesOf, withOwnName } from './skill-names.ts';
import { addFiles } from './skill-sections.ts';

/** The text of a `SKILL.md`, the same with a slug or files, or its parts with or without one. */
export type SkillInput =
  | string
  | ({ readonly slug?: string } & (
      | { readonly body: string; readonly files?: SkillFile['files'] }
      | SkillFile
    ));

/** A learning's text, or the same with an id or a date. */
export type LearningInput =
  string | { readonly id?: string; readonly text: string; readonly createdAt?: Date | string };

/** Any form of a skill as the text of its `SKILL.md`, with the slug that it was given. */
export function toSkillText(input: SkillInput): { slug: string | undefined; body: string } {
  if (typeof input === 'string') return { slug: undefined, body: input };
  const { slug, ...parts } = input;
  if (!('body' in parts)) return { slug, body: writeSkill(parts) };
  const { body, files } = parts;
  return { slug, body: files && typeof body === 'string' ? addFiles(body, files) : body };
}

export function claimSkillSlug({ body }: DeepPartial<Skill>, index: number, taken: Set<string>): string {
  // In Houston's own agents a skill's folder nearly always has its `name`, and never its `title`.
  return claimUnique(skillSlug(typeof body === 'string' ? body : '', ['name', 'title'], index), taken);
}

/** Unless the input has a slug, it is `slug`, or else one derived so as to differ from those of `others`. */
export function toSkill(input: SkillInput, others: readonly DeepPartial<Skill>[], slug?: string): Skill {
  const { slug: own = slug, body } = toSkillText(input);
  const taken = new Set(others.flatMap((other) => other.slug ?? []));
  return withOwnName({ slug: own ?? claimSkillSlug({ body }, others.length, taken), body }, namesOf(others));
}

export function claimLearningId(index: number, taken: Set<string>): string {
  let free = index;
  while (taken.has(learningId(free))) free++;
  taken.add(learningId(free));
  return learningId(free);
}

/** Unless the input has an id, it is `id`, or else one derived so as to differ from those of `others`. */
export function toLearning(
  input: LearningInput,
  others: readonly DeepPartial<Learning>[],
  id?: string,
): Learning {
  const given = typeof input === 'string' ? { text: input } : input;
  const free = (): string =>
    claimLearningId(others.length, new Set(others.flatMap((other) => other.id ?? [])));
  const learning = { id: given.id ?? id ?? free(), text: given.text };
  if (given.createdAt === undefined) return learning;
  // A date that cannot be read stays, so that build() names it.
  const date = typeof given.createdAt === 'string' ? given.createdAt : String(given.createdAt.toJSON());
  return { ...learning, createdAt: toHoustonDate(date) ?? date };
}
