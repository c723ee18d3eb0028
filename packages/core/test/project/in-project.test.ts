import { applyWrites, planInit, planSync } from '@agentfmt/core/node';
import { expect, it } from 'vitest';
import { scratch } from '../../../../test/support/scratch.ts';
import { project } from './fixtures.ts';

const markdown = '---\nname: scout\ndescription: Looks around.\n---\nLook.\n';
const toml = 'name = "scout"\ndescription = "Looks around."\ndeveloper_instructions = "Look."\n';
const claude = { '.claude/settings.json': '{ "permissions": { "deny": ["Bash(rm *)"] } }' };
const opencode = { 'opencode.json': '{ "permission": { "bash": "deny" } }' };
const houston = { to: 'houston', out: 'dist/a.json' };

it.each([
  ['.claude/agents/scout.md', markdown, claude],
  ['.claude/agents/team/scout.md', markdown, { ...claude, 'CLAUDE.md': 'Be brief.' }],
  ['.claude/agents/scout.md', markdown, { ...claude, '.gitignore': 'scout.md\n' }],
  ['.opencode/agents/scout.md', markdown, opencode],
  ['.opencode/agents/scout.md', markdown, claude],
  [
    '.opencode/agent/scout.md',
    markdown,
    { 'opencode.json': '{ "agent": { "scout": { "tools": { "bash": false } } } }' },
  ],
  ['.codex/agents/scout.toml', toml, { '.codex/config.toml': 'sandbox_mode = "read-only"\n' }],
  ['agents/scout.md', markdown, opencode],
])('%s keeps the limits of its project (%#)', (source, text, settings) => {
  expect(project([houston], { [source]: text }, source).statuses()).toEqual(['stale']);
  const [{ issues }] = project([houston], { [source]: text, ...settings }, source).plan().targets;
  expect(issues).toMatchObject([{ code: 'restrictions' }]);
});

it("is not bound by the settings of a plugin's repository, nor where no app looks for it", () => {
  const files = { ...claude, '.claude-plugin/plugin.json': '{ "name": "yard" }' };
  for (const source of ['agents/scout.md', 'scout.md'])
    expect(project([houston], { ...files, [source]: markdown }, source).statuses()).toEqual(['stale']);
});

it('names the settings that cannot be read', () => {
  const source = '.opencode/agents/scout.md';
  const [{ issues }] = project([houston], { [source]: markdown, 'opencode.json': '{' }, source).plan()
    .targets;
  expect(issues[0].message).toContain('opencode.json');
});

it('init chooses targets that hold those limits', async () => {
  const root = scratch({
    '.opencode/agents/scout.md': markdown,
    '.opencode/agents/b.md': markdown,
    ...opencode,
  });
  const { leftOut, writes } = planInit(root);
  expect(leftOut.map(({ target }) => target?.to)).toEqual(['houston', 'houston']);
  await applyWrites(writes);
  expect(planSync(root).targets.map(({ status }) => status)).toEqual(['stale', 'stale']);
});

it("writes other tools' projects into a subfolder of the source, and never reads them as its rules", async () => {
  const list = ['opencode', 'codex', 'gemini', 'agents-md'].map((to) => ({ to, out: `dist/${to}` }));
  const garden = project(list, { 'CLAUDE.md': 'Be brief.\n' }, '.');
  await applyWrites(garden.plan().writes);
  expect(garden.statuses()).toEqual(list.map(() => 'current'));
  expect(garden.read('dist/codex/AGENTS.md')).toBe('Be brief.\n');
});

it('init finds a target that holds the rules and hooks of a whole project', () => {
  const { config } = planInit(scratch({ 'CLAUDE.md': 'Be brief.\n', ...claude }));
  expect(config.agents[0].targets).toMatchObject([{ to: 'opencode' }]);
});
