// The agents that a text tells its model to call. One that it only mentions, or can do without, does not count.
import { isOptional, namesAt } from './find.ts';

/** One of a plugin, as in `subagent_type: "tides:pilot"`. Any other may be built in. */
const OF_PLUGIN = /\bsubagent_type\b[`"'*]{0,2} ?[=:] ?[`"']{1,2}[\w-]{1,60}:([a-z][a-z\d-]{1,60})["'`]/g;

const BY_NAME =
  /\b(?:[Ii]nvoke|[Dd]elegate to|[Hh]and (?:off|over) to) (?:the )?(?:\*\*|`)@?([a-z][a-z\d-]{1,60})(?:\*\*|`) (?:sub-?)?agent\b/g;

const BUILT_IN = /^(general(-purpose)?|explore|plan|build|main|((my|your|other)-.*)|(agent-)?name)$/;

export function agentsCalled(text: string): string[] {
  if (!text.includes('agent')) return [];
  const lines = text.split('\n').filter((line) => line.includes('agent') && !isOptional(line));
  const names = lines.flatMap((line) => [...namesAt(line, OF_PLUGIN), ...namesAt(line, BY_NAME)]);
  return [...new Set(names)].filter((name) => !BUILT_IN.test(name));
}
