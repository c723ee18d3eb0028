// A server's settings as `.mcp.json` has them. Every other app's are translated to and from this shape.
import { type Fields, isFields, isTextList } from '../../internal/values/index.ts';
import { type AgentServer, type Server, variablesIn } from '../../model/parts.ts';
import { MOVED_ROOT } from './plugin-files.ts';

const REFERENCE = /^((bearer|basic|token) )?\$\{[\w.]+(:-)?\}$|^\$\{CLAUDE_\w+\}[\w./-]*$|^$/i;

/** Whether a value only names a variable, or is a path from one of Claude Code's own or from where a plugin's led. */
const isReference = (value: unknown): boolean =>
  typeof value === 'string' &&
  (REFERENCE.test(value) || new RegExp(`^\\./${MOVED_ROOT}[\\w./-]*$`).test(value));

/** A key whose value is a credential, wherever it stands. */
export const SECRET_KEY = /secret|password|token$|api_?key$/i;

/** A server's settings with a variable in place of each value that is written out, and those values. */
function splitValues(id: string, config: Fields): { shared: Fields; values: Fields } {
  const values: Record<string, unknown> = {};
  const hide = (key: string, value: unknown, parent: string): unknown => {
    const isValue = parent === 'env' || parent === 'headers' || SECRET_KEY.test(key);
    if (isFields(value) && !isValue) return hideAll(value, key);
    const isList = key === 'env' || key === 'headers';
    if (!(isValue || isList) || value === null || isReference(value)) return value;
    // A default is a value too.
    const [, scheme = '', withDefault] =
      /^((?:bearer|basic|token) )?(?:\$\{(\w+):-[^}]*\}$)?/i.exec(String(value)) ?? [];
    const name = withDefault ?? (parent === 'env' ? key : `${id}_${key}`.toUpperCase()).replace(/\W/g, '_');
    values[name] = value;
    return `${parent === 'env' ? '' : scheme}\${${name}}`;
  };
  const hideAll = (fields: Fields, parent: string): Fields =>
    Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, hide(key, value, parent)]));
  return { shared: hideAll(config, ''), values };
}

/** A map of servers, without the values that stay home. */
export const shareServers = (servers: Fields): Fields =>
  Object.fromEntries(
    Object.entries(servers).map(([id, config]) => [
      id,
      isFields(config) ? splitValues(id, config).shared : config,
    ]),
  );

function parseServer(id: string, shared: Fields): Server {
  const { url, command, args, type, env, ...rest } = shared;
  const typed = {
    ...(typeof url === 'string' && { url }),
    ...(typeof command === 'string' && { command }),
    ...(isTextList(args) && { args }),
  };
  const elsewhere = new Set(variablesIn({ ...shared, env: undefined }));
  const mapped = Object.entries(isFields(env) ? env : {}).filter(
    ([name, value]) => value !== `\${${name}}` || elsewhere.has(name),
  );
  const usualType = url === undefined ? (type ?? 'stdio') === 'stdio' : type === 'http';
  const settings = {
    ...(!usualType && { type: type ?? null }),
    ...Object.fromEntries(
      Object.entries({ url, command, args }).filter(([key, value]) => value !== undefined && !(key in typed)),
    ),
    ...(mapped.length > 0 && { env: Object.fromEntries(mapped) }),
    ...rest,
  };
  const names = variablesIn(shared);
  const hasSettings = Object.keys(settings).length > 0 || Object.keys(typed).length === 0;
  return { id, ...typed, ...(names.length > 0 && { env: names }), ...(hasSettings && { settings }) };
}

/** A server, and its settings less the values that stay home. */
export function readServer(id: string, config: Fields): { server: AgentServer; shared: Fields } {
  const { shared, values } = splitValues(id, config);
  return { server: { ...parseServer(id, shared), values: () => values }, shared };
}

/** A server's settings as `.mcp.json` has them. */
export function printServer({ url, command, args, env = [], settings = {} }: Server): Fields {
  const { type = url === undefined ? undefined : 'http', ...rest } = settings;
  const placed = new Set(variablesIn([url, command, args, rest]));
  const passed = env.flatMap((name) =>
    placed.has(name) || command === undefined ? [] : [[name, `\${${name}}`]],
  );
  const all = { ...Object.fromEntries(passed), ...(isFields(rest.env) && rest.env) };
  return {
    type: type ?? undefined,
    url,
    command,
    args,
    ...rest,
    env: Object.keys(all).length > 0 ? all : undefined,
  };
}
