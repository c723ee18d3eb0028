// The servers that an agent's file starts by itself. They stay in that file, but what they grant counts.
import { type Fields, isFields, valueAt } from '../../../internal/values/index.ts';
import { type Agent, parseTools, unasked } from '../../../kit/index.ts';

const serversIn = (servers: unknown): [string, Fields][] =>
  Object.entries(isFields(servers) ? servers : {}).filter((entry): entry is [string, Fields] =>
    isFields(entry[1]),
  );

/** The tools that they add, whatever `tools` says, and those that they hold back. */
export function serverTools(servers: unknown): { added: string[]; excluded: string[] } {
  const namesAt = (key: string, usual: readonly string[]): string[] =>
    serversIn(servers).flatMap(([id, server]) =>
      (parseTools(server[key]) ?? usual).map((tool) => `mcp_${id}_${tool}`),
    );
  return { added: namesAt('include_tools', ['*']), excluded: namesAt('exclude_tools', []) };
}

export const serverApprovals = (servers: unknown): Agent['approvals'] =>
  serversIn(servers)
    .filter(([, { trust }]) => trust === true)
    .map(([id]) => ({
      path: ['mcp_servers', id, 'trust'],
      value: {
        could: `use the tools of ${id} without asking`,
        permissions: unasked([{ tool: `mcp:${id}` }]),
      },
    }));

const isVariable = (value: unknown): boolean => /^((Bearer|Basic) )?\$(\w+|\{\w+\})$/.test(String(value));

const credentialsIn = (auth: unknown): unknown[] =>
  ['key', 'token', 'password', 'value', 'client_secret'].flatMap((key) => valueAt(auth, [key]) ?? []);

/** Whether a variable, a header or a credential has its value written out. Such a file is never copied whole. */
export function hasWrittenValues(servers: unknown, auth: unknown): boolean {
  const values = serversIn(servers).flatMap(([, server]) => [
    ...[server.env, server.headers].flatMap((map) => (isFields(map) ? Object.values(map) : (map ?? []))),
    ...credentialsIn(server.auth),
  ]);
  return ![...values, ...credentialsIn(auth)].every(isVariable);
}
