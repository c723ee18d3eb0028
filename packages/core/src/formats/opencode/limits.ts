// Reads a project's rules.
import type { Tree } from '../../internal/files/index.ts';
import { type Fields, isFields, valueAt } from '../../internal/values/index.ts';
import {
  type Agent,
  type AgentSkill,
  guardsAt,
  matchesWildcard,
  type OpenProject,
  type Permission,
  type Reader,
  skillName,
} from '../../kit/index.ts';
import type { Path } from '../../validators/index.ts';
import { isOwnFolder } from './own-folder.ts';
import { approvalsOf, restrictionsOf } from './restrictions.ts';
import { denies, joinRules, type Rule, rulesOf, verdictOn } from './rules.ts';
import { settingsIn } from './settings.ts';
import { opencodeTools } from './tools.ts';

/** The agent that a person talks to. */
export const MAIN_AGENT = 'build';

const ONLY_READ = 'OpenCode gets this rule, but a command such as cat can still read a denied file';

/** Any plugin can block a tool. */
const pluginGuards = (tree: Tree): Agent['restrictions'] =>
  guardsAt(tree, [
    '.opencode/plugins',
    '.opencode/plugin',
    ...(isOwnFolder(tree) ? ['plugins', 'plugin'] : []),
  ]);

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
