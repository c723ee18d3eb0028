import { expect, it } from 'vitest';
import { run } from '../../docs/.vitepress/playground/worker/run.ts';

const folder = (files: Record<string, string>) => ({
  input: { kind: 'folder', name: 'desk', files: new Map(Object.entries(files)) },
});
const text = (text: string) => ({ input: { kind: 'text', text } });
const work = (more: object) => run({ second: text(''), to: 'houston', skipped: [], answers: {}, ...more });

const subagent = (body: string, settings = '') =>
  `---\nname: scout\ndescription: Looks.\n${settings}---\n${body}\n`;
const servers = (command: string) => ({
  'CLAUDE.md': 'Be brief.\n',
  '.mcp.json': JSON.stringify({ mcpServers: { stock: { command, env: { PIN: 'UNSEEN' } } } }),
});
const rules = JSON.stringify({ permissions: { deny: ['WebFetch'] } });

it('gives the verdict of an agent that needs setup, and its steps', () => {
  const { result } = work({ source: folder(servers('node')), to: 'claude' }).attempt;
  expect([result.verdict, result.report[0].impact]).toEqual(['needs-setup', 'setup']);
  expect(result.steps.items).toMatchObject([{ kind: 'set-variable', text: expect.stringContaining('PIN') }]);
  expect(JSON.stringify(result)).not.toContain('UNSEEN');
});

it("updates a copy, which gets none of the base's values, and needs consent to lack its rules", () => {
  const second = folder({ ...servers('node'), '.claude/settings.local.json': rules });
  const update = { source: text(subagent('Be thorough.')), second, purpose: 'update' };
  const { consent, result } = work(update).attempt;
  expect([consent.isGiven, result]).toEqual([false, undefined]);
  const { previews } = work({ ...update, answers: { claude: consent.answers } }).attempt.result;
  expect(JSON.stringify(previews)).toContain('stock');
  expect(JSON.stringify(previews)).not.toContain('UNSEEN');
});

it("binds an agent's file by its project, and updates such a file alone", () => {
  const project = folder({
    '.opencode/agents/scout.md': subagent('Look.'),
    '.github/hooks/guard.json': '{}',
  });
  expect(work({ source: project }).attempt.consent.gains).toHaveLength(1);
  const { attempt } = work({ source: text(subagent('Look twice.')), second: project, purpose: 'update' });
  expect([attempt.consent, attempt.result.download.name]).toEqual([undefined, 'scout.md']);
});

it("shows a server's changed lines", () => {
  const { changes } = work({
    source: folder(servers('node')),
    second: folder(servers('sh')),
    purpose: 'compare',
  });
  expect(changes.items[0].lines.items).toEqual(
    expect.arrayContaining(['-  "command": "node",', '+  "command": "sh",']),
  );
});

it.each([
  ['copilot', '.mcp.json'],
  ['opencode', 'opencode.json'],
  ['codex', '.codex/config.toml'],
  ['gemini', '.gemini/settings.json'],
])('shows a whole project for %s, with its server in %s', (to, path) => {
  const { previews } = work({ source: folder(servers('node')), to }).attempt.result;
  expect(previews.items).toContainEqual(
    expect.objectContaining({ path, text: expect.stringContaining('stock') }),
  );
  expect(JSON.stringify(previews)).not.toContain('UNSEEN');
});
