// A project's rules. An agent's own rule for a tool overrides them, so each subagent that has one gets them again.
import type { Tree } from '../../internal/files/index.ts';
import { findSecrets } from '../../internal/secrets/index.ts';
import { type Fields, isFields, valueAt } from '../../internal/values/index.ts';
import {
  type Agent,
  type AgentSkill,
  findRestriction,
  guardsAt,
  matchesWildcard,
  type OpenProject,
  type Permission,
  type Placed,
  type ProjectWriter,
  pathPatterns,
  projectPermissions,
  type Reader,
  skillName,
  toolNames,
} from '../../kit/index.ts';
import type { Path } from '../../validators/index.ts';
import { approvalsOf, asksFirst, restrictionsOf } from './restrictions.ts';
import { denies, joinRules, type Rule, rulesOf, toRules, verdictOn, withLimit } from './rules.ts';
import { SETTINGS, SETTINGS_FILES, settingsIn } from './settings.ts';
import { opencodeTools } from './tools.ts';

/** The agent that a person talks to. */
export const MAIN_AGENT = 'build';

const ONLY_READ = 'OpenCode gets this rule, but a command such as cat can still read a denied file';

/** Any plugin can block a tool. */
const pluginGuards = (tree: Tree): Agent['restrictions'] =>
  guardsAt(tree, ['.opencode/plugins', '.opencode/plugin']);

/** A question before every command, edit or request is the one that other coding tools ask by default. */
function markUsual(field: Agent['restrictions'][number]): Agent['restrictions'][number] {
  const { value } = field;
  const isUsual = ({ tool, match, effect }: Permission): boolean =>
    effect === 'ask' && !match && /^(shell|edit|web|mcp)/.test(tool);
  return value.kind === 'rules' && value.permissions.every(isUsual) ? { ...field, isUsual: true } : field;
}

/** Each tool's usual question stands apart from its other limits. */
function limitsOf(rules: readonly Rule[], path: Path, reader: Reader): Agent['restrictions'] {
  return restrictionsOf(rules, path, reader).flatMap((field) => {
    const { value } = field;
    if (value.kind !== 'rules') return field;
    const hidesFiles = value.permissions.some(
      ({ tool, match, effect }) => tool === 'read' && match && effect === 'deny',
    );
    if (hidesFiles && !denies(verdictOn('bash', rules))) return { ...field, idle: ONLY_READ };
    const [first, ...others] = value.permissions;
    if (!first || first.match || others.length === 0 || !others.every(({ match }) => match))
      return markUsual(field);
    const usual = {
      ...value,
      could: `use ${first.tool} without asking`,
      setting: first.tool,
      permissions: [first],
    };
    return [markUsual({ ...field, value: usual }), { ...field, value: { ...value, permissions: others } }];
  });
}

/** The limits of a project, for an agent of another format that lives in it. */
export function opencodeLimits(tree: Tree, reader: Reader): Agent['restrictions'] {
  const rules = settingsIn(tree).flatMap(([file, settings]) => {
    reader.leaveSettings(file, settings, ['mcp', 'instructions', 'agent', 'command', 'plugin']);
    return limitsOf(rulesOf(settings), [file, 'permission'], reader);
  });
  return [...rules, ...pluginGuards(tree)];
}

function rulesIn(settings: readonly { readonly fields: Fields }[]): Rule[] {
  return settings.reduce<Rule[]>((rules, { fields }) => joinRules(rules, rulesOf(fields)), []);
}

/** A person can still run a skill that is denied to the model. */
export function isHidden(skill: AgentSkill, { settings }: OpenProject): Path | undefined {
  const file = settings.find(
    ({ fields }) => valueAt(fields, ['permission', 'skill', skillName(skill)]) === 'deny',
  )?.file;
  return file ? [file, 'permission', 'skill', skillName(skill)] : undefined;
}

/** A wildcard such as `db*` is for the tools of the servers that it matches. */
function withServers([tool, setting]: Rule, servers: readonly string[]): Rule[] {
  const isWildcard =
    tool !== '*' &&
    tool.endsWith('*') &&
    !Object.keys(opencodeTools.names).some((own) => matchesWildcard(tool, own));
  const matched = isWildcard ? servers.filter((id) => matchesWildcard(tool, `${id}_`)) : [];
  return matched.length > 0 ? matched.map((id) => [`${id}_*`, setting]) : [[tool, setting]];
}

export function readLimits(
  { tree, reader, settings }: OpenProject,
  skills: Agent['skills'],
): Pick<Agent, 'restrictions' | 'approvals'> {
  const names = new Set(skills.flatMap((skill) => (skill.kind === 'skill' ? skillName(skill) : [])));
  const withoutHidden = ([tool, setting]: Rule): Rule =>
    tool === 'skill' && isFields(setting)
      ? [
          tool,
          Object.fromEntries(
            Object.entries(setting).filter(([name, action]) => !names.has(name) || action !== 'deny'),
          ),
        ]
      : [tool, setting];
  const all = settings.map(({ file, fields, source, staysHome }) => {
    source.skip('permission', 'tools');
    const main = valueAt(fields, ['agent', MAIN_AGENT]);
    const rules = joinRules(rulesOf(fields), isFields(main) ? rulesOf(main) : [])
      .map(withoutHidden)
      .flatMap((rule) => withServers(rule, Object.keys(fields.mcp ?? {})));
    const [path, place] = [[file, 'permission'], { ...(staysHome && { staysHome }) }];
    return {
      restrictions: limitsOf(rules, path, reader).map((field) => ({ ...field, ...place })),
      approvals: approvalsOf(rules, path).map((field) => ({ ...field, ...place })),
    };
  });
  return {
    restrictions: [
      ...all.flatMap(({ restrictions }) => restrictions),
      ...pluginGuards(tree).filter(
        ({ path: [folder] }) => !tree.walk(String(folder)).every(({ path }) => tree.isUsed(path)),
      ),
    ],
    approvals: all.flatMap(({ approvals }) => approvals),
  };
}

/** One tool, one pattern, and what holds for it. */
type Limit = readonly [tool: string, pattern: string, action: string];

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
  const rules = limitsIn(agent, out, false).reduce<readonly Rule[]>(
    (sum, limit) => withLimit(sum, ...limit),
    start,
  );
  const file = old?.file ?? SETTINGS;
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
  const rules = limits
    .filter(([tool]) => verdictOn(tool, own))
    .reduce<readonly Rule[]>((sum, limit) => withLimit(sum, ...limit), start);
  return rules === own ? fields : { ...fields, tools: undefined, permission: rules };
}

/** The way back: a rule that the project has too is the project's. */
export function withoutProjects(fields: Fields, { settings }: OpenProject): Fields {
  const project = new Map(rulesIn(settings));
  if (!Array.isArray(fields.permission) || project.size === 0) return fields;
  const permission = (fields.permission as Rule[]).map(([tool, setting]): Rule => {
    if (!isFields(setting)) return [tool, setting];
    const isOwn = ([pattern, action]: Rule): boolean =>
      pattern === '*' || valueAt(project.get(tool), [pattern]) !== action;
    return [tool, Object.fromEntries(Object.entries(setting).filter(isOwn))];
  });
  return { ...fields, permission };
}
