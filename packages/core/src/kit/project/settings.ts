// A project's files of settings. Their parts are the agent's, and every other value stays home.
import { parseJsonc } from '../../internal/files/json.ts';
import type { Tree } from '../../internal/files/tree.ts';
import { issueAt } from '../../internal/issues/index.ts';
import { findSecrets } from '../../internal/secrets/index.ts';
import { type Fields, isEmpty, isFields } from '../../internal/values/index.ts';
import type { Agent } from '../../model/agent.ts';
import { foreignRestrictionIn, notUnderstood } from '../../model/permissions/settings.ts';
import { ValidationError } from '../../validators/index.ts';
import { Source } from '../source.ts';
import type { OpenProject, ProjectApp, ProjectWriter, SettingsFile } from './app.ts';
import { shareServerMap } from './servers.ts';
import { withoutValues } from './values.ts';

/** One that cannot be read is refused, since it may hold restrictions. */
export function openSettings(tree: Tree, { files, syntax }: ProjectApp['settings']): SettingsFile[] {
  const entries = files.flatMap((name) =>
    name.endsWith('/')
      ? tree.list(name.slice(0, -1)).filter((entry) => /\.json$/i.test(entry.name))
      : (tree.find(name) ?? []),
  );
  return entries.map(({ path: file, ignored }) => {
    const text = tree.peekText(file);
    const fields = text === undefined ? text : (syntax?.parseAt(file, text) ?? parseJsonc(text, [file]));
    if (!isFields(fields))
      throw new ValidationError([
        issueAt('syntax', [file], 'it is not a text that holds one object, and it may hold restrictions'),
      ]);
    return { file, fields, source: new Source(fields, [file]), ...(ignored && { staysHome: true }) };
  });
}

/** A switch that is on, or settings with a key at some depth that sounds like a limit. */
const mayLimit = (value: unknown): boolean =>
  isFields(value)
    ? Object.entries(value).some(([key, child]) =>
        isFields(child) ? mayLimit(child) : !isEmpty(child) && foreignRestrictionIn(key, child),
      )
    : value !== false;

/** Reports what nobody took from the settings. It gives those of them that look like restrictions. */
export function leaveSettings(
  { tree, reader, settings }: OpenProject,
  app: ProjectApp,
): Agent['restrictions'] {
  return settings.flatMap(({ file, source, staysHome }) => {
    tree.use(file);
    return source.rest().flatMap(({ path, value, impact, message = 'this setting stays behind' }) => {
      const key = path.slice(1).join('.');
      const isMinor = /^(\$schema|version|description)$/.test(key) || app.settings.minor.test(key);
      const limit = app.settings.limiting?.test(key)
        ? mayLimit(value) && notUnderstood(key, undefined)
        : !impact && !isMinor && foreignRestrictionIn(String(path.at(-1)), value);
      if (limit)
        return { path, value: limit, written: withoutValues(value), ...(staysHome && { staysHome }) };
      const usual = isMinor ? 'none' : /model|provider/.test(key) ? 'loses' : 'breaks';
      reader.leave({ path, value, message, impact: impact ?? usual, staysHome: true, isSecret: true });
      return [];
    });
  });
}

/** A file of settings, less the values that must stay home. */
export function shareSettings({ settings, servers }: ProjectApp, fields: Fields): Fields {
  const shared = Object.entries(fields).flatMap(([key, value]) => {
    if (servers.keys.includes(key) && isFields(value)) return [[key, shareServerMap(servers, value)]];
    return settings.personal?.test(key) || findSecrets(value).length > 0
      ? []
      : [[key, withoutValues({ [key]: value })[key]]];
  });
  return Object.fromEntries(shared);
}

/** The file that new settings go into: the first of `names` that the base has, or else the first. */
export const settingsFileFor = (names: readonly string[], { base }: ProjectWriter): string =>
  names.flatMap(
    (name) => base?.layout?.settings.find(({ file }) => file.toLowerCase() === name)?.file ?? [],
  )[0] ??
  names[0] ??
  '';
