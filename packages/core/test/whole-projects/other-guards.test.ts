// Guards that are no hook on a tool: hooks on prompts, Cursor's limits, and rules that a spelling could get past.
import { allows, convert, defineAgent, readAgent } from '@agentfmt/core';
import { describe, expect, it } from 'vitest';
import { bare, claudeSettings, fieldsOf, go, hooksFor, json, part, refusal, said } from './support.ts';

const ON_PROMPT = hooksFor('UserPromptSubmit', undefined, 'scan');

describe('a hook that can block a prompt', () => {
  it.each(['opencode', 'codex', 'gemini'])('is kept in %s', (to) => {
    const result = go('claude', to, claudeSettings(ON_PROMPT));
    expect(readAgent(result.output).hooks).toEqual([{ event: 'UserPromptSubmit', command: 'scan' }]);
    expect(said(result, 'breaks')).toBe('');
  });

  it.each(['copilot', 'houston', 'agents-md'])('needs consent in %s', (to) => {
    expect(refusal(() => go('claude', to, claudeSettings(ON_PROMPT), { name: 'mill' }))).toContain(
      'could act on prompts that a hook now checks',
    );
  });

  it('is no guard where it comes from Copilot, which goes on whatever it answers', () => {
    const files = {
      '.github/hooks/a.json': json({ hooks: { userPromptSubmitted: [{ type: 'command', bash: 'log' }] } }),
    };
    expect(refusal(() => go('copilot', 'houston', files, { name: 'mill' }))).toBe('');
  });

  it('leaves as it was the consent for the guards of tools beside it', () => {
    const onTool = hooksFor('PreToolUse', 'Bash', 'check');
    const idsFor = (settings) =>
      go('claude', 'agents-md', claudeSettings(settings), { dropRestrictions: true }).report.flatMap(
        ({ gain }) => gain?.id ?? [],
      );
    const both = idsFor({ hooks: { ...onTool.hooks, ...ON_PROMPT.hooks } });
    expect(both.sort()).toEqual([...idsFor(onTool), ...idsFor(ON_PROMPT)].sort());
    expect(new Set(both).size).toBe(2);
  });

  it('asks nothing more for a subagent that has a free shell', () => {
    const files = { ...claudeSettings(ON_PROMPT), '.claude/agents/a.md': part('a', 'Help.', 'tools: Bash') };
    expect(refusal(() => go('claude', 'codex', files))).toBe('');
  });

  it('brings only the plugin that OpenCode needs for it, and counts no more once that is edited', () => {
    const { output } = go('claude', 'opencode', claudeSettings(ON_PROMPT));
    const file = '.opencode/plugins/agentfmt-prompt-hooks.js';
    expect(Object.keys(output).filter((path) => path.includes('plugins'))).toEqual([file]);
    const gutted = { ...output, [file]: output[file].replace('throw new Error(reason)', '') };
    expect(refusal(() => convert(gutted, { from: 'opencode', to: 'opencode', base: output }))).toContain(
      'hook',
    );
  });
});

describe("Cursor's", () => {
  const hooks = (event) => ({
    '.cursor/hooks.json': json({ version: 1, hooks: { [event]: [{ command: 'check' }] } }),
  });

  it.each([
    ['guard', hooks('beforeShellExecution')],
    ['hooks that cannot be read', { '.cursor/hooks.json': '{' }],
    ['denied tools', { '.cursor/cli.json': json({ permissions: { deny: ['Shell(rm)'] } }) }],
    ['hidden files', { '.cursorignore': '\uFEFF# Private.\r\nledger/\r\n' }],
  ])('%s count as limits', (_, files) => {
    for (const from of ['claude', 'gemini'])
      expect(refusal(() => go(from, 'opencode', files))).toContain(`[restrictions] ${Object.keys(files)[0]}`);
    expect(refusal(() => convert({ 'AGENTS.md': 'Keep the mill.', ...files }, { to: 'opencode' }))).toContain(
      '[restrictions]',
    );
  });

  it.each([
    ['hook after an edit', hooks('afterFileEdit')],
    ['approved tools', { '.cursor/cli.json': json({ permissions: { allow: ['Shell(ls)'], deny: [] } }) }],
  ])('%s is reported, with no consent', (_, files) => {
    expect(said(go('claude', 'opencode', files), 'breaks')).toContain('.cursor');
  });
});

