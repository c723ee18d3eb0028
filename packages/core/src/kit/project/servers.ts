// A project's MCP servers. Each app's settings are translated to and from those of `.mcp.json`.
import { listWords } from '../../internal/text/index.ts';
import { compact, equal, type Fields, isFields, isTextList } from '../../internal/values/index.ts';
import type { Agent } from '../../model/agent.ts';
import type { AgentServer } from '../../model/parts.ts';
import { type Permission, unasked } from '../../model/permissions/permission.ts';
import type { Restriction } from '../../model/permissions/restrictions.ts';
import type { Sourced } from '../../model/sourced.ts';
import type { Path } from '../../validators/index.ts';
import { printServer, readServer } from '../running/server-shape.ts';
import type { Writer } from '../writer.ts';
import type { Lack, OpenProject, Placed, ServerPlace } from './app.ts';

const COMMON = /^(type|url|command|args|env|headers)$/;

function split(config: Fields): [common: Fields, others: [string, unknown][]] {
  const entries = Object.entries(compact(config) as Fields);
  return [
    Object.fromEntries(entries.filter(([key]) => COMMON.test(key))),
    entries.filter(([key]) => !COMMON.test(key)),
  ];
}

function commonOf(config: Fields, { read, hasBareVariables }: ServerPlace): Fields {
  const braced = hasBareVariables
    ? JSON.parse(JSON.stringify(config).replace(/\$([A-Za-z_]\w*)/g, '$${$1}'))
    : config;
  return read?.(braced) ?? braced;
}

/** The settings by which some app narrows a server's tools. */
function limitIn(id: string, key: string, setting: unknown): Restriction | undefined {
  if (!/^(include|exclude|enabled_|disabled_)?tools$/i.test(key) || equal(setting, ['*'])) return undefined;
  if (!isTextList(setting) || !/^(ex|dis)/.test(key))
    return {
      kind: 'other',
      could: `use all the tools of ${id}, and without the limits set on some`,
      setting,
    };
  const permissions = setting.map((tool): Permission => ({ tool: `mcp:${id}/${tool}`, effect: 'deny' }));
  return { kind: 'rules', could: `use ${listWords(setting)} of ${id}`, setting, permissions };
}

const approves = (key: string, setting: unknown): boolean =>
  (key === 'trust' && setting === true) || (key.endsWith('approval_mode') && setting === 'approve');

type Found = Pick<Agent, 'servers' | 'restrictions' | 'approvals'>;

export function readServers({ settings, reader }: OpenProject, place: ServerPlace): Found {
  const found = { servers: [], restrictions: [], approvals: [] } as {
    [Key in keyof Found]: Found[Key][number][];
  };
  const leave = (path: Path, value: unknown, impact: 'none' | 'loses' | 'breaks', message: string): void =>
    reader.leave({ path, value, impact, message, staysHome: true, isSecret: true });
  for (const { file, source, staysHome } of settings.filter(({ file }) =>
    [...place.files, ...(place.closed ?? [])].includes(file.toLowerCase()),
  )) {
    const name = place.keys.find((one) => source.peek(one)) ?? '';
    const map = source.peek(name);
    if (!isFields(map)) continue;
    source.skip(name);
    const [home, own] = [[file, name], staysHome && { staysHome }];
    for (const [id, given] of Object.entries(map)) {
      const config = isFields(given) ? commonOf(given, place) : {};
      const [common, others] = split(config);
      const isOff = config.enabled === false || config.disabled === true;
      if (isOff || (common.url ?? common.command) === undefined) {
        leave(
          [...home, id],
          given,
          isOff ? 'none' : 'breaks',
          `this server ${isOff ? 'is switched off' : 'has no address or command'}`,
        );
        continue;
      }
      const problem = place.problem?.(config);
      if (problem) {
        leave([...home, id], given, 'breaks', problem);
        continue;
      }
      found.servers.push({ value: { ...readServer(id, common).server, home }, path: [file], ...own });
      for (const [key, written] of others) {
        const [path, limit] = [[...home, id, key], limitIn(id, key, written)];
        const value = {
          could: `use the tools of ${id} without asking`,
          permissions: unasked([{ tool: `mcp:${id}` }]),
        };
        if (limit) found.restrictions.push({ path, value: limit, written, ...own });
        else if (approves(key, written))
          found.approvals.push({ path, value, written, impact: 'none', ...own });
        else
          leave(
            path,
            written,
            /^(enabled|tools)$/.test(key) ? 'none' : /timeout|description/.test(key) ? 'loses' : 'breaks',
            'only its own app has this setting of a server',
          );
      }
    }
  }
  // Of two with one name, the later counts.
  return { ...found, servers: [...new Map(found.servers.map((one) => [one.value.id, one])).values()] };
}

/** A setting that `write` does not respell: as it was `given`, less the values that `shared` hides. */
function withoutHidden(given: unknown, read: unknown, shared: unknown): unknown {
  if (equal(read, shared)) return given;
  if (!isFields(given) || !isFields(read) || !isFields(shared)) return undefined;
  const entries = Object.entries(given).map(([key, value]) => [
    key,
    withoutHidden(value, read[key], shared[key]),
  ]);
  return compact(Object.fromEntries(entries));
}

/** A map of servers, without the values that stay home. */
export function shareServerMap(place: ServerPlace, map: Fields): Fields {
  const { write } = place;
  const entries = Object.entries(map).map(([id, given]) => {
    if (!isFields(given)) return [id, given];
    const config = compact(commonOf(given, place)) as Fields;
    const { shared } = readServer(id, config);
    if (equal(shared, config)) return [id, given];
    const [common, others] = split(shared);
    const spelt = write ? write(common, () => undefined, id) : common;
    const rest = others.map(([key, value]) => [
      key,
      write ? withoutHidden(given[key], config[key], value) : value,
    ]);
    return [id, spelt && { ...spelt, ...Object.fromEntries(rest) }];
  });
  return compact(Object.fromEntries(entries)) as Fields;
}

/** Every app starts a server in the project's folder. */
const PROJECT_DIR = /\$\{CLAUDE_PROJECT_DIR(:-[^{}"]{0,20})?\}/g;

export function writeServer(
  field: Sourced<AgentServer>,
  home: Path,
  place: ServerPlace,
  out: Writer,
): Placed[] {
  const { value: server, path } = field;
  const printed = JSON.stringify(printServer(server));
  const [common, others] = split(JSON.parse(printed.replace(PROJECT_DIR, '.')));
  const lack: Lack = (problem, effect) => {
    const message = `for its server ${server.id}, ${problem}`;
    if (out.isKept(field)) return;
    if (typeof effect === 'object') out.needStep(path, message, effect);
    else out.note({ kind: 'dropped', impact: effect ?? 'breaks', path, message });
  };
  const keys = others.map(([key]) => key);
  if (keys.some((key) => key !== 'timeout')) lack(`${out.target.label} has no place for ${listWords(keys)}`);
  out.change(field, home, undefined, `respelt for ${out.target.label}`);
  const config = place.write ? place.write(common, lack, server.id) : common;
  return config ? [[[...home, server.id], config]] : [];
}
