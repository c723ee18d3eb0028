import type { Job } from '../../convert/job.ts';
import { type Agent, type AgentSkill, sourcedValues } from '../../model/agent.ts';
import { applySummary, restateSkill } from '../../model/skill-file.ts';
import { type Path, ValidationError } from '../../validators/index.ts';

/** The instructions or, where the source is a card and so has none, a text that restates it. */
export function writeInstructions(agent: Agent, job: Job, target: Path): string {
  if (!job.context.fromCard || job.context.base) return job.carry(agent.instructions, target) ?? '';
  const { name, tagline, description, values } = agent;
  const paragraphs = [
    name && `You are ${name.value}.`,
    tagline && `Your role: ${tagline.value}`,
    description && `Your purpose: ${description.value}`,
    values.length > 0 && `Your values:\n${values.map((value) => `- ${value.value}`).join('\n')}`,
  ].filter(Boolean);
  for (const field of [tagline, ...values]) {
    if (field && !job.fates.has(field)) job.change(field, target, undefined, 'restated in the instructions');
  }
  return job.derive(
    target,
    `${paragraphs.join('\n\n')}\n`,
    'a card has no instructions, so these restate it',
  );
}

/** A skill's SKILL.md: its own text or, where it has none, one that restates what is known of it. */
export function writeSkillText(skill: AgentSkill, slug: string, job: Job, target: Path): string {
  const summary = sourcedValues([skill.title, skill.description, skill.tags, skill.examples]);
  for (const field of summary) job.carry(field, target);
  if (!skill.text)
    return job.derive(
      target,
      restateSkill(skill, slug),
      'the skill has no text, so this restates what the source says of it',
    );
  const text = job.carry(skill.text, target);
  try {
    return applySummary(text, skill);
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    for (const field of summary)
      job.drop(field, "the frontmatter of the base's skill is unreadable, so it was left alone");
    return text;
  }
}
