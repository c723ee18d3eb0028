import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { claudeSettings, fieldsOf, go, hooksFor, onDisk } from './support.ts';

const FILES = {
  copilot: '.github/hooks/as-claude.json',
  codex: '.codex/hooks.json',
  gemini: '.gemini/settings.json',
};

/** Runs a hook's command as it was written for a tool, with the variables that this tool sets. */
function run(to, command, { event = 'PreToolUse', input = {} } = {}) {
  const settings = hooksFor(event, event.endsWith('ToolUse') ? 'Bash' : undefined, command);
  // Copilot goes on whatever a hook on a prompt answers.
  const dropRestrictions = to === 'copilot' && event === 'UserPromptSubmit';
  const { output } = go('claude', to, claudeSettings(settings), { dropRestrictions });
  const [[{ hooks }]] = Object.values(fieldsOf(output, FILES[to]).hooks);
  const root = onDisk(output);
  const env = { PATH: process.env.PATH, HOME: root, ...(to !== 'codex' && { CLAUDE_PROJECT_DIR: root }) };
  const options = { cwd: root, env, input: JSON.stringify(input), encoding: 'utf8' };
  return { ...spawnSync('sh', ['-c', hooks[0].command], options), root };
}

const print = (answer, space = 0) => `printf '%s' '${JSON.stringify(answer, null, space)}'`;
const decide = (permissionDecision) => ({
  hookSpecificOutput: { permissionDecision, permissionDecisionReason: 'Too "wet".' },
});

describe.skipIf(process.platform === 'win32').each(Object.keys(FILES))('the adapter of %s', (to) => {
  it.each([
    ['status 2', 'echo Too wet. >&2; exit 2', 'wet'],
    ['status 2 in silence', 'exit 2', 'A hook blocked this.'],
    ['status 2 with JSON that allows', `${print({ decision: 'allow' })}; exit 2`, 'A hook blocked this.'],
    ['a denial', print(decide('deny')), 'wet'],
    ['a denial over several lines', print(decide('deny'), 2), 'wet'],
    ['a question', print(decide('ask')), 'wet'],
    ['the older decision', print({ decision: 'block', reason: 'Too wet.' }), 'wet'],
    ['a stop', print({ continue: false, stopReason: 'Too wet.' }), 'wet'],
  ])('blocks for %s', (_, command, reason) => {
    const { status, stdout, stderr } = run(to, command);
    expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
    // Gemini obeys JSON over the status, and Copilot shows a reason only from JSON.
    const why = expect.stringContaining(reason);
    expect(stdout && JSON.parse(stdout)).toEqual(
      to === 'codex'
        ? ''
        : { decision: 'deny', reason: why, permissionDecision: 'deny', permissionDecisionReason: why },
    );
  });

  it('blocks a prompt', () => {
    const { status, stdout, stderr } = run(to, print({ decision: 'block' }), { event: 'UserPromptSubmit' });
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringMatching(/^A hook blocked this/)]);
  });

  it.each(['true', 'echo Oops. >&2; exit 1', 'exit 3', 'no-such-program-here'])(
    'lets the tool run after `%s`, as Claude Code does',
    (command) => {
      expect(run(to, command)).toMatchObject({ status: 0, stdout: '' });
    },
  );

  it('passes on an answer that allows', () => {
    expect(run(to, print(decide('allow')))).toMatchObject({
      status: 0,
      stdout: JSON.stringify(decide('allow')),
    });
  });

  it("runs a command with quotes and variables, in the project's folder", () => {
    const { stdout, root } = run(to, `a='it'\\''s'; printf '%s|' "$a" '$a' "\${CLAUDE_PROJECT_DIR}" "$PWD"`);
    expect(stdout).toBe(`it's|$a|${root}|${root}|`);
  });

  it("gives a shell's command as it is", () => {
    const tool_input = { command: 'echo \'{"path": "a", "tool_name": "replace"}\' && rm b' };
    const tool_name = to === 'gemini' ? 'run_shell_command' : 'Bash';
    const { root } = run(to, 'cat > seen.json', { input: { tool_name, tool_input } });
    expect(JSON.parse(readFileSync(join(root, 'seen.json'), 'utf8'))).toEqual({
      tool_name: 'Bash',
      tool_input,
    });
  });
});

describe.skipIf(process.platform === 'win32').each([
  [
    'copilot',
    { hook_event_name: 'PreToolUse', tool_name: 'Write', tool_input: { path: 'a.txt', file_text: 'Hi' } },
  ],
  [
    'gemini',
    {
      hook_event_name: 'BeforeTool',
      tool_name: 'write_file',
      tool_input: { file_path: 'a.txt', content: 'Hi' },
    },
  ],
])('the adapter of %s', (to, input) => {
  it("gives a file's whole path, under Claude Code's names", () => {
    const { stdout, root } = run(to, 'cat', { input });
    expect(JSON.parse(stdout)).toEqual({
      hook_event_name: 'PreToolUse',
      tool_name: 'Write',
      tool_input: { file_path: `${root}/a.txt`, content: 'Hi' },
    });
  });

  it('hands plain text to the model as JSON', () => {
    const { stdout } = run(to, `printf '%s\\n' 'Say "hi".' 'a\\b'`, { event: 'SessionStart' });
    const additionalContext = 'Say "hi".\na\\b\n';
    expect(JSON.parse(stdout)).toEqual({ additionalContext, hookSpecificOutput: { additionalContext } });
  });
});
