import { commandsIn, spellingsOf } from './commands.ts';
import { matchesPattern } from './patterns.ts';

/** From the strictest to the loosest. */
export const EFFECTS = ['deny', 'ask', 'allow'] as const;

/** What a permission says of a call. */
export type Effect = (typeof EFFECTS)[number];

/** The tools of every app, by what they do. */
export const OWN_TOOLS = [
  'read',
  'search/text',
  'search/files',
  'edit/change',
  'edit/create',
  'shell',
  'web/fetch',
  'web/search',
  'delegate',
  'todo',
  'skill',
] as const;

/**
 * A tool, or a group of them: `search`, `edit` and `web` each have two, `mcp:stock` is all of one server's and
 * `mcp:stock/count` one of them, and `*` is every tool. `other:Name` is one whose powers are not known.
 */
export type Tool =
  (typeof OWN_TOOLS)[number] | 'search' | 'edit' | 'web' | 'mcp' | `mcp:${string}` | `other:${string}` | '*';

/** Of all the permissions that match a call, the strictest decides. Where none does, the call is allowed. */
export interface Permission {
  readonly tool: Tool;
  /** Only for the commands, paths or addresses that match this, in which `*` stands for any text. */
  readonly match?: string;
  /** What it leaves alone: other such patterns or, for the tool `*`, tools. */
  readonly except?: readonly string[];
  readonly effect: Effect;
  /** With `allow`: it is approved in advance, so that its app does not ask as it usually would. */
  readonly unasked?: true;
}

/** A setting that lets an agent act without the question that its app would ask. */
export interface Approval {
  /** It follows "the agent could". */
  readonly could: string;
  readonly permissions: readonly Permission[];
}

/** The permissions for calls that need no question. */
export const unasked = (calls: readonly Pick<Permission, 'tool' | 'match'>[]): Permission[] =>
  calls.map((call) => ({ ...call, effect: 'allow', unasked: true }));

export const rankOf = (effect: Effect): number => EFFECTS.indexOf(effect);

/** No real tool or server has this name, so it stands for all that nothing names. */
const UNNAMED = '\u0001';

/** A tool and the groups that it is in, the narrowest first. */
export function groupsOf(tool: string): string[] {
  const group = tool.includes('/') && !tool.startsWith('other:') ? [tool.slice(0, tool.indexOf('/'))] : [];
  return [tool, ...group, ...(tool.startsWith('mcp:') ? ['mcp'] : []), '*'];
}

/** One tool for each set that these permissions can tell apart. */
export function toolsIn(permissions: readonly Permission[], ...more: string[]): string[] {
  const named = permissions.flatMap(({ tool, except = [] }) => (tool === '*' ? except : tool));
  const single = [...named, ...more, `mcp:${UNNAMED}`, `other:${UNNAMED}`].flatMap((tool) => {
    if (tool.startsWith('mcp:')) return tool.includes('/') ? tool : `${tool}/${UNNAMED}`;
    return tool.startsWith('other:') ? tool : [];
  });
  return [...new Set([...OWN_TOOLS, ...single])];
}

/** Makes a look-up of the permissions that hold for a single tool. In its results, `except` has only patterns. */
export function indexByTool(permissions: readonly Permission[]): (tool: string) => Permission[] {
  const index = new Map<string, { permission: Permission; spares?: ReadonlySet<string> }[]>();
  for (const given of permissions) {
    const { except, ...forAll } = given;
    const entry =
      given.tool === '*' ? { permission: forAll, spares: new Set(except) } : { permission: given };
    if (!index.get(given.tool)?.push(entry)) index.set(given.tool, [entry]);
  }
  return (tool) => {
    const groups = groupsOf(tool);
    return groups
      .flatMap((group) => index.get(group) ?? [])
      .flatMap(({ permission, spares }) => (groups.some((group) => spares?.has(group)) ? [] : permission));
  };
}

/** `{ tool: '*', effect: 'deny' }` beside `{ tool: 'read', effect: 'allow' }` is a list of the tools that may be used. */
export function withListsSpeltOut(permissions: readonly Permission[]): Permission[] {
  const lists = permissions.filter(({ tool, match, except }) => tool === '*' && !match && !except);
  const spelt = lists.flatMap((list): Permission[] => {
    const looser = permissions.filter(
      ({ tool, effect, unasked }) => tool !== '*' && !unasked && rankOf(effect) > rankOf(list.effect),
    );
    const tools = [...new Set(looser.map(({ tool }) => tool))];
    const partly = tools.flatMap((tool) => {
      const own = looser.filter((one) => one.tool === tool);
      const except = own.flatMap(({ match }) => match ?? []);
      return except.length < own.length ? [] : { tool, except, effect: list.effect };
    });
    return [tools.length > 0 ? { ...list, except: tools } : list, ...partly];
  });
  return [...spelt, ...permissions.filter((one) => !lists.includes(one))];
}

/**
 * What an agent's permissions say of a call. `allow` means that none of them stands in its way: the agent's app may
 * still ask, as it does for any agent. For a group of tools, it is the loosest answer for any of them.
 *
 * @param holder An agent from `readAgent` or `defineAgent`, or one of its skills.
 * @param subject The command, path or address. Without it, only the permissions for the whole tool count.
 * Each command of a line counts, even behind a variable, a folder or a program such as `env`, and even in quotes.
 *
 * @example
 * allows(agent, 'shell', 'rm -rf build'); // 'deny'
 */
export function allows(
  holder: { readonly permissions?: readonly Permission[] | undefined },
  tool: Tool,
  subject?: string,
): Effect {
  const permissions = withListsSpeltOut(holder.permissions ?? []);
  const permissionsFor = indexByTool(permissions);
  const asked = tool.replace(/\/\*$/, '');
  const commands = tool === 'shell' ? commandsIn(subject ?? '') : [];
  const applies = ({ match, except = [] }: Permission): boolean => {
    if (subject === undefined) return match === undefined;
    const parts = commands.length > 0 ? commands : [subject];
    const isSpared = (part: string): boolean => except.some((pattern) => matchesPattern(pattern, part));
    const tried = except.length > 0 ? parts : [subject, ...commands.flatMap(spellingsOf)];
    return tried.some((part) => matchesPattern(match ?? '*', part) && !isSpared(part));
  };
  const strictest = (single: string): number =>
    permissionsFor(single).reduce(
      (rank, one) => (applies(one) ? Math.min(rank, rankOf(one.effect)) : rank),
      2,
    );
  const singles = toolsIn(permissions, asked).filter((single) => groupsOf(single).includes(asked));
  if (singles.length === 0)
    throw new TypeError(
      `There is no tool ${JSON.stringify(tool)}. Tools go by what they do, such as "shell".`,
    );
  return EFFECTS[singles.reduce((rank, single) => Math.max(rank, strictest(single)), 0)] ?? 'deny';
}
