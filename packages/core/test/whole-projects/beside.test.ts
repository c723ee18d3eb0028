import { convert } from '@agentfmt/core';
import { describe, expect, it } from 'vitest';
import { mills } from './mills.ts';
import { bare, claudeSettings, fieldsOf, go, hooksFor, json, markdown, part, said } from './support.ts';

const beside = (from, to, files = {}) => go(from, to, files, { beside: true });
const pathsFor = (to) =>
  Object.keys(convert(mills.claude, { to, beside: true, dropRestrictions: true }).output).sort();

describe('beside a Claude project', () => {
  it('Copilot gets no second copy of what it loads', () => {
    expect(pathsFor('copilot').filter((path) => !path.startsWith('.github/agents/'))).toEqual([]);
  });

  it('OpenCode gets all but the skills and the main file', () => {
    expect(pathsFor('opencode')).toEqual([
      '.opencode/agentfmt-hooks.json',
      '.opencode/agents/taster.md',
      '.opencode/commands/bill.md',
      '.opencode/instructions.md',
      '.opencode/plugins/agentfmt-hooks.js',
      'opencode.json',
    ]);
    const { output } = convert(mills.claude, { to: 'opencode', beside: true });
    expect(output['.opencode/instructions.md']).toContain('sluice');
    expect(output['.opencode/instructions.md']).not.toContain('barley');
    expect(fieldsOf(output, 'opencode.json')).toMatchObject({
      instructions: ['.opencode/instructions.md'],
      permission: { skill: { dress: 'deny' } },
    });
  });

  it.each([
    ['codex', 'AGENTS.md'],
    ['gemini', 'GEMINI.md'],
  ])('%s gets a copy to the byte, which Copilot shows once', (to, file) => {
    expect(beside('claude', to).output).toEqual({ [file]: bare.claude['CLAUDE.md'] });
  });

  it('Codex gets instructions with an import where no other tool loads them', () => {
    const { output } = beside('claude', 'codex', {
      'CLAUDE.md': 'Grind.\n\n@tides.md\n',
      'tides.md': 'Mind the tide.\n',
    });
    expect(Object.keys(output)).toEqual(['.codex/config.toml']);
    expect(fieldsOf(output, '.codex/config.toml').developer_instructions).toMatch(
      /Grind[\s\S]*Mind the tide/,
    );
  });

  it("a hook's script is used where it is", () => {
    const { output } = beside('claude', 'gemini', {
      ...claudeSettings(hooksFor('PreToolUse', 'Bash', '.claude/hooks/check.sh')),
      '.claude/hooks/check.sh': '#!/bin/sh\n',
    });
    expect(Object.keys(output).sort()).toEqual([
      '.gemini/hooks/as-claude.sh',
      '.gemini/settings.json',
      'GEMINI.md',
    ]);
  });
});

it.each(['copilot', 'opencode', 'gemini'])('%s gets no copy of a skill in .agents/skills', (to) => {
  const result = beside('codex', to, { '.agents/skills/weigh/SKILL.md': part('weigh') });
  expect(Object.keys(result.output).filter((path) => /skills|AGENTS/.test(path))).toEqual([]);
  expect(result.verdict).toBe('works');
});

it('says where the source would load a rule twice', () => {
  const result = beside('copilot', 'claude', {
    '.github/instructions/oil.instructions.md': markdown(['applyTo: wheel/**'], 'Oil it.'),
  });
  expect(said(result, 'loses')).toContain('loads .claude/rules/oil.md too');
});

it("an update keeps the settings' other keys and comments", () => {
  const source = { ...bare.claude, '.mcp.json': json({ mcpServers: { prices: { command: 'prices' } } }) };
  for (const [to, file, kept] of [
    ['opencode', 'opencode.json', '// The miller likes it dark.\n  "theme": "night"'],
    ['codex', '.codex/config.toml', '# The miller likes it terse.\npersonality = "pragmatic"'],
    ['gemini', '.gemini/settings.json', '"ui": {\n    "theme": "night"\n  }'],
  ]) {
    const { output } = convert(source, { to, base: mills[to], dropRestrictions: true });
    expect(output[file]).toContain(kept);
    expect(output[file]).toContain('prices');
  }
});

it("a Codex subagent gets the instructions that are in Codex's settings, since its own take their place", () => {
  const files = {
    '.claude/rules/flour.md': 'Sift the flour.\n',
    '.claude/agents/a.md': part('a', 'Weigh it.'),
  };
  const result = go('claude', 'codex', files, { beside: true });
  const textOf = (file) => fieldsOf(result.output, file).developer_instructions;
  expect(textOf('.codex/agents/a.toml')).toBe(`${textOf('.codex/config.toml')}\nWeigh it.\n`);
  expect([textOf('.codex/config.toml'), said(result, 'loses', 'breaks')]).toEqual(['Sift the flour.\n', '']);
});

it('long instructions are written once, and each Codex subagent is sent to them', () => {
  const rule = 'Sift the flour.\n'.repeat(1001);
  const files = { '.claude/rules/flour.md': rule, '.claude/agents/a.md': part('a', 'Weigh it.') };
  const result = go('claude', 'codex', files, { beside: true });
  const textOf = (file) => fieldsOf(result.output, file).developer_instructions;
  expect(textOf('.codex/agents/a.toml')).toMatch(
    /^Before you start, read `.codex\/instructions.md`.*\n\nWeigh it.\n$/,
  );
  expect([result.output['.codex/instructions.md'], textOf('.codex/config.toml')]).toEqual([rule, rule]);
  expect(said(result, 'loses', 'breaks')).toBe('');
});

it('a copy that lost its limits is not taken for the source beside it', () => {
  const source = { ...bare.copilot, '.github/agents/a.agent.md': part('a', 'Weigh it.', 'tools: [read]') };
  const { output } = convert(source, { to: 'codex', beside: true, dropRestrictions: true });
  expect(convert({ ...source, ...output }, { to: 'opencode' }).from).toBe('copilot');
});

it('a file that a skill shares with others is not missed where it lies', () => {
  const files = {
    '.claude/skills/a/SKILL.md': part('a', 'Read .claude/notes/flour.md.'),
    '.claude/notes/flour.md': 'Rye.\n',
  };
  expect(
    said(
      beside('claude', 'opencode', { ...files, ...claudeSettings({ permissions: { deny: ['WebFetch'] } }) }),
      'breaks',
    ),
  ).toBe('');
});
