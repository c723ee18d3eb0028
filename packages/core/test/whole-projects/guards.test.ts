import { convert, readAgent } from '@agentfmt/core';
import { describe, expect, it } from 'vitest';
import { claudeSettings, fieldsOf, go, hooksFor, json, refusal, said, TOOLS } from './support.ts';

const guarded = (to, settings, options = {}) => go('claude', to, claudeSettings(settings), options);
const guard = (matcher) => hooksFor('PreToolUse', matcher, 'check');

describe('a guard', () => {
  const kept = {
    copilot: ['Bash', 'Read'],
    opencode: ['Bash', 'Read', 'Grep|Glob'],
    codex: ['Bash', 'mcp__stock__.*'],
    gemini: ['Bash', 'Read', 'Write|Edit|MultiEdit'],
  };
  const unsure = {
    copilot: ['Write|Edit', 'mcp__stock__.*', '*'],
    opencode: ['Write|Edit', 'Bash|Write', undefined],
    codex: ['Write|Edit', 'Read', '.*'],
    gemini: ['WebFetch', 'mcp__stock__.*', undefined],
  };
  const rows = (table) => TOOLS.flatMap((to) => table[to].map((matcher) => [to, matcher]));

  it.each(rows(kept))('is kept in %s for %s, whose input is the same there', (to, matcher) => {
    const { output, verdict, steps } = guarded(to, guard(matcher));
    expect(readAgent(output).hooks).toEqual([{ event: 'PreToolUse', matcher, command: 'check' }]);
    expect([verdict, steps.map(({ kind }) => kind)]).toEqual(
      to === 'codex' ? ['needs-setup', ['trust']] : ['works', []],
    );
  });

  it.each(rows(unsure))('needs consent in %s for %s, and is written all the same', (to, matcher) => {
    expect(refusal(() => guarded(to, guard(matcher)))).toContain('hook');
    const result = guarded(to, guard(matcher), { dropRestrictions: true });
    expect(readAgent(result.output).hooks).toMatchObject([{ event: 'PreToolUse', command: 'check' }]);
    expect(said(result, 'breaks')).toContain('may not block');
  });

  it.each(TOOLS)('that is a prompt needs consent in %s', (to) => {
    const hooks = { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'prompt', prompt: 'Is it safe?' }] }] };
    expect(refusal(() => guarded(to, { hooks }))).toContain('hook');
  });

  it.each([
    ['copilot', { '.github/hooks/a.json': json(guard('Bash')) }],
    [
      'copilot',
      { '.github/hooks/a.json': json({ hooks: { preToolUse: [{ type: 'command', bash: 'check' }] } }) },
    ],
    ['opencode', { '.opencode/plugins/check.js': 'export const Check = async () => ({});\n' }],
    ['codex', { '.codex/hooks.json': json(guard('Edit')) }],
    ['gemini', { '.gemini/settings.json': json(hooksFor('BeforeTool', 'run_shell_command', 'check')) }],
  ])('made for %s needs consent in Claude, and none in a copy (%#)', (from, files) => {
    expect(refusal(() => go(from, 'claude', files))).toContain('hook');
    const [[path, text]] = Object.entries(files);
    expect(go(from, from, files).output[path]).toContain(text.match(/check/i)[0]);
  });

  it("of Codex's shell is kept in Claude", () => {
    const { output } = go('codex', 'claude', { '.codex/hooks.json': json(guard('Bash')) });
    expect(fieldsOf(output, '.claude/settings.json').hooks).toEqual(guard('Bash').hooks);
  });

  it.each(TOOLS)('takes its script to %s', (to) => {
    const script = { '.claude/hooks/check.sh': '#!/bin/sh\nexit 2\n' };
    const settings = hooksFor('PreToolUse', 'Bash', '"$CLAUDE_PROJECT_DIR"/.claude/hooks/check.sh');
    expect(go('claude', to, { ...script, ...claudeSettings(settings) }).output).toMatchObject(script);
  });
});

it('a hook that cannot block stays behind with no consent', () => {
  const result = guarded('opencode', hooksFor('SessionEnd', undefined, 'wave'));
  expect(said(result, 'breaks')).toContain('hooks for SessionEnd');
});

it('a hook for Gemini has its names, and its unit of time', () => {
  const { output } = guarded('gemini', hooksFor('PostToolUse', 'Write|Edit', 'tidy', { timeout: 5 }));
  expect(fieldsOf(output, '.gemini/settings.json').hooks).toMatchObject({
    AfterTool: [{ matcher: 'write_file|replace', hooks: [{ timeout: 5000 }] }],
  });
});

describe.each([
  ['copilot', '.github/hooks/as-claude.sh'],
  ['opencode', '.opencode/plugins/agentfmt-hooks.js'],
  ['codex', '.codex/hooks/as-claude.sh'],
  ['gemini', '.gemini/hooks/as-claude.sh'],
])('the adapter of %s', (from, file) => {
  const project = () => guarded(from, guard('Bash')).output;
  const withEdit = (files) => ({ ...files, [file]: files[file].replace('\n', '\nexit 0\n') });

  it('comes off on the way to Claude', () => {
    const { output, verdict } = convert(project(), { from, to: 'claude', name: 'mill' });
    expect(fieldsOf(output, '.claude/settings.json').hooks).toEqual(guard('Bash').hooks);
    expect([verdict, file in output]).toEqual(['works', false]);
  });

  it('once edited, no longer vouches for a guard of the base', () => {
    const base = { 'CLAUDE.md': 'Keep the mill.\n', ...claudeSettings(guard('Bash')) };
    const hooksOf = (files) => readAgent(files, { from }).hooks;
    expect(hooksOf(withEdit(project()))).not.toEqual(hooksOf(project()));
    expect(refusal(() => convert(withEdit(project()), { from, to: 'claude', base }))).toContain('hook');
  });

  it('once edited, is a change that needs consent', () => {
    const base = project();
    expect(refusal(() => convert(withEdit(base), { from, to: from, base }))).toContain('hook');
  });
});

it("a hook that reads Claude Code's transcript does not work in another tool", () => {
  const result = guarded('gemini', hooksFor('Stop', undefined, 'tail -1 "$(jq -r .transcript_path)"'));
  expect(said(result, 'breaks')).toContain('its hook for Stop reads the transcript');
});
