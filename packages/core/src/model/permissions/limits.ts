import { hashOf, listWords } from '../../internal/text/index.ts';
import { equal, groupBy } from '../../internal/values/index.ts';
import type { Agent } from '../agent.ts';
import { areAmong, cleanContent } from '../opaque.ts';
import { type AgentHook, withoutPlace } from '../parts.ts';
import type { Sourced } from '../sourced.ts';
import { exceeds } from './exceeds.ts';
import { callsOf, describeLimits, permissionsOf } from './meaning.ts';
import { type Approval, groupsOf, unasked } from './permission.ts';
import { describeGain, type Restriction } from './restrictions.ts';
import { isGuard, isPromptEvent } from './settings.ts';
import type { ToolTable } from './tool-table.ts';

/** A restriction, and the table that its names are in. */
export interface Limit {
  readonly field: Sourced<Restriction>;
  readonly table: ToolTable;
}

/** Those of the agent itself. In each file, the hooks that can block a tool are one, and so are those for prompts. */
export function ownRestrictions({ restrictions, hooks }: Agent): Sourced<Restriction>[] {
  const groups = groupBy(
    hooks.filter(({ value }) => isGuard(value)),
    ({ path, value }) => [isPromptEvent(value.event), ...path].join('\n'),
  );
  const byFile = [...groups.values()].flatMap((fields) =>
    fields.slice(0, 1).map(
      ({ path, value: { event }, written, staysHome }): Sourced<Restriction> => ({
        path,
        value: {
          kind: 'hooks',
          setting: written,
          guards: fields.map(({ value }) => value),
          ...(isPromptEvent(event) && { isForPrompts: true }),
        },
        ...(staysHome && { staysHome }),
        ...(fields.every(({ isBase }) => isBase) && { isBase: true }),
      }),
    ),
  );
  return [...restrictions, ...byFile];
}

/** A hook on the question whether a tool may run answers in a person's place. Each version of it is another approval. */
export const approvingHooks = ({ hooks }: Agent): Sourced<Approval>[] =>
  hooks.flatMap(({ path, value }) => {
    if (!/^permissionrequest$/i.test(value.event)) return [];
    const scripts = value.files?.().map((file) => String(cleanContent(file)));
    const match = hashOf(JSON.stringify([withoutPlace(value), scripts]));
    const permissions = unasked([{ tool: 'other:by a hook', match }]);
    return { path, value: { could: 'have tools approved by a hook, and not by a person', permissions } };
  });

export const routineRestrictions = ({
  path,
  isBase,
  value,
}: Agent['routines'][number]): Sourced<Restriction>[] =>
  value.isOff ? [{ path, value: { kind: 'switched-off' }, ...(isBase && { isBase }) }] : [];

/** A guard is kept only with every file that it runs, since one that is gutted or cannot start blocks nothing. */
function isSameGuard(old: AgentHook, fresh: AgentHook): boolean {
  const spelling = ({ event, matcher, command, settings, speaks }: AgentHook): unknown => [
    [event, matcher, command, speaks],
    { ...settings, statusMessage: undefined },
  ];
  return (
    equal(spelling(old), spelling(fresh)) &&
    (!fresh.isUnsure || old.isUnsure === true) &&
    areAmong(old.files?.() ?? [], fresh.files?.() ?? [])
  );
}

/** What is not understood can only be found again as it was. */
export const isSameSetting = (a: Sourced<Restriction>, b: Sourced<Restriction>): boolean =>
  equal(a.value, b.value) &&
  (a.written === undefined || b.written === undefined || equal(a.written, b.written));

/** How one limit was loosened. */
export interface Loosening {
  /** It follows "the agent could". */
  readonly could: string;
  /** The names that a list of tools has gained. */
  readonly added?: readonly string[];
  /** The tools that it no longer limits, for a limit on tools. */
  readonly tools?: readonly string[];
}

/** What an agent with the limits `after` could do that `before` forbids, if anything. It may use `granted` anyway. */
export function loosening(
  before: Limit,
  after: readonly Limit[],
  granted: ReadonlySet<string> = new Set(),
): Loosening | undefined {
  const { value } = before.field;
  const whole = { could: describeGain(value) };
  if (value.kind === 'hooks' && value.guards) {
    const guards = after.flatMap(({ field }) => (field.value.kind === 'hooks' && field.value.guards) || []);
    return value.guards.every((old) => guards.some((fresh) => isSameGuard(old, fresh))) ? undefined : whole;
  }
  const permissions = permissionsOf(value, before.table);
  if (!permissions) return after.some(({ field }) => isSameSetting(before.field, field)) ? undefined : whole;

  // A read-only mode stands in for no list, since each app has its own idea of which tools only look.
  const held = after.flatMap(({ field: { value: own }, table }) =>
    own.kind === 'read-only' && 'tools' in value ? [] : (permissionsOf(own, table) ?? []),
  );
  const gained = new Set(
    exceeds(held, permissions).flatMap((tool) => (granted.has(tool) ? [] : groupsOf(tool))),
  );
  if (gained.size === 0) return undefined;
  const tools = [...gained];
  if (value.kind === 'rules') {
    const lifted = permissions.filter((one) => exceeds(held, [one]).length > 0);
    return { could: lifted.length < permissions.length ? describeLimits(lifted) : whole.could, tools };
  }
  const namesIn = ({ field: { value: list }, table }: Limit): string[] =>
    ('tools' in list ? list.tools : []).filter((name) =>
      callsOf(name, table).some(({ tool }) => gained.has(tool)),
    );
  if (value.kind === 'denied-tools') return { could: `use ${listWords(namesIn(before))}`, tools };
  const list = value.kind === 'tools' && after.find(({ field }) => field.value.kind === 'tools');
  const added = list ? namesIn(list) : [];
  return added.length > 0 ? { could: `also use ${listWords(added)}`, added, tools } : { ...whole, tools };
}

/** Whether it only decides when an agent or a part starts, and limits no tool. */
export const limitsStart = (value: Restriction): boolean =>
  value.kind === 'manual-only' || (value.kind === 'hooks' && value.isForPrompts === true);

/** Whether these limits leave every command open. A hook, or a setting that is not about tools, may stop some. */
export const leavesShellFree = (limits: readonly Limit[]): boolean =>
  limits.every(({ field: { value }, table }) => {
    const permissions = permissionsOf(value, table);
    return permissions ? !exceeds([], permissions).includes('shell') : limitsStart(value);
  });

/** A limit without its wording, or the order of its tools. Two that give the same are the same. */
export function meaningOf({ field: { value, path, written }, table }: Limit): unknown {
  const permissions = permissionsOf(value, table)?.map((one) =>
    JSON.stringify({ ...one, except: one.except?.toSorted() }),
  );
  if (permissions) return [...new Set(permissions)].sort();
  if (value.kind === 'hooks')
    return value.guards?.map((hook) => withoutPlace(hook.movedFrom ?? hook)) ?? value.setting;
  return value.kind === 'other' ? (value.setting ?? [path.at(-1), written]) : value.kind;
}
