import { isTextList } from '../../internal/values/index.ts';
import type { ServerPlace } from '../../kit/index.ts';
import { setVariable } from '../../kit/index.ts';
import { SETTINGS_FILES } from './settings.ts';

const respell = <Value>(
  value: Value,
  from: RegExp,
  to: (name: string, rest: string | undefined) => string,
): Value => JSON.parse(JSON.stringify(value).replace(from, (_, name, rest) => to(name, rest)));

export const SERVERS: ServerPlace = {
  files: SETTINGS_FILES,
  keys: ['mcp'],
  read(config) {
    const {
      type,
      command,
      environment: env,
      ...rest
    } = respell(config, /\{env:(\w+)\}/g, (name) => `\${${name}}`);
    const [program, ...args] = isTextList(command) ? command : [];
    return {
      ...rest,
      // OpenCode starts no other kind, so it is only kept to be reported.
      kind: type === 'local' || type === 'remote' ? undefined : type,
      type: rest.url === undefined ? undefined : 'http',
      command: program,
      args: args.length > 0 ? args : undefined,
      env,
    };
  },
  write(config, lack) {
    // It would put the text of that file into the command or the address.
    if (/\{(file|env):/.test(JSON.stringify(config)))
      return lack('OpenCode would fill in a {file:…} or {env:…} that is only text, so it stays behind');
    if (config.type === 'ws') return lack('OpenCode has no ws transport, so it stays behind');
    const { url, command, args, env, headers } = respell(
      config,
      /\$\{(\w+)(?::-([^{}"]*))?\}/g,
      (name, fallback) => {
        if (fallback) lack('OpenCode has no default for a variable', setVariable(name));
        return `{env:${name}}`;
      },
    );
    return url === undefined
      ? { type: 'local', command: [command, ...(isTextList(args) ? args : [])], environment: env }
      : { type: 'remote', url, headers };
  },
};
