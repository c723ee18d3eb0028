import { convert } from '@agentfmt/core';
import { expect, it } from 'vitest';
import { bare, claudeSettings, edited, go, markdown, part, refusal, said } from './support.ts';

const command = (body) => ({ '.claude/commands/go.md': markdown(['description: Goes.'], body) });

it("counts a command's arguments from 1 for OpenCode, and leaves prices and awk's fields as they are", () => {
  const result = go('claude', 'opencode', command("Mill $0 at $5 per sack: awk '{print $1}'"));
  expect(result.output['.opencode/commands/go.md']).toContain("Mill $1 at $5 per sack: awk '{print $1}'");
  expect(said(result, 'breaks')).toContain('OpenCode takes its $5 for an argument');
  expect(go('claude', 'opencode', command('Mill $0 and $1.')).verdict).toBe('works');
});

it('holds in OpenCode a rule on a path from the root, and one on a subagent of its own', () => {
  const deny = ['Edit(/made/**)', 'Agent(Explore)'];
  const { output } = convert(
    { ...bare.claude, ...claudeSettings({ permissions: { deny } }) },
    { to: 'opencode' },
  );
  expect(JSON.parse(output['opencode.json']).permission).toMatchObject({
    edit: { 'made/**': 'deny' },
    task: { explore: 'deny' },
  });
});

it('names only the rules that are lost', () => {
  const files = { ...bare.claude, ...claudeSettings({ permissions: { deny: ['WebFetch', 'Bash(rm *)'] } }) };
  const message = refusal(() => convert(files, { to: 'gemini' }));
  expect(message).toContain('rm *');
  expect(message).not.toMatch(/web/i);
});

it("asks for consent over a profile of Codex's that it does not understand", () => {
  const files = {
    ...bare.codex,
    '.codex/config.toml': 'default_permissions = "p"\n[permissions.p]\nextends = ":read-only"\n',
  };
  expect(refusal(() => convert(files, { to: 'claude' }))).toContain('permissions');
});

it('follows a link that starts beside the subagent', () => {
  const { output } = go('copilot', 'gemini', {
    '.github/agents/miller.agent.md': part('miller', 'Read [this](_shared/stones.md).'),
    '.github/agents/_shared/stones.md': '# Stones\n',
  });
  const path = '.gemini/files/agents/_shared/stones.md';
  expect(output['.gemini/agents/miller.md']).toContain(`(${path})`);
  expect(output[path]).toBe('# Stones\n');
});

it('brings no moved path back with an edit of its line, and brings an edit of the file', () => {
  const base = {
    ...bare.codex,
    '.codex/skills/sift/SKILL.md': part('sift', 'Rye first. Run scripts/sift.sh'),
    '.codex/skills/sift/scripts/sift.sh': 'echo spelt\n',
    '.codex/skills/sift/agents/openai.yaml': 'policy:\n  allow_implicit_invocation: false\n',
  };
  const there = convert(base, { to: 'gemini' }).output;
  expect(there['.gemini/commands/sift.toml']).toContain('.gemini/files/sift/scripts/sift.sh');
  for (const word of ['Rye', 'spelt'])
    expect(convert(edited(there, word, 'Oats'), { to: 'codex', base }).output).toEqual(
      edited(base, word, 'Oats'),
    );
});

it("beside the source, takes the target's own instructions for no loss, and tells of a text that doubles", () => {
  expect(go('codex', 'claude', { 'CLAUDE.md': 'Other words.\n' }, { beside: true }).verdict).toBe('works');
  const result = go(
    'copilot',
    'claude',
    { '.github/instructions/oil.instructions.md': 'Oil it.\n' },
    { beside: true },
  );
  expect(said(result, 'loses')).toContain('twice');
});

it('says where a subagent could edit a file but not read it', () => {
  const result = go('copilot', 'claude', {
    '.github/agents/a.agent.md': part('a', 'Help.', 'tools: [edit/editFiles]'),
  });
  expect(said(result, 'breaks')).toContain('must read a file before it edits it');
});

it('says that OpenCode only asks for a denied command with something before it', () => {
  const result = go('claude', 'opencode', claudeSettings({ permissions: { deny: ['Bash(rm *)'] } }));
  expect(said(result, 'loses')).toContain('denies "rm *" only at the start of a command');
});

it("says that Codex's subagents that are kept by hand go without what it gets beside the source", () => {
  const rule = { '.claude/rules/oil.md': 'Oil it.\n' };
  const told = (files) => said(go('claude', 'codex', { ...rule, ...files }, { beside: true }), 'loses');
  expect(told({ '.codex/agents/a.toml': 'name = "a"\n' })).toContain('go without them');
  expect(told({})).toBe('');
});

it('asks that a project which names the files it works on be put among them', () => {
  const files = { 'CLAUDE.md': 'Read docs/stones.md first.\n', 'docs/stones.md': '# Stones\n' };
  expect(convert(files, { to: 'codex' })).toMatchObject({
    verdict: 'needs-setup',
    steps: [{ kind: 'place' }],
  });
  expect(convert(files, { to: 'codex', beside: true }).verdict).toBe('works');
  expect(convert(files, { to: 'houston', name: 'mill' }).verdict).toBe('breaks');
});

it.each(['codex', 'opencode'])("an edit wakes no switch that %s ignored in the base's skill", (tool) => {
  const base = {
    ...bare[tool],
    [`.${tool}/skills/sift/SKILL.md`]: part('sift', 'Rye first.', 'disable-model-invocation: true'),
  };
  const there = edited(convert(base, { to: 'claude' }).output, 'Rye', 'Oats');
  expect(convert(there, { to: tool, base }).output).toEqual(edited(base, 'Rye', 'Oats'));
});