describe('a denied command behind another word', () => {
  const agent = defineAgent({
    name: 'Mill',
    instructions: 'Grind.',
    permissions: [{ tool: 'shell', match: 'rm *', effect: 'deny' }],
  });

  it.each([
    'A=1 rm a',
    'env -i A=1 rm a',
    '/bin/rm a',
    'ls | xargs rm',
    'timeout 5 rm a',
    '/usr/bin/env /bin/rm a',
  ])('is denied in %s', (line) => expect(allows(agent, 'shell', line)).toBe('deny'));

  it.each(['git rm a', 'cat bin/rm a', 'env', 'timeouts rm a'])('is not in %s', (line) =>
    expect(allows(agent, 'shell', line)).toBe('allow'),
  );

  const deny = ['Bash(rm *)'];
  const QUESTIONS = { '*/rm *': 'ask', '* rm *': 'ask' };
  const rulesIn = ({ output }) => Object.entries(fieldsOf(output, 'opencode.json').permission.bash);

  it('needs no rule in OpenCode while that asks before every command', () => {
    const result = go(
      'claude',
      'opencode',
      claudeSettings({ permissions: { deny, allow: ['Bash(git *)'] } }),
    );
    expect(rulesIn(result)).toEqual(Object.entries({ '*': 'ask', 'rm *': 'deny', 'git *': 'allow' }));
  });

  it.each(['env *', 'timeout 5 *', '/bin/*', 'A=1 *', '* --version'])(
    'is asked about though %s is approved',
    (match) => {
      const result = go(
        'claude',
        'opencode',
        claudeSettings({ permissions: { deny, allow: [`Bash(${match})`] } }),
      );
      expect(rulesIn(result)).toEqual(
        Object.entries({ '*': 'ask', [match]: 'allow', ...QUESTIONS, 'rm *': 'deny' }),
      );
    },
  );

  it("is asked about where OpenCode's own settings let every command run", () => {
    const own = { 'opencode.json': json({ permission: { bash: 'allow' } }) };
    const files = claudeSettings({ permissions: { deny } });
    for (const result of [
      go('claude', 'opencode', { ...files, ...own }, { beside: true }),
      go('claude', 'opencode', files, { base: { ...bare.opencode, ...own } }),
    ])
      expect(Object.fromEntries(rulesIn(result))).toMatchObject({ ...QUESTIONS, 'rm *': 'deny' });
  });
});

it("in OpenCode, a subagent with one server's tools does not get those of a longer name", () => {
  const { output } = go('claude', 'opencode', {
    '.mcp.json': json({ mcpServers: { db: { command: 'db' }, db_admin: { command: 'admin' } } }),
    '.claude/agents/a.md': part('a', 'Help.', 'tools: mcp__db'),
  });
  expect(Object.entries(fieldsOf(output, '.opencode/agents/a.md').permission)).toEqual([
    ['*', 'deny'],
    ['db_*', 'ask'],
    ['db_admin_*', 'deny'],
  ]);
});

it('in OpenCode, a question on some commands stands by itself, since the one on all may be lifted', () => {
  const permissions = { ask: ['Bash(cp *)', 'Bash(mv *)'], deny: ['Bash(rm *)'] };
  const { output } = go('claude', 'opencode', claudeSettings({ permissions }));
  expect(fieldsOf(output, 'opencode.json').permission.bash).toEqual({
    '*': 'ask',
    'cp *': 'ask',
    'mv *': 'ask',
    'rm *': 'deny',
  });
});
