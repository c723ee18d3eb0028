import { resolvePath, type Tree } from '../../internal/files/index.ts';
import { decodeText } from '../../internal/text/index.ts';
import { type Fields, isFields, valueAt } from '../../internal/values/index.ts';
import { type Member, type OpenProject, type PartFile, Reader } from '../../kit/index.ts';
import { readCodexLimits } from './agent/read.ts';
import { parseToml, printToml } from './toml.ts';

export const CONFIG = '.codex/config.toml';

export const AGENT_FILE = /(^|\/)\.codex\/agents\/.*\.toml$/i;

/** A project's settings, where it has any. Their limits count even where git ignores them. */
export function configIn(tree: Tree): { file: string; settings: Fields } | undefined {
  const entry = tree.find(CONFIG);
  const file = (entry?.kind === 'file' || entry?.ignored) && entry.path;
  return file ? { file, settings: parseToml(decodeText(tree.content(file), [file]), [file]) } : undefined;
}

/** The name and description that `[agents.NAME]` gives the agent in each file. */
function rolesIn({ agents }: Fields): Map<string | undefined, Fields> {
  return new Map(
    Object.entries(isFields(agents) ? agents : {}).map(([name, role]) => {
      const description = valueAt(role, ['description']);
      const file = resolvePath(String(valueAt(role, ['config_file'])), '.codex');
      return [file, { name, ...(typeof description === 'string' && { description }) }];
    }),
  );
}

/** A project's subagents, with the names and descriptions that its settings give them. */
export function withRoles(files: readonly PartFile[], { settings }: OpenProject): PartFile[] {
  const { source, fields = {} } = settings.find(({ file }) => /\.toml$/i.test(file)) ?? {};
  const roles = rolesIn(fields);
  return files.map((file) => {
    const role = roles.get(String(file.path[0]));
    if (role) source?.at('agents').skip(String(role.name));
    return { ...file, fields: { ...role, ...file.fields } };
  });
}

/** Writes into each agent's file what `config.toml` says of it. The project's limits win, as they do in Codex. */
export function withConfig(members: readonly Member[], tree: Tree): readonly Member[] {
  const { settings } = (members.some(({ path }) => AGENT_FILE.test(path)) && configIn(tree)) || {};
  if (!settings) return members;
  const roles = rolesIn(settings);
  const keys = readCodexLimits(new Reader().source(settings)).map(({ path }) => String(path[0]));
  if (settings.web_search === 'disabled') keys.push('web_search');
  return members.map((member) => {
    if (
      member.input === undefined ||
      !AGENT_FILE.test(member.path) ||
      (keys.length === 0 && !roles.has(member.path))
    )
      return member;
    const text = decodeText(tree.content(member.path), [member.path]);
    const fields = parseToml(text, [member.path]);
    const limitAt = (key: string): unknown =>
      isFields(fields[key]) && isFields(settings[key]) ? { ...fields[key], ...settings[key] } : settings[key];
    const draft = {
      ...roles.get(member.path),
      ...fields,
      ...Object.fromEntries(keys.map((key) => [key, limitAt(key)])),
    };
    return { ...member, input: printToml(draft, { text, fields, isUpdate: true }) };
  });
}
