// A subagent's `skills` are put before it as it starts. Elsewhere the model is told to read them.
import { listWords, slugFor } from '../../internal/text/index.ts';
import { shareParts } from '../../kit/role.ts';
import type { Writer } from '../../kit/writer.ts';
import type { Agent, AgentSkill } from '../../model/agent.ts';
import { namesAt } from '../../model/needs/find.ts';
import { headerValue, wordsOf } from '../../model/skills/skill-file.ts';
import { inNote } from '../../model/text/note.ts';

/** Once the setting is gone, a stored note is searched for these very words, so they never change. */
const READ_FIRST = 'Before you start, read these skills: ';

function settingOf(agent: Agent, skill: AgentSkill | undefined, out: Writer): unknown {
  if (out.isOwnApp) return undefined;
  if (!skill) return agent.opaque.find(({ path, isBase }) => !isBase && path.join() === 'skills')?.value;
  const isLost = skill.kind === 'subagent' && !shareParts(out.source, out.target);
  return isLost ? headerValue(skill, 'skills') : undefined;
}

/** The skills that a part, or else the agent itself, would start without in the target. */
export function preloadedBy(agent: Agent, skill: AgentSkill | undefined, out: Writer): string[] {
  const noted = (skill ?? agent).note?.find((line) => line.startsWith(READ_FIRST)) ?? '';
  // One of a plugin has that plugin's name before it.
  return [...wordsOf(settingOf(agent, skill, out)), ...namesAt(noted, /`([^`]+)`/g)].map((name) =>
    slugFor(name.replace(/.*:/, ''), 'skill'),
  );
}

export const preloadLines = (names: readonly string[]): string[] =>
  names.length > 0 ? [`${READ_FIRST}${listWords([...new Set(names)].map(inNote))}.`] : [];
