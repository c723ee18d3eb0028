// Between an app's own settings and permissions, in both directions.

import { quote } from '../../internal/issues/index.ts';
import { listWords } from '../../internal/text/index.ts';
import { oncePerRun } from '../../internal/values/index.ts';
import type { Sourced } from '../sourced.ts';
import { groupsOf, OWN_TOOLS, type Permission, type Tool, withListsSpeltOut } from './permission.ts';
import type { Restriction } from './restrictions.ts';
import { type Capability, grantsOf, LOOKING, namesFor, type ToolTable } from './tool-table.ts';

const TOOLS: Readonly<Record<string, Tool>> = {
  grep: 'search/text',
  glob: 'search/files',
  edit: 'edit/change',
  write: 'edit/create',
  fetch: 'web/fetch',
  'web-search': 'web/search',
};

const toolFor = (capability: Capability): Tool =>
  TOOLS[capability] ?? (capability.replace(/\/\*$/, '') as Tool);

/** `search` for both of its tools, and so on. */
function grouped(tools: readonly Tool[]): Tool[] {
  const all = new Set<string>(tools);
  const isWhole = (group: string): boolean =>
    /^(search|edit|web)$/.test(group) && OWN_TOOLS.every((one) => !one.startsWith(group) || all.has(one));
  return [...new Set(tools.map((tool) => groupsOf(tool).find(isWhole) ?? tool))] as Tool[];
}

/** The calls that one name in a list stands for: `Bash(rm *)` is `shell`, for `rm *`. */
export function callsOf(name: string, table: ToolTable): Pick<Permission, 'tool' | 'match'>[] {
  if (name.trim() === '*') return [{ tool: '*' }];
  const [, head = name, argument = ''] = /^([^(]+)\((.*)\)$/s.exec(name.trim()) ?? [];
  const match = argument.replace(/:\*$/, ' *').trim();
  const tools = grouped(grantsOf(table, head.trim())?.map(toolFor) ?? [`other:${head.trim()}`]);
  if (match === '' || match === '*') return tools.map((tool) => ({ tool }));
  // A path that may not be changed may not be written anew either.
  return tools.flatMap((tool) =>
    (tool === 'delegate' ? match.split(/, */) : [match]).map((one) => ({
      tool: tool === 'edit/change' ? 'edit' : tool,
      match: one,
    })),
  );
}

/** What a restriction means. Undefined for one that is not about tools, or is not understood. */
export function permissionsOf(restriction: Restriction, table: ToolTable): Permission[] | undefined {
  if (!('tools' in restriction)) return interpret(restriction, table);
  const question = [permissionsOf, table, JSON.stringify(restriction)] as const;
  return oncePerRun(question, () => interpret(restriction, table))?.map((one) => ({ ...one }));
}

function interpret(restriction: Restriction, table: ToolTable): Permission[] | undefined {
  const denyAllBut = (tools: readonly Tool[]): Permission => ({
    tool: '*',
    except: grouped(tools),
    effect: 'deny',
  });
  if (restriction.kind === 'read-only') return [denyAllBut(LOOKING.map(toolFor))];
  if (restriction.kind === 'rules') return [...restriction.permissions];
  if (!('tools' in restriction)) return undefined;
  const { partly = [] } = restriction;
  const calls = restriction.tools.flatMap((name) => callsOf(name, table));
  if (restriction.kind === 'denied-tools') {
    const denied = calls.filter(({ tool }) => !partly.some((one) => groupsOf(tool).includes(one.tool)));
    const whole = grouped(denied.flatMap(({ tool, match }) => (match ? [] : tool))).map((tool) => ({ tool }));
    const all = [...whole, ...denied.filter(({ match }) => match)];
    return [...all.map((call): Permission => ({ ...call, effect: 'deny' })), ...partly];
  }
  const allowed = calls.map((call): Permission => ({ ...call, effect: 'allow' }));
  const limits = withListsSpeltOut([{ tool: '*', effect: 'deny' }, ...allowed]).filter(
    ({ tool, effect }) => effect === 'deny' && tool !== '*',
  );
  return [denyAllBut([...calls, ...partly].map(({ tool }) => tool)), ...limits, ...partly];
}

function capabilitiesOf(tool: string): Capability[] {
  if (tool.startsWith('mcp:')) return [(tool.includes('/') ? tool : `${tool}/*`) as Capability];
  const singles = OWN_TOOLS.filter((one) => groupsOf(one).includes(tool));
  return singles.map((one) => (Object.keys(TOOLS).find((key) => TOOLS[key] === one) ?? one) as Capability);
}

/** A table's names for a tool or a group. With `isDenied`, a name may grant more. Empty where it has none. */
export function namesOf(tools: readonly string[], table: ToolTable, isDenied: boolean): string[] {
  const { exact, wider } = namesFor(table, new Set(tools.flatMap(capabilitiesOf)));
  const others = tools.flatMap((tool) => (tool.startsWith('other:') ? tool.slice('other:'.length) : []));
  return [...exact, ...(isDenied ? wider : []), ...others];
}

function describe({ tool, match, effect }: Permission): string {
  const what = `${tool === '*' ? 'any tool' : tool}${match ? ` for ${quote(match)}` : ''}`;
  return effect === 'ask' ? `${what} without asking` : what;
}

/** It follows "the agent could". */
export const describeLimits = (limits: readonly Permission[]): string =>
  `use ${listWords(limits.map(describe))}`;

/** Permissions as restrictions in a table's names: lists where a list can say it, and rules for the rest. */
export function restrictionsFor(given: readonly Permission[], table: ToolTable): Restriction[] {
  const limits = withListsSpeltOut(given).filter(({ effect }) => effect !== 'allow');
  const denials = limits.filter(({ effect, match }) => effect === 'deny' && !match);
  const list = denials.find(({ tool }) => tool === '*');
  const denied = denials.filter(
    ({ tool, except }) => tool !== '*' && !except && namesOf([tool], table, true).length > 0,
  );
  const permissions = limits.filter((one) => one !== list && !denied.includes(one));
  const deniedNames = namesOf(
    denied.map(({ tool }) => tool),
    table,
    true,
  );
  const found: (Restriction | false | undefined)[] = [
    list && { kind: 'tools', tools: namesOf(list.except ?? [], table, false) },
    denied.length > 0 && { kind: 'denied-tools', tools: deniedNames },
    permissions.length > 0 && {
      kind: 'rules',
      could: describeLimits(permissions),
      permissions,
    },
  ];
  return found.flatMap((one) => one || []);
}

/** The permissions of all those restrictions that have any. */
export const meanings = (restrictions: readonly Sourced<Restriction>[], table: ToolTable): Permission[] =>
  restrictions.flatMap(({ value }) => permissionsOf(value, table) ?? []);
