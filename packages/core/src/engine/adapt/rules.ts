import { equal } from '../../internal/values/index.ts';
import type { Writer } from '../../kit/writer.ts';
import type { Agent, AgentRule } from '../../model/agent.ts';
import { sourcedValues } from '../../model/sourced.ts';
import { foldRules } from '../../model/text/rule-sections.ts';

/** In characters: about 50,000 tokens, which leaves many models too little room to work. */
const MOST_ADDED = 200_000;

/** Rules follow the instructions as sections. One that has a file of its own in this very app keeps it. */
export function withRulesAsSections(agent: Agent, out: Writer): Agent {
  if (out.target.role.kind === 'card') return agent;
  const pathsAt = new Map(out.base?.agent.rules.map(({ home, paths }) => [home, paths.value]));
  // Its place gives its paths, so it cannot stay there with others.
  const staysApart = ({ home, paths }: AgentRule): boolean =>
    home !== undefined && (pathsAt.has(home) ? equal(pathsAt.get(home), paths.value) : out.isOwnApp);
  const folded = agent.rules.filter((rule) => !staysApart(rule));
  const { instructions } = agent;
  const value = foldRules(instructions?.value ?? '', folded);
  const path = instructions?.path ?? folded[0]?.path;
  if (!path || value === instructions?.value) return agent;
  for (const rule of folded) {
    for (const field of sourcedValues(rule)) out.carry(field, []);
    if (!out.isKept(rule.text))
      out.change(rule.text, [], undefined, 'follows the instructions, as a section with its paths');
  }
  const added = value.length - (instructions?.value.length ?? 0);
  const message = `${out.target.label} loads all its rules at the start, which adds ${added} characters to every request`;
  if (added > MOST_ADDED && !out.base) out.note({ kind: 'changed', impact: 'breaks', path, message });
  return { ...agent, instructions: { ...instructions, value, path }, rules: agent.rules.filter(staysApart) };
}
