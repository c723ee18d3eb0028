// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are variables that the tools fill in.
import { convert, readAgent } from '@agentfmt/core';
import { describe, expect, it } from 'vitest';
import { bare, FORMATS, fieldsOf, go, json, refusal, said } from './support.ts';

const url = 'https://example.com/mcp';
const PLACES = {
  claude: ['.mcp.json', 'mcpServers'],
  copilot: ['.mcp.json', 'mcpServers'],
  opencode: ['opencode.json', 'mcp'],
  codex: ['.codex/config.toml', 'mcp_servers'],
  gemini: ['.gemini/settings.json', 'mcpServers'],
};
const serversIn = (output, format) => fieldsOf(output, PLACES[format][0])[PLACES[format][1]];
const withServers = (format, servers) => ({ [PLACES[format][0]]: json({ [PLACES[format][1]]: servers }) });
const fromClaude = (to, stock) => go('claude', to, withServers('claude', { stock }));

describe('a variable', () => {
  const usual = {
    stock: { command: 'stock', args: ['-q'], env: { KEY: '${KEY}' } },
    prices: { type: 'http', url, headers: { Authorization: 'Bearer ${PASS}', 'X-Mill': '${MILL}' } },
  };
  const spelt = {
    claude: usual,
    copilot: usual,
    gemini: usual,
    opencode: {
      stock: { type: 'local', command: ['stock', '-q'], environment: { KEY: '{env:KEY}' } },
      prices: {
        type: 'remote',
        url,
        headers: { Authorization: 'Bearer {env:PASS}', 'X-Mill': '{env:MILL}' },
      },
    },
    codex: {
      stock: { command: 'stock', args: ['-q'], env_vars: ['KEY'] },
      prices: { url, bearer_token_env_var: 'PASS', env_http_headers: { 'X-Mill': 'MILL' } },
    },
  };
  const codex = `[mcp_servers.stock]
command = "stock"
args = ["-q"]
env_vars = ["KEY"]
[mcp_servers.prices]
url = "${url}"
bearer_token_env_var = "PASS"
env_http_headers = { X-Mill = "MILL" }
`;

  it.each(FORMATS.flatMap((from) => FORMATS.map((to) => [from, to])))('of %s is spelt for %s', (from, to) => {
    const result = go(
      from,
      to,
      from === 'codex' ? { '.codex/config.toml': codex } : withServers(from, spelt[from]),
    );
    expect(serversIn(result.output, to)).toEqual(spelt[to]);
    expect(said(result, 'breaks', 'setup')).toBe('');
  });

  it.each(['copilot', 'gemini'])('needs no braces in %s', (from) => {
    const { output } = go(
      from,
      'claude',
      withServers(from, { a: { command: 'a', args: ['$BIN'], env: { K: '$KEY' } } }),
    );
    expect(serversIn(output, 'claude').a).toEqual({ command: 'a', args: ['${BIN}'], env: { K: '${KEY}' } });
  });

  it('with a default must be set for OpenCode', () => {
    const { output, steps } = fromClaude('opencode', { command: 'stock', args: ['${BIN:-north}'] });
    expect(serversIn(output, 'opencode').stock.command).toEqual(['stock', '{env:BIN}']);
    expect(steps).toMatchObject([{ kind: 'set-variable', subject: 'BIN' }]);
  });

  it('is not made of text that only OpenCode would fill in', () => {
    const result = fromClaude('opencode', { command: 'stock', args: ['{file:ledger.txt}'] });
    expect(JSON.stringify(result.output)).not.toContain('ledger');
    expect(said(result, 'breaks')).toContain('stock');
  });
});

