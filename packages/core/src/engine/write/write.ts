import { compact, type Fields } from '../../internal/values/index.ts';
import type { FormatDefinition } from '../../kit/format.ts';
import type { Writer } from '../../kit/writer.ts';
import type { Agent } from '../../model/agent.ts';
import type { Opaque } from '../../model/opaque.ts';
import { noteDoubles } from '../adapt/beside.ts';
import { adapt } from '../adapt/index.ts';
import { withOpaque } from './opaque.ts';

export interface Written {
  /** The agent as the target can hold it. */
  readonly agent: Agent;
  readonly draft: Fields;
  readonly out: Writer;
  /** What has no type, and is in the draft all the same. */
  readonly restored: ReadonlySet<Opaque>;
}

/** The one way to a format's `write`. With `restores`, what has no type goes back to its place. */
export function write(format: FormatDefinition, given: Agent, out: Writer, restores: boolean): Written {
  const agent = adapt(given, out);
  const typed = compact(format.write({ ...agent, opaque: [] }, out)) as Fields;
  noteDoubles(agent, out);
  for (const item of [...agent.skills, ...agent.learnings, ...agent.rules]) {
    const isAskedFor = out.fates.has(item.id) || (item.text && out.fates.has(item.text));
    if (!isAskedFor) out.dropItem(item, `${out.target.label} has no place for it`, { impact: 'breaks' });
  }
  return {
    agent,
    out,
    ...(restores ? withOpaque(format, typed, agent, out) : { draft: typed, restored: new Set() }),
  };
}

/** The agent with each skill's text as the writer got it, since the writer's account goes by those very values. */
export function withWrittenTexts(agent: Agent, written: Written): Agent {
  const texts = new Map(written.agent.skills.map(({ id, text }) => [id, text]));
  return {
    ...agent,
    skills: agent.skills.map((skill) => ({ ...skill, text: texts.get(skill.id) ?? skill.text })),
  };
}
