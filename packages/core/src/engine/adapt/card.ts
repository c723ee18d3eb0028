import type { Writer } from '../../kit/writer.ts';
import type { Agent, AgentSkill } from '../../model/agent.ts';
import { isNo } from '../../model/permissions/settings.ts';
import { asProse } from '../../model/skills/prose.ts';
import { headerOf, headerValue, summarise } from '../../model/skills/skill-file.ts';

const LOSES = { impact: 'loses' } as const;

/** The agent as a card's writer sees it. All that is private is reported here, and never reaches that writer. */
export function publicPart(agent: Agent, out: Writer): Agent {
  const { instructions, learnings, routines, restrictions, rules, approvals, note, ...rest } = agent;
  out.drop(instructions, 'a card is public, so instructions stay out of it', LOSES);
  for (const rule of rules) out.dropItem(rule, 'a card is public, so rules stay out of it', LOSES);
  for (const learning of learnings)
    out.dropItem(learning, 'a card is public, so learnings stay out of it', LOSES);
  for (const routine of routines) out.drop(routine, 'a card does not run, so it has no routines', LOSES);
  for (const field of [...restrictions, ...approvals])
    out.drop(field, 'a card does not run, so it needs no restrictions', { impact: 'none' });
  const isCard = out.source.role.kind === 'card';
  const skills = agent.skills.flatMap((skill): AgentSkill[] => {
    if (isNo(headerValue(skill, 'user-invocable'))) {
      out.dropItem(skill, 'it is not for people to call, so a card does not advertise it', LOSES);
      return [];
    }
    const why = "a card is public, so it gets only the skill's name, description, tags and examples";
    for (const field of [skill.text, ...skill.files]) out.drop(field, why, LOSES);
    for (const { path, onlyElsewhere, message = why } of skill.opaque ?? [])
      if (!onlyElsewhere) out.note({ kind: 'dropped', impact: 'none', path, message });
    const { status, problem } = headerOf(skill.text);
    if (status === 'unreadable')
      out.note({
        kind: 'dropped',
        impact: 'loses',
        path: skill.text?.path ?? skill.path,
        message: `its frontmatter is unreadable: ${problem}`,
      });
    const summary = summarise(skill);
    const description = isCard ? summary.description : asProse(summary.description);
    return [{ path: skill.path, id: skill.id, baseId: skill.baseId, ...summary, description, files: [] }];
  });
  const description = isCard ? rest.description : asProse(rest.description);
  return {
    ...rest,
    description,
    skills,
    learnings: [],
    routines: [],
    restrictions: [],
    rules: [],
    approvals: [],
  };
}
