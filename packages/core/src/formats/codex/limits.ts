import type { Tree } from '../../internal/files/index.ts';
import { listWords } from '../../internal/text/index.ts';
import { equal, isFields, valueAt } from '../../internal/values/index.ts';
import {
  type Agent,
  guardsAt,
  type OpenProject,
  type Permission,
  type Placed,
  type ProjectWriter,
  pathPatterns,
  projectPermissions,
  Reader,
  type Source,
} from '../../kit/index.ts';
import { readApprovals, readCodexLimits } from './agent/read.ts';
import { OUR_RULES, printRule, readRules } from './rules.ts';
import { CONFIG, configIn } from './settings.ts';

const PROFILE = 'agentfmt';
const ROOTS = ['filesystem', ':workspace_roots'];

/** A profile that only takes some paths from the usual one. Any other is not understood, and counts as a limit all the same. */
function readProfile(config: Source): Agent['restrictions'] {
  const name = String(config.peek('default_permissions'));
  const paths = Object.keys(valueAt(config.peek('permissions'), [name, ...ROOTS]) ?? {});
  if (!equal(config.peek('permissions'), { [name]: profileFor(paths) })) return [];
  config.skip('default_permissions', 'permissions');
  const permissions = paths.flatMap((match) =>
    (['read', 'edit'] as const).map((tool): Permission => ({ tool, match, effect: 'deny' })),
  );
  const value = {
    kind: 'rules',
    could: `read and edit ${listWords(paths)}`,
    setting: paths,
    permissions,
  } as const;
  return [{ path: [...config.path, 'permissions'], value }];
}

const profileFor = (paths: readonly string[]): unknown => ({
  extends: ':workspace',
  filesystem: { ':workspace_roots': Object.fromEntries(paths.map((path) => [path, 'deny'])) },
});

/** Codex obeys a project's sandbox, as it does not an agent's. */
const limitsOfConfig = (config: Source): Agent['restrictions'] => [
  ...readCodexLimits(config).map(({ idle, ...field }) => field),
  ...readProfile(config),
];

/** The limits of a project, for an agent of another format that lives in it. */
export function codexLimits(tree: Tree, reader: Reader): Agent['restrictions'] {
  const guards = [...guardsAt(tree, ['.codex/hooks.json']), ...readRules(tree).restrictions];
  const config = configIn(tree);
  if (!config) return guards;
  reader.leaveSettings(config.file, config.settings, ['mcp_servers', 'developer_instructions']);
  return [...limitsOfConfig(new Reader().source(config.settings, [config.file])), ...guards];
}

export function readLimits({
  tree,
  reader,
  settings,
}: OpenProject): Pick<Agent, 'restrictions' | 'approvals'> {
  const { source, staysHome } = settings.find(({ file }) => /\.toml$/i.test(file)) ?? {};
  const { restrictions, approvals, understood } = readRules(tree);
  for (const { file, explains } of understood) {
    if (tree.file(file)) tree.use(file);
    if (explains)
      reader.leave({
        path: [file],
        message: 'only Codex tells the model why a rule stops it',
        onlyElsewhere: true,
      });
  }
  const own = (source ? limitsOfConfig(source) : []).map((field) => ({
    ...field,
    ...(staysHome && { staysHome }),
  }));
  return {
    restrictions: [...own, ...restrictions],
    approvals: [...(source ? readApprovals(source) : []), ...approvals],
  };
}

export function writeLimits(agent: Agent, out: ProjectWriter): Placed[] {
  const limits = projectPermissions(agent, out, [CONFIG]);
  const olds =
    out.base?.agent.restrictions.flatMap(({ path, value }) =>
      path[0] === OUR_RULES && value.kind === 'rules' ? value.permissions : [],
    ) ?? [];
  const rules = new Set(
    [...olds, ...limits].flatMap((one) => (one.tool === 'shell' && printRule(one)) || []),
  );
  const paths = limits.flatMap(({ tool, match, effect, except }) =>
    tool === 'read' && effect === 'deny' && match && !except ? pathPatterns(match) : [],
  );
  // A profile would take the place of the project's own sandbox, which may be stricter.
  const hasOwn =
    agent.restrictions.some(
      ({ path }) =>
        path[0] === CONFIG && /^(sandbox_mode|default_permissions|permissions)$/.test(String(path[1])),
    ) ||
    out.base?.layout?.settings.some(({ fields }) => 'sandbox_mode' in fields || isFields(fields.permissions));
  const profile: Placed[] = [
    [[CONFIG, 'default_permissions'], PROFILE],
    [[CONFIG, 'permissions', PROFILE], profileFor([...new Set(paths)])],
  ];
  return [
    ...(rules.size > 0 ? [[[OUR_RULES], [...rules].join('')] as const] : []),
    ...(paths.length > 0 && !hasOwn ? profile : []),
  ];
}