describe('Codex, which fills in nothing,', () => {
  it.each([
    [
      { command: 'stock', env: { KEY: '${STOCK_KEY}' } },
      { command: 'stock', env_vars: ['KEY'] },
      'KEY to ${STOCK_KEY}',
    ],
    [
      { type: 'http', url, headers: { Authorization: 'Basic ${PASS}' } },
      { url, env_http_headers: { Authorization: 'STOCK_AUTHORIZATION' } },
      'STOCK_AUTHORIZATION to Basic ${PASS}',
    ],
  ])('gets a step for %j', (stock, spelt, step) => {
    const { output, steps, verdict } = fromClaude('codex', stock);
    expect(serversIn(output, 'codex')).toEqual({ stock: spelt });
    expect([verdict, steps.map(({ text }) => text)]).toEqual(['needs-setup', [`Set the variable ${step}.`]]);
  });

  it.each([
    [{ command: 'stock', args: ['--bin', '${BIN}'] }, 'BIN'],
    [{ command: '${BIN}/stock' }, 'BIN'],
    [{ type: 'http', url: `${url}/\${BIN}` }, 'BIN'],
    [{ type: 'sse', url }, 'sse'],
  ])('goes without %j, and says so', (stock, why) => {
    const result = fromClaude('codex', stock);
    expect(JSON.stringify(result.output)).not.toMatch(/stock|BIN/);
    expect(said(result, 'breaks')).toMatch(new RegExp(`server stock, .*${why}`));
  });

  it("gets the project's folder as a relative path", () => {
    const { output } = fromClaude('codex', { command: '${CLAUDE_PROJECT_DIR}/bin/stock' });
    expect(serversIn(output, 'codex')).toEqual({ stock: { command: './bin/stock' } });
  });
});

describe.each([
  [
    'copilot',
    withServers('copilot', {
      a: { command: 'a', env: { KEY: 'hunter2' } },
      b: { url, headers: { X: 'hunter2' } },
    }),
  ],
  [
    'copilot',
    { '.vscode/mcp.json': json({ servers: { a: { command: 'a', env: { KEY: '${KEY:-hunter2}' } } } }) },
  ],
  [
    'opencode',
    withServers('opencode', {
      a: { type: 'local', command: ['a'], environment: { KEY: 'hunter2' } },
      b: { type: 'remote', url, headers: { X: 'hunter2' }, oauth: { clientSecret: 'hunter2' } },
      off: { type: 'local', command: ['a'], environment: { KEY: 'hunter2' }, enabled: false },
    }),
  ],
  [
    'codex',
    {
      '.codex/config.toml': `[mcp_servers.a]\ncommand = "a"\nenv = { KEY = "hunter2" }
[mcp_servers.b]\nurl = "${url}"\nhttp_headers = { X = "hunter2" }\n`,
    },
  ],
  [
    'gemini',
    withServers('gemini', {
      a: { command: 'a', env: { KEY: 'hunter2' } },
      b: { httpUrl: url, headers: { X: 'hunter2' } },
    }),
  ],
])('a value that a server of %s has written out (%#)', (from, files) => {
  it.each(FORMATS)('is in no output or report for %s, which needs setting up', (to) => {
    const result = go(from, to, files);
    expect(JSON.stringify(result)).not.toContain('hunter2');
    expect(said(result, 'setup')).toContain('stays home');
  });

  it.each(FORMATS.filter((to) => to !== from))('becomes a variable to set for %s', (to) => {
    expect(go(from, to, files).steps).toContainEqual(
      expect.objectContaining({ kind: 'set-variable', subject: 'KEY' }),
    );
  });

  it('is not in the data', () => {
    const agent = readAgent({ ...bare[from], ...files }, { from });
    expect(agent.servers[0]).toMatchObject({ id: 'a', env: ['KEY'] });
    expect(JSON.stringify(agent)).not.toContain('hunter2');
  });

  it('is not written over by an update', () => {
    const base = { ...bare[from], ...files };
    const middle = go(from, 'claude', files).output;
    expect(convert(middle, { to: from, base }).changes).toEqual({ written: [], removed: [] });
  });
});

it("a copy has a server's other settings in its own spelling, less their written-out values", () => {
  const server = (oauth) => ({ type: 'remote', url, oauth: { clientId: '{env:ID}', ...oauth } });
  const result = go(
    'opencode',
    'opencode',
    withServers('opencode', { a: server({ clientSecret: 'hunter2' }) }),
  );
  expect(serversIn(result.output, 'opencode')).toEqual({ a: server({}) });
  expect(said(result, 'setup')).toContain('oauth > clientSecret');
});

it("a list of a server's tools is a limit", () => {
  const files = withServers('gemini', { stock: { command: 'stock', includeTools: ['count'] } });
  expect(refusal(() => go('gemini', 'claude', files))).toContain('all the tools of stock');
});

it('a denied tool of a server stays denied', () => {
  const files = withServers('gemini', { stock: { command: 'stock', excludeTools: ['sell'] } });
  const { permissions } = fieldsOf(go('gemini', 'claude', files).output, '.claude/settings.json');
  expect(permissions).toEqual({ deny: ['mcp__stock__sell'] });
});
