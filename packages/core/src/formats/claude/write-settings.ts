import { isSettingsPath } from '../../internal/files/index.ts';
import { type Fields, isFields } from '../../internal/values/index.ts';
import {
  type Agent,
  type Placed,
  printHooks,
  printServer,
  shareServers,
  type Writer,
  writeProjectRules,
  writeRunning,
} from '../../kit/index.ts';
import { type FolderKind, PLUGIN_HOOKS } from './layout.ts';
import { SERVERS_FILE } from './servers.ts';
import { SETTINGS, shareSettings } from './settings.ts';

/** A JSON file of a Claude folder, less the values that stay home. */
export function share(path: string, file: Fields): Fields {
  if (isFields(file.mcpServers)) return { ...file, mcpServers: shareServers(file.mcpServers) };
  if (path.toLowerCase() === SERVERS_FILE) return shareServers(file);
  return isSettingsPath(path) ? shareSettings(file) : file;
}

/** A project's deny and ask rules. Its own come back as they were written. */
function writeRules({ restrictions }: Agent, out: Writer): Placed[] {
  const lists = { deny: new Set<unknown>(), ask: new Set<unknown>() };
  for (const field of restrictions) {
    const { value, path, written, staysHome } = field;
    const isOwn = (out.isKept(field) || out.isOwnApp) && String(path[0]).toLowerCase() === SETTINGS;
    if (out.beside && field.app === 'claude') continue;
    if (staysHome) out.drop(field, "it is in one person's own settings, which stay home");
    else if (isOwn && value.kind === 'rules' && Array.isArray(written)) {
      for (const rule of written) lists[path.at(-1) === 'ask' ? 'ask' : 'deny'].add(rule);
      out.carry(field, path);
    } else if (!out.isKept(field))
      for (const [list, rule] of writeProjectRules(field, out, [SETTINGS, 'permissions']))
        lists[list].add(rule);
  }
  return Object.entries(lists).flatMap(([key, rules]): Placed[] =>
    rules.size > 0 ? [[[SETTINGS, 'permissions', key], [...rules]]] : [],
  );
}

/** The agent's servers, hooks and rules, for a folder of this `kind`. */
export function writeSettings(agent: Agent, out: Writer, kind: FolderKind): Placed[] {
  const rules = kind === 'project' ? writeRules(agent, out) : [];
  const { hooks, servers, files } = writeRunning(agent, out, {
    hooks: [kind === 'plugin' ? PLUGIN_HOOKS : SETTINGS, 'hooks'],
    servers: [SERVERS_FILE, 'mcpServers'],
    kind,
  });
  // In another app's update all are printed alike, so that only an edit differs.
  const isAsWritten = !out.base || out.source === out.target;
  return [
    ...rules,
    ...Object.entries(files).map(([name, content]): Placed => [[name], content]),
    ...hooks.map(([home, group]): Placed => [home, printHooks(group)]),
    ...servers.flatMap(([home, group]) =>
      group.map(
        ({ value, written }): Placed => [[...home, value.id], (isAsWritten && written) || printServer(value)],
      ),
    ),
  ];
}
