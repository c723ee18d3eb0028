// Codex fills in no variable. It passes some on by name, to a server's environment or as a header.
import { listWords } from '../../internal/text/index.ts';
import { type Fields, isFields, isTextList } from '../../internal/values/index.ts';
import { type Lack, type ServerPlace, variablesIn } from '../../kit/index.ts';
import { CONFIG } from './settings.ts';

const entriesOf = (value: unknown): [string, unknown][] => Object.entries(isFields(value) ? value : {});

const mapOf = (entries: readonly (readonly [string, unknown])[]): Fields | undefined =>
  entries.length > 0 ? Object.fromEntries(entries) : undefined;

function read({
  env,
  env_vars,
  bearer_token_env_var: token,
  env_http_headers,
  http_headers,
  ...rest
}: Fields): Fields {
  const passed = (isTextList(env_vars) ? env_vars : []).map((name) => [name, `\${${name}}`] as const);
  const named = entriesOf(env_http_headers).map(([header, name]) => [header, `\${${name}}`] as const);
  return {
    ...rest,
    type: rest.url === undefined ? undefined : 'http',
    env: mapOf([...passed, ...entriesOf(env)]),
    headers: mapOf([
      ...entriesOf(http_headers),
      ...named,
      ...(token ? [['Authorization', `Bearer \${${token}}`] as const] : []),
    ]),
  };
}

/** The variable that is all of a value, if one is. */
const soleVariable = (value: unknown): string | undefined => /^\$\{(\w+)(:-)?\}$/.exec(String(value))?.[1];

/** A variable that a person must give a value which other apps put together. */
function askFor(name: string, value: unknown, lack: Lack): string {
  const text = `Set the variable ${name} to ${value}.`;
  lack('Codex can only pass a variable on as it is', { kind: 'set-variable', subject: name, text });
  return name;
}

function write(
  { type, url, command, args, env, headers }: Fields,
  lack: Lack,
  id: string,
): Fields | undefined {
  const unfilled = variablesIn([url, command, args]);
  if (unfilled.length > 0)
    return lack(`Codex cannot put ${listWords(unfilled)} into an address or a command, so it stays behind`);
  if (type === 'sse' || type === 'ws') return lack(`Codex has no ${type} transport, so it stays behind`);
  if (command !== undefined && entriesOf(env).length === 0)
    lack('Codex passes on no variable that `env_vars` does not name', 'loses');
  const isPlain = ([, value]: [string, unknown]): boolean => variablesIn(value).length === 0;
  const passed = entriesOf(env)
    .filter((entry) => !isPlain(entry))
    .map(([name, value]) => (soleVariable(value) === name ? name : askFor(name, value, lack)));
  const token = entriesOf(headers).find(
    ([key, value]) =>
      /^authorization$/i.test(key) &&
      soleVariable(String(value).replace(/^bearer /i, '')) &&
      /^bearer /i.test(String(value)),
  );
  const named = entriesOf(headers)
    .filter((entry) => entry[0] !== token?.[0] && !isPlain(entry))
    .map(
      ([key, value]) =>
        [
          key,
          soleVariable(value) ?? askFor(`${id}_${key}`.toUpperCase().replace(/\W/g, '_'), value, lack),
        ] as const,
    );
  return {
    url,
    command,
    args,
    env: mapOf(entriesOf(env).filter(isPlain)),
    env_vars: passed.length > 0 ? passed : undefined,
    bearer_token_env_var: token && variablesIn(token[1])[0],
    env_http_headers: mapOf(named),
    http_headers: mapOf(entriesOf(headers).filter(isPlain)),
  };
}

export const SERVERS: ServerPlace = { files: [CONFIG], keys: ['mcp_servers'], read, write };
