import { type FileMap, isPrivatePath, isSettingsPath } from '../../internal/files/index.ts';
import { listWords } from '../../internal/text/index.ts';
import { groupBy } from '../../internal/values/index.ts';
import type { Agent } from '../../model/agent.ts';
import { cleanContent } from '../../model/opaque.ts';
import type { AgentHook, AgentServer } from '../../model/parts.ts';
import type { Sourced } from '../../model/sourced.ts';
import type { Path, Step } from '../../validators/index.ts';
import { offersOf } from '../role.ts';
import type { Writer } from '../writer.ts';
import { isToolEvent } from './translate-hook.ts';

/** One entry for each file, which gives names and no more. */
function dropByFile<Part>(
  fields: readonly Sourced<Part>[],
  out: Writer,
  nameOf: (part: Part) => string,
  why: (names: string) => string,
): void {
  const impact = out.target.role.kind === 'card' ? 'loses' : 'breaks';
  for (const group of groupBy(fields, ({ path }) => path.join('\n')).values()) {
    const message = why(listWords([...new Set(group.map(({ value }) => nameOf(value)))]));
    for (const field of group) out.drop(field, message, { impact });
  }
}

export const dropServers = (servers: Agent['servers'], out: Writer): void =>
  dropByFile(
    servers,
    out,
    ({ id }) => id,
    (names) => `its MCP servers (${names}) stay behind, and must be set up again`,
  );

/** `cause` comes before "its hooks for Stop". */
export const dropHooks = (hooks: Agent['hooks'], out: Writer, cause: string): void =>
  dropByFile(
    hooks,
    out,
    ({ event }) => event,
    (events) => `${cause} its hooks for ${events}`,
  );

export const setVariable = (name: string): Step => ({
  kind: 'set-variable',
  subject: name,
  text: `Set the variable ${name}.`,
});

/** The tool that stands for a switch which turns every hook off. */
const HOOKS_OFF = 'other:without hooks';

type Running = Sourced<AgentHook | AgentServer>;

/** The parts of one place in the output. */
type Group<Field> = readonly [home: Path, fields: readonly Field[]];

/** Where a folder keeps hooks and servers that do not have a place already. */
export interface RunningPlaces {
  readonly hooks: Path;
  readonly servers: Path;
  /** A lone skill runs nothing. */
  readonly kind: 'project' | 'plugin' | 'skill';
}

/** The files of the parts that the base does not have yet. Those of its own parts are never removed along with them. */
function filesOf(fields: readonly Running[], out: Writer): FileMap {
  const isNew = (field: Running): boolean => !out.isKept(field) && !out.beside;
  const files = fields.filter(isNew).flatMap((field) => field.value.files?.() ?? []);
  return Object.fromEntries(
    files.flatMap((file) => {
      const mode = file.mode?.();
      if (mode !== undefined) out.modes.set(file.name, mode);
      return file.staysHome ? [] : [[file.name, cleanContent(file)]];
    }),
  );
}

function place<Field extends Running>(fields: readonly Field[], out: Writer, usual: Path): Group<Field>[] {
  const isWritable = ([file]: Path): boolean => isSettingsPath(String(file)) || !isPrivatePath(String(file));
  const homeOf = (field: Field): Path => {
    const { home } = field.value;
    return home && isWritable(home) && (out.isOwnApp || out.isKept(field) || field.value.isInBase)
      ? home
      : usual;
  };
  for (const field of fields) out.carry(field, homeOf(field));
  const groups = [...groupBy(fields, (field) => homeOf(field).join('\n')).values()];
  return groups.map((group) => [homeOf(group[0] as Field), group]);
}

/** A project's addresses and commands go only to a project, and a plugin's paths hold only in a plugin. */
function fitsIn(kind: RunningPlaces['kind'], { value }: Running, out: Writer): boolean {
  if (kind === 'skill') return false;
  if (value.movedFrom) return true;
  if (out.sourceVariant !== 'plugin') return kind === 'project' || out.source.container !== 'folder';
  return kind === 'plugin' || (!value.files?.().length && !JSON.stringify(value).includes('CLAUDE_PLUGIN_'));
}

/** A hook that was written for a third app goes as it is, less the settings that only that app knows. */
function asForeign(field: Sourced<AgentHook>, out: Writer): Sourced<AgentHook> {
  const { event, speaks, settings: { timeout, cwd = '.', ...others } = {} } = field.value;
  if (!speaks || out.isKept(field) || speaks.split('-')[0] === offersOf(out.target)?.app) return field;
  const lost = [...Object.keys(others), ...(cwd === '.' ? [] : ['cwd'])];
  const message = `its hook for ${event} was written for another app's input and answers${lost.length > 0 ? `, and goes without ${listWords(lost)}` : ''}`;
  const impact = isToolEvent(event) || cwd !== '.' ? 'breaks' : 'loses';
  out.note({ kind: 'changed', impact, path: field.path, message });
  return { ...field, value: { ...field.value, settings: { timeout } } };
}

/** Accounts for an agent's hooks and servers. It gives those that go, by place, for the format to spell, and the files that they run. */
export function writeRunning(
  agent: Agent,
  out: Writer,
  places: RunningPlaces,
): { hooks: Group<Sourced<AgentHook>>[]; servers: Group<Sourced<AgentServer>>[]; files: FileMap } {
  const goes = (field: Running): boolean =>
    !field.staysHome && (out.isKept(field) || fitsIn(places.kind, field, out));
  const stays = (field: Running): boolean => !goes(field);
  // They lie idle in the source, and the switch does not come along.
  const areOff =
    !out.isOwnApp &&
    agent.approvals.some(({ value, isBase }) => !isBase && value.permissions[0]?.tool === HOOKS_OFF);
  const off = agent.hooks.filter((field) => areOff && goes(field) && !out.isKept(field));
  for (const field of off) out.drop(field, 'its hooks are switched off', { impact: 'none' });
  const [hooks, servers] = [
    agent.hooks.filter((field) => goes(field) && !off.includes(field)),
    agent.servers.filter(goes),
  ];
  dropHooks(agent.hooks.filter(stays), out, 'only the kind of folder that they are in can run');
  dropServers(agent.servers.filter(stays), out);
  const moved = "the paths in it follow the plugin's files";
  for (const { path, value } of [...hooks, ...servers])
    if (value.movedFrom) out.note({ kind: 'changed', impact: 'none', path, message: moved });
  for (const field of servers.filter((server) => !out.isKept(server)))
    for (const name of Object.keys(field.value.values?.() ?? {}))
      out.needStep(
        field.path,
        `the value of ${name} that ${field.value.id} has written out stays home`,
        setVariable(name),
      );
  return {
    hooks: place(hooks, out, places.hooks).map(([home, group]) => [
      home,
      group.map((hook) => asForeign(hook, out)),
    ]),
    servers: place(servers, out, places.servers),
    files: filesOf([...hooks, ...servers], out),
  };
}
