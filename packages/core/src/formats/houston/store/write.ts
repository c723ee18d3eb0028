import { quote } from '../../../internal/issues/index.ts';
import { shorten } from '../../../internal/text/index.ts';
import type { Draft } from '../../../internal/values/index.ts';
import {
  type Agent,
  assignIds,
  type Text,
  type Writer,
  writeInstructions,
  writeSkillTexts,
} from '../../../kit/index.ts';
import { houstonDefaults, toHoustonDate } from '../../../specs/houston/index.ts';
import {
  type AgentIR,
  houstonLimits,
  type Learning,
  type Path,
  type Skill,
} from '../../../validators/index.ts';
import { askToShrink } from './size.ts';
import { inUnits, writeIdentity, writeLabels } from './write-identity.ts';

export function writeHouston(agent: Agent, out: Writer): Draft<AgentIR> {
  for (const routine of agent.routines) out.drop(routine, 'only a Houston folder or package holds routines');
  const identity = writeIdentity(agent, out);
  const instructions = writeInstructions(agent, out, ['instructions']);
  out.requireRoom(
    { value: instructions, path: agent.instructions?.path ?? [] },
    ['instructions'],
    inUnits(houstonLimits.instructions),
  );
  const document = {
    irVersion: houstonDefaults.irVersion,
    identity,
    instructions,
    skills: writeSkills(agent, out),
    learnings: writeLearnings(agent, out),
    integrations: writeLabels(agent.integrations, out, ['integrations'], houstonLimits.integrations, (name) =>
      name.trim().toUpperCase(),
    ),
    provenance:
      out.carry(agent.provenance, ['provenance']) ??
      out.derive(
        ['provenance'],
        { createdVia: houstonDefaults.createdVia, exporter: 'agentfmt' },
        "says that agentfmt made it, not Houston's app",
      ),
  };
  askToShrink(document, out);
  return document;
}

function requireCount(
  items: readonly { readonly path: Path; readonly id: Text }[],
  out: Writer,
  list: 'skills' | 'learnings',
): void {
  const { maxItems } = houstonLimits[list];
  const surplus = items[maxItems];
  if (!surplus) return;
  const problem = `there are ${items.length} ${list}, and ${out.target.label} takes ${maxItems}; none is ever left out`;
  out.refuse('too-large', surplus.path, problem, {
    target: [list],
    remedy: list === 'skills' ? { option: 'skills', choices: items.map(({ id }) => id.value) } : undefined,
  });
}

function writeSkills({ skills }: Agent, out: Writer): Skill[] {
  requireCount(skills, out, 'skills');
  const limit = inUnits(houstonLimits.skills.items.body);
  const texts = writeSkillTexts(skills, out, ({ index }) => ['skills', index, 'body'], limit);
  return texts.map(({ skill, slug, text, target }) => {
    out.requireRoom({ value: text, path: (skill.text ?? skill).path }, target, limit, {
      option: 'skip',
      choices: [skill.id.value],
    });
    return { slug, body: text };
  });
}

function writeLearnings({ learnings }: Agent, out: Writer): Draft<Learning>[] {
  requireCount(learnings, out, 'learnings');
  const limits = houstonLimits.learnings.items;
  const { maxLength } = limits.id;
  const rule = { respell: (id: string): string => shorten(id, maxLength, 'utf16'), maxLength };
  return assignIds(learnings, out, ['learnings'], rule).map(([{ text, createdAt }, id], index) => {
    const at = (key: keyof Learning): Path => ['learnings', index, key];
    out.requireRoom(text, at('text'), inUnits(limits.text));
    const date = createdAt && toHoustonDate(createdAt.value);
    return {
      id,
      text: out.carry(text, at('text')),
      createdAt: date
        ? out.change(
            createdAt,
            at('createdAt'),
            date,
            `${quote(createdAt.value)}: written in UTC, the one form that Houston takes`,
          )
        : out.drop(createdAt, 'it is not a date with a time zone'),
    };
  });
}
