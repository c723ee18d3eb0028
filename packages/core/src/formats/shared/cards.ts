import type { Job, TextLimit } from '../../convert/job.ts';
import { shorten } from '../../internal/text/index.ts';
import type { Agent, AgentSkill, Sourced } from '../../model/agent.ts';
import { summarise } from '../../model/skill-file.ts';
import type { Source } from '../../model/source.ts';
import { type BrainSkill, type Path, rizomLimits } from '../../validators/index.ts';
import { rizomDefaults } from '../rizom/rules/index.ts';
import { assignIds } from './ids.ts';

export interface CardSkillLimits {
  readonly id: TextLimit;
  readonly name: TextLimit;
  readonly description: TextLimit;
  readonly tags: { readonly maxItems: number };
  readonly examples: { readonly maxItems: number };
}

/** Room for the `-2` that makes an id unique, when every character takes three bytes. */
const ID_LENGTH = Math.floor(rizomLimits.skills.items.id.maxLength / 3);

export function readCardSkill(skill: Source<BrainSkill>): AgentSkill {
  const empty = <Value>(key: keyof BrainSkill, value: Value): Sourced<Value> => ({
    value,
    path: [...skill.path, key],
  });
  return {
    path: skill.path,
    id: skill.text('id') ?? empty('id', ''),
    title: skill.text('name') ?? empty('name', ''),
    description: skill.text('description') ?? empty('description', ''),
    tags: skill.list('tags') ?? empty('tags', []),
    examples: skill.list('examples') ?? empty('examples', []),
    files: [],
  };
}

/** A card is public. Nothing here reaches it; this only gives the report its reasons. */
export function withholdPrivate({ instructions, learnings, routines }: Agent, job: Job): void {
  job.drop(instructions, 'a card is public, so instructions stay out of it');
  for (const learning of learnings) job.dropItem(learning, 'a card is public, so learnings stay out of it');
  for (const routine of routines) job.drop(routine, 'a card does not run, so it has no routines');
}

export function writeVersion({ version }: Agent, job: Job): string {
  const fallback = rizomDefaults.version;
  return (
    job.carry(version, ['version']) ??
    job.derive(['version'], fallback, `set to "${fallback}", since the source has no version`)
  );
}

export function writeCardSkills(
  skills: readonly AgentSkill[],
  job: Job,
  limits: CardSkillLimits,
): BrainSkill[] {
  const rule = {
    respell: (id: string): string => shorten(id, limits.id.maxLength, 'bytes') || 'skill',
    maxLength: ID_LENGTH,
  };
  return assignIds(skills, job, ['skills'], rule).map(([skill, id], index) => {
    const at = (key: keyof BrainSkill): Path => ['skills', index, key];
    const summary = summarise(skill);
    job.drop(
      skill.text,
      "a card is public, so it gets only the skill's name, description, tags and examples",
    );
    const [tags, examples] = (['tags', 'examples'] as const).map((key) =>
      job.firstOf(summary[key], at(key), limits[key]),
    );
    return {
      id,
      name:
        job.shorten(summary.title, at('name'), limits.name, 'bytes') ||
        job.derive(at('name'), id, "taken from the skill's id"),
      description:
        job.shorten(summary.description, at('description'), limits.description, 'bytes') ||
        job.derive(at('description'), '', 'left empty, since the skill has no description'),
      ...(tags?.length ? { tags } : {}),
      ...(examples?.length ? { examples } : {}),
    };
  });
}
