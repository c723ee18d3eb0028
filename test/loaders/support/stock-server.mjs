// An MCP server on stdio, which tests copy into a project. Its one tool, `key`, answers with the value of STOCK_KEY,
// or of the variable that the first argument names.
import { createInterface } from 'node:readline';

const variable = process.argv[2] ?? 'STOCK_KEY';

const RESULTS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'stock', version: '1.0.0' },
  }),
  ping: () => ({}),
  'tools/list': () => ({
    tools: [
      {
        name: 'key',
        description: 'Gives the key of the stock.',
        inputSchema: { type: 'object', properties: {} },
      },
    ],
  }),
  'tools/call': () => ({
    content: [{ type: 'text', text: `The key is <${process.env[variable] ?? 'unset'}>.` }],
  }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) continue;
  const result = RESULTS[method]?.(params);
  const answer = result ? { result } : { error: { code: -32601, message: 'Method not found' } };
  process.stdout.write(`${JSON.stringify({ jsonrpc: '2.0', id, ...answer })}\n`);
}
