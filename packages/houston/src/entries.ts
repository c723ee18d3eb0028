import { toHoustonDate } from '@agentfmt/core/internal/houston';
import { claimUnique } from '@agentfmt/core/internal/text';
import type { Learning, Skill } from '@agentfmt/core/validators';
import { learningId, skillSlug } from './derive.ts';
import { type SkillFile, writeSkill } from './skill-file.ts';

/** The text of a `SKILL.md`, the same with a slug, or its parts. */
export type SkillInput = string | { readonly slug?: string; readonly body: string } | SkillFile;

/** A learning's text, or the same with an id or a date. */
export type LearningInput =
  string | { readonly id?: string; readonly text: string; readonly createdAt?: Date | string };

/** Unless the input has a slug, it is `slug`, or else one derived so as to differ from those of `others`. */
export function toSkill(input: SkillInput, others: readonly Skill[], slug?: string): Skill {
  const skill =
    typeof input === 'string' ? { body: input } : 'body' in input ? input : { body: writeSkill(input) };
  // In Houston's own agents a skill's folder nearly always has its `name`, and never its `title`.
  const derive = (): string =>
    claimUnique(
      skillSlug(skill.body, ['name', 'title'], others.length),
      new Set(others.map((other) => other.slug)),
    );
  return { slug: skill.slug ?? slug ?? derive(), body: skill.body };
}

function freeLearningId(others: readonly Learning[]): string {
  const taken = new Set(others.map((other) => other.id));
  let index = others.length;
  while (taken.has(learningId(index))) index++;
  return learningId(index);
}

/** Unless the input has an id, it is `id`, or else one derived so as to differ from those of `others`. */
export function toLearning(input: LearningInput, others: readonly Learning[], id?: string): Learning {
  const given = typeof input === 'string' ? { text: input } : input;
  const learning = { id: given.id ?? id ?? freeLearningId(others), text: given.text };
  if (given.createdAt === undefined) return learning;
  // A date that cannot be read stays, so that build() names it.
  const date = typeof given.createdAt === 'string' ? given.createdAt : String(given.createdAt.toJSON());
  return { ...learning, createdAt: toHoustonDate(date) ?? date };
}
