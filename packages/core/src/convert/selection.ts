import { quote, suggest } from '../internal/issues/index.ts';
import { slugify } from '../internal/text/index.ts';
import type { Agent, AgentSkill } from '../model/agent.ts';
import type { Job } from './job.ts';

const namesOf = ({ id }: AgentSkill): string[] => [id.value, slugify(id.value)];

/** The agent with only the chosen skills. */
export function withSkills(agent: Agent, chosen: readonly string[] | undefined): Agent {
  if (!chosen) return agent;
  const names = new Set(chosen);
  return { ...agent, skills: agent.skills.filter((skill) => namesOf(skill).some((name) => names.has(name))) };
}

/** Reports the skills that were not chosen, and refuses a choice that names no skill of the source or the base. */
export function accountForChoice(source: Agent, job: Job): void {
  const { options, base } = job.context;
  if (!options.skills) return;
  const chosen = new Set(withSkills(source, options.skills).skills);
  for (const skill of source.skills)
    if (!chosen.has(skill)) job.dropItem(skill, 'it is not among the chosen skills');
  const known = new Set([...source.skills, ...(base?.agent.skills ?? [])].flatMap(namesOf));
  for (const name of options.skills.filter((candidate) => !known.has(candidate))) {
    const near = suggest(name, known);
    job.refuse(
      'missing',
      [],
      `there is no skill ${quote(name)}${near ? `; did you mean ${quote(near)}?` : ''}`,
    );
  }
}
