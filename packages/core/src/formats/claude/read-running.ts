import type { Tree } from '../../internal/files/index.ts';
import { type Fields, isFields } from '../../internal/values/index.ts';
import { type Agent, type Reader, type Source, withFilesRun } from '../../kit/index.ts';
import { readPluginHooks } from './hooks.ts';
import type { PluginManifest } from './layout.ts';
import { readServers, SERVERS_FILE } from './servers.ts';
import { readSettings, SETTINGS, type Settings } from './settings.ts';

/** Many plugins keep a second manifest there, or a list of approved commands. Neither changes what the agent does. */
function changesAgent(settings: unknown): boolean {
  if (!isFields(settings)) return true;
  const { permissions, ...others } = settings;
  const keys = [...Object.keys(others), ...Object.keys(isFields(permissions) ? permissions : {})];
  return keys.some((key) => /^(agent|model|outputStyle|env|hooks|sandbox|deny|ask|defaultMode)$/.test(key));
}

type Running = Settings & Pick<Agent, 'servers'>;

/** A plugin's or a project's hooks, servers and limits, and the private files that hold them. */
export function readRunning(
  tree: Tree,
  isPlugin: boolean,
  manifest: Source<PluginManifest>,
  reader: Reader,
): Running & { readonly settings: Fields } {
  const own = isPlugin ? { restrictions: [], approvals: [], hooks: [], opaque: [] } : readSettings(tree);
  const ofPlugin =
    isPlugin || manifest.keys().length > 0 ? readPluginHooks(tree, manifest, reader) : undefined;
  const [servers, hooks] = [readServers(tree, manifest, reader), [...own.hooks, ...(ofPlugin?.hooks ?? [])]];
  const running = withFilesRun(tree, { servers, hooks }, { shelf: '.claude', isPlugin }, reader);
  const pluginSettings = isPlugin && tree.find('settings.json')?.path;
  if (pluginSettings) {
    const message = "a plugin's settings are private, so they stay where they are";
    const value = tree.peekJson(pluginSettings);
    reader.leave({
      path: [pluginSettings],
      value,
      impact: changesAgent(value) ? 'breaks' : 'none',
      message,
      staysHome: true,
      isSecret: true,
    });
  }
  const settings = (isPlugin ? [SERVERS_FILE] : [SERVERS_FILE, SETTINGS]).flatMap((name) => {
    const [path, value] = [tree.find(name)?.path, tree.peekJson(name)];
    return path && isFields(value) ? [[path, value]] : [];
  });
  for (const [path] of settings) tree.use(String(path));
  return {
    ...own,
    restrictions: [...own.restrictions, ...(ofPlugin?.restrictions ?? [])],
    ...running,
    settings: Object.fromEntries(settings),
  };
}
