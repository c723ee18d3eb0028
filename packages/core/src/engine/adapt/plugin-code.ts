// A plugin's hooks and servers run its files. In a project those get a folder of their own, and the commands follow them.
import { slugFor, textOf } from '../../internal/text/index.ts';
import { holds, offersOf } from '../../kit/role.ts';
import { PLUGINS } from '../../kit/running/plugin-files.ts';
import type { Writer } from '../../kit/writer.ts';
import type { Agent } from '../../model/agent.ts';
import type { AgentFile } from '../../model/opaque.ts';
import { type AgentHook, type AgentServer, withoutPlace } from '../../model/parts.ts';
import type { Sourced } from '../../model/sourced.ts';

const VARIABLE = 'CLAUDE_PLUGIN_ROOT';
const ROOT = /\$\{CLAUDE_PLUGIN_ROOT(:-[^{}"]{0,20})?\}|\$CLAUDE_PLUGIN_ROOT\b/g;

/** A plugin's own storage and options, which a project has nothing like. Code may give a default for them. */
const ONLY_IN_PLUGIN = /\$\{?CLAUDE_PLUGIN_(?!ROOT)\w+(?![\w:])|\$\{user_config\./;

const textsOf = (files: readonly AgentFile[]): string =>
  files.map(({ content }) => textOf(content()) ?? '').join('\n');

function canMove(part: AgentHook | AgentServer): boolean {
  const [own, files] = [JSON.stringify(withoutPlace(part)), part.files?.() ?? []];
  return (
    own.search(ROOT) >= 0 &&
    // It was moved before.
    !own.includes(`export ${VARIABLE}=`) &&
    files.length > 0 &&
    !files.some(({ staysHome }) => staysHome) &&
    !ONLY_IN_PLUGIN.test(own + textsOf(files))
  );
}

function movedFiles(files: readonly AgentFile[], root: string): AgentFile[] {
  const has = (pattern: RegExp): boolean => files.some(({ name }) => pattern.test(name));
  // Otherwise Node would go by the project's, and might load the scripts as another kind of module.
  const manifest =
    has(/\.js$/) && !has(/^package\.json$/) ? [{ name: 'package.json', content: () => '{}\n' }] : [];
  return [...files, ...manifest].map((file) => ({ ...file, name: `${root}/${file.name}` }));
}

/** The hook's shell fills in the variable. Claude Code would do so even between single quotes. */
function movedHook({ command = '', ...hook }: AgentHook, root: string): AgentHook {
  const folder = `\${CLAUDE_PROJECT_DIR}${root === '.' ? '' : `/${root}`}`;
  const moved = command.replace(/"(?:[^"\\]|\\.)*"|'[^']*'|[^"']+/g, (piece) => {
    const place = piece.startsWith('"') ? folder : piece.startsWith("'") ? `'"${folder}"'` : `"${folder}"`;
    return piece.replace(ROOT, () => place);
  });
  return { ...hook, command: `export ${VARIABLE}="${folder}"; ${moved}` };
}

/** Every app starts a server in the project's folder. A value in its environment is shared only as a path into `PLUGINS`. */
function movedServer(server: AgentServer, root: string): AgentServer | undefined {
  const isRead = textsOf(server.files?.() ?? []).includes(VARIABLE);
  const env = {
    ...(server.settings?.env as object | undefined),
    ...(isRead && { [VARIABLE]: `\${${VARIABLE}}` }),
  };
  const hasPath = JSON.stringify(env).search(ROOT) >= 0;
  if (hasPath && root === '.') return undefined;
  const whole = { ...withoutPlace(server), ...(hasPath && { settings: { ...server.settings, env } }) };
  return { ...server, ...JSON.parse(JSON.stringify(whole).replace(ROOT, root === '.' ? root : `./${root}`)) };
}

export function withPluginCodeMoved(agent: Agent, out: Writer): Agent {
  const folder = offersOf(out.target)?.filesAt;
  if (!folder || out.variant || !holds(out.target, 'hooks')) return agent;
  const root = out.beside
    ? '.'
    : `${folder}/${PLUGINS}/${slugFor((agent.slug ?? agent.name)?.value ?? '', 'plugin')}`;
  const move = <Part extends AgentHook | AgentServer>(
    fields: readonly Sourced<Part>[],
    moved: (part: Part, root: string) => Part | undefined,
  ): Sourced<Part>[] =>
    fields.map((field) => {
      const value =
        !field.staysHome && !out.isKept(field) && canMove(field.value) && moved(field.value, root);
      if (!value) return field;
      const files = out.beside ? [] : movedFiles(value.files?.() ?? [], root);
      return {
        ...field,
        written: undefined,
        value: { ...value, files: () => files, movedFrom: field.value },
      };
    });
  return { ...agent, hooks: move(agent.hooks, movedHook), servers: move(agent.servers, movedServer) };
}
