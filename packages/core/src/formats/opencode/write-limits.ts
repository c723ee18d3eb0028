// Writes a project's rules. An agent's own rule for a tool overrides them, so each subagent that has one gets them again.
import { findSecrets } from '../../internal/secrets/index.ts';
import type { Fields } from '../../internal/values/index.ts';
import {
  type Agent,
  findRestriction,
  type Permission,
  type Placed,
  type ProjectWriter,
  pathPatterns,
  projectPermissions,
  skillName,
  toolNames,
} from '../../kit/index.ts';
import { withServersApart } from './lookalikes.ts';
import { asksFirst } from './restrictions.ts';
import {
  joinRules,
  type Limit,
  questionsFor,
  type Rule,
  rulesOf,
  toRules,
  verdictOn,
  withLimits,
} from './rules.ts';
import { SETTINGS, SETTINGS_FILES, settingsIn } from './settings.ts';
import { opencodeTools } from './tools.ts';

function limitsFor({ tool, match, effect, except = [] }: Permission): Limit[] {
  if (tool === '*') return except.length > 0 ? [] : [['*', '*', effect]];
  return toolNames([tool], opencodeTools).flatMap((name): Limit[] => {
    if (!match) return [[name, '*', effect]];
    // Each is written as it was given too, by which the check knows it again. OpenCode's own agents are in lower case.
    const patterns = /^(read|edit)$/.test(name)
      ? [...pathPatterns(match), ...(/^\/(?!\/)/.test(match) ? [match] : [])]
      : /^(bash|task|skill)$/.test(name)
        ? [match, ...(name === 'task' ? [match.toLowerCase()] : [])]
        : [];
    return [...new Set(patterns)].map((pattern) => [name, pattern, effect]);
  });
}

/** Those of the agent, and the skills that only a person may start. The stricter come last, and so win. */
function limitsIn(agent: Agent, out: ProjectWriter, withOwn: boolean): Limit[] {
  const limits = projectPermissions(agent, out, [SETTINGS, 'permission'], withOwn).flatMap(limitsFor);
  const hidden = agent.skills.flatMap((skill): Limit[] => {
    const manual =
      skill.kind !== 'command' &&
      skill.kind !== 'subagent' &&
      findRestriction(skill.restrictions ?? [], 'manual-only');
    return manual && !(manual.idle && (out.isKept(manual) || out.isOwnApp))
      ? [['skill', skillName(skill), 'deny']]
      : [];
  });
  return [
    ...limits.filter(([, , action]) => action === 'ask'),
    ...limits.filter(([, , action]) => action === 'deny'),
    ...hidden,
  ];
}

/** The patterns of the commands that the source approves in advance. */
const commandsIn = (field: Agent['approvals'][number], out: ProjectWriter): string[] =>
  (field.staysHome || out.isKept(field) ? [] : field.value.permissions).flatMap(({ tool, match }) =>
    tool === 'shell' && match && findSecrets(match).length === 0 ? match : [],
  );

/** A question before any command but those that the source approves in advance. */
function usualForCommands({ approvals }: Agent, out: ProjectWriter): unknown {
  const approved = approvals.flatMap((field) => commandsIn(field, out)).map((match) => [match, 'allow']);
  return approved.length > 0 ? Object.fromEntries([['*', 'ask'], ...approved]) : 'ask';
}

/** OpenCode runs whatever has no rule, where other coding tools ask. */
function usualRules(agent: Agent, out: ProjectWriter): Rule[] {
  const tools = [
    ...Object.keys(opencodeTools.names).filter(asksFirst),
    ...agent.servers.map(({ value }) => `${value.id}_*`),
  ];
  return out.isOwnApp
    ? []
    : tools.map((tool) => [tool, tool === 'bash' ? usualForCommands(agent, out) : 'ask']);
}

export function writeLimits(agent: Agent, out: ProjectWriter): Placed[] {
  const old = out.base?.layout?.settings.find(({ file }) => SETTINGS_FILES.includes(file.toLowerCase()));
  const start = out.base ? toRules(old?.fields.permission) : usualRules(agent, out);
  const limits = limitsIn(agent, out, false);
  // Beside the source, these rules are merged into those that the project has.
  const theirs = (out.beside ? settingsIn(out.beside) : []).flatMap(([, settings]) => rulesOf(settings));
  const isForeign = out.source.tools !== opencodeTools;
  const questions = isForeign ? questionsFor(limits, start, joinRules(start, theirs)) : [];
  const rules = withLimits(start, [...questions, ...limits]);
  const file = old?.file ?? SETTINGS;
  const [, command] =
    limits.find(
      ([tool, pattern, action]) => tool === 'bash' && action === 'deny' && !pattern.startsWith('*'),
    ) ?? [];
  if (command && isForeign) {
    const message = `OpenCode denies "${command}" only at the start of a command, and asks where a path, a variable or a program such as env comes first`;
    out.note({ kind: 'changed', impact: 'loses', path: [file, 'permission', 'bash'], message });
  }
  if (!out.base) out.derive([file, '$schema'], undefined, 'lets an editor check the file');
  for (const [tool] of out.base ? [] : start)
    out.derive([file, 'permission', tool], undefined, 'asks first, since OpenCode runs whatever has no rule');
  for (const field of out.base || out.isOwnApp ? [] : agent.approvals) {
    const { length } = commandsIn(field, out);
    const message =
      length === field.value.permissions.length
        ? "became the project's rules"
        : "those for commands became the project's rules, and the others stay behind";
    if (length > 0) out.change(field, [file, 'permission', 'bash'], undefined, message);
  }
  return [
    ...(out.base ? [] : [[[file, '$schema'], 'https://opencode.ai/config.json'] as const]),
    ...(rules.length > 0 ? [[[file, 'permission'], Object.fromEntries(rules)] as const] : []),
  ];
}

/** Every subagent of one run gets the same. */
const limitsByRun = /* @__PURE__ */ new WeakMap<ProjectWriter, Limit[]>();

/** A subagent's fields, with the project's limits on each tool that its own rules speak of. A new one gets its approvals too. */
export function boundByProject(fields: Fields, agent: Agent, out: ProjectWriter, isNew: boolean): Fields {
  const own = rulesOf(fields);
  if (own.length === 0) return fields;
  const limits = limitsByRun.get(out) ?? limitsIn(agent, out, true);
  limitsByRun.set(out, limits);
  const start = isNew
    ? own.map(
        ([tool, setting]): Rule => [
          tool,
          tool === 'bash' && setting === 'ask' ? usualForCommands(agent, out) : setting,
        ],
      )
    : own;
  const binding = limits.filter(([tool]) => verdictOn(tool, own));
  const bound = withLimits(start, [...(isNew ? questionsFor(binding, start) : []), ...binding]);
  const rules = isNew
    ? withServersApart(
        bound,
        agent.servers.map(({ value }) => value.id),
      )
    : bound;
  return rules === own ? fields : { ...fields, tools: undefined, permission: rules };
}
