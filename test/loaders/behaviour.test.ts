// What the programs do with files written by hand. Our readers and writers rest on these facts.
import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { agentFile, codexFile, INSTRUCTIONS, skillFile } from './support/files.ts';
import { calls, type Script } from './support/model.ts';
import { claude, codex, copilot, opencode } from './support/programs.ts';
import { type Files, firstTurn } from './support/session.ts';

const agent = 'keeper';

describe('a project with AGENTS.md', () => {
  const project = {
    'AGENTS.md': `${INSTRUCTIONS}\n\n<!-- A comment. -->\n\n@tides.md\n`,
    'tides.md': 'An imported text.',
    '.agents/skills/trim-wick/SKILL.md': skillFile('trim-wick', 'Trims the wick.'),
    '.agents/skills/sound-horn/SKILL.md': skillFile(
      'sound-horn',
      'Sounds it.',
      'disable-model-invocation: true',
    ),
    '.agents/skills/ring-bell/SKILL.md': skillFile('ring-bell', 'Rings it.'),
    '.agents/skills/ring-bell/agents/openai.yaml': 'policy:\n  allow_implicit_invocation: false\n',
  };
  const texts = [INSTRUCTIONS, 'A comment.', 'trim-wick', 'An imported text.', 'sound-horn', 'ring-bell'];

  test.for([
    { name: 'Copilot', run: copilot, hidden: ['sound-horn'] },
    { name: 'OpenCode', run: opencode, hidden: ['An imported text.'] },
    { name: 'Codex', run: codex, hidden: ['An imported text.', 'ring-bell'] },
  ])('$name shows its model everything but $hidden', async ({ run, hidden }) => {
    const { prompt } = firstTurn(await run(project));
    expect(texts.filter((text) => !prompt.includes(text))).toEqual(hidden);
  });
});

describe('Claude Code', () => {
  const offered = async (...lines: string[]) =>
    firstTurn(await claude({ '.claude/agents/keeper.md': agentFile(...lines) }, { agent })).tools;

  test('loads an agent and a skill', async () => {
    const files = {
      '.claude/agents/keeper.md': agentFile('tools: Read, Skill'),
      '.claude/skills/trim-wick/SKILL.md': skillFile('trim-wick', 'Trims the wick.'),
    };
    const { prompt, tools } = firstTurn(await claude(files, { agent }));
    expect(prompt).toContain(INSTRUCTIONS);
    expect(prompt).toContain('Trims the wick.');
    expect(tools).toEqual(['Read', 'Skill']);
  });

  test('gives no tools for an empty list, and all for a star', async () => {
    expect(await offered('tools: []')).toEqual([]);
    expect(await offered('tools: "*"')).toEqual(await offered());
  });

  test('takes a pattern for the whole tool', async () => {
    expect(await offered('tools: Bash(git diff *)')).toEqual(['Bash']);
    expect(await offered('tools: Read, Bash', 'disallowedTools: Bash(rm *)')).toEqual(['Read']);
  });
});

describe('Copilot', () => {
  const run = (...lines: string[]) =>
    copilot({ '.github/agents/keeper.agent.md': agentFile(...lines) }, { agent });
  const ALWAYS = ['skill', 'sql'];

  test.for([
    ['[]', []],
    ['[read, grep, create, todo]', ['view', 'grep', 'create', 'update_todo']],
    [
      '[glob, edit/editFiles, "Bash(git diff:*)", execute/getTerminalOutput, read/problems]',
      ['glob', 'edit'],
    ],
    [
      '[codebase, Write, runCommands]',
      ['glob', 'grep', 'create', 'edit', 'bash', 'list_bash', 'read_bash', 'stop_bash'],
    ],
    // Only the last part of a name counts, so a server's tool can switch on one of Copilot's own.
    ['[harbour/edit]', ['edit']],
  ] as const)('offers for %s the tools %j', async ([list, tools]) => {
    const turn = firstTurn(await run(`tools: ${list}`));
    expect(turn.prompt).toContain(INSTRUCTIONS);
    expect(turn.tools).toEqual([...ALWAYS, ...tools].sort());
  });

  test('ignores a deny list and plan mode', async () => {
    const { tools } = firstTurn(await run('disallowedTools: Bash, Edit', 'permissionMode: plan'));
    expect(tools).toEqual(expect.arrayContaining(['bash', 'edit']));
  });
});

describe('OpenCode', () => {
  const run = (lines: string[], files: Files = {}, script?: Script) =>
    opencode({ '.opencode/agents/keeper.md': agentFile(...lines), ...files }, { agent, script });

  test('lets the last rule win, and sends unknown keys to the provider', async () => {
    const turn = firstTurn(
      await run(['permission: { bash: allow, "*": deny, read: allow }', 'owner: harbour']),
    );
    expect(turn.prompt).toContain(INSTRUCTIONS);
    expect(turn.tools).toEqual(['read']);
    expect(turn.body.owner).toBe('harbour');
  });

  test('has one switch for both editors, and a tool that is not named stays on', async () => {
    const { tools } = firstTurn(await run(['tools: { read: true, write: false }']));
    expect(tools).toEqual(['bash', 'glob', 'grep', 'read', 'skill', 'webfetch', 'websearch']);
  });

  test("lets an agent's allow override the project's deny", async () => {
    const files = {
      'opencode.json': JSON.stringify({
        default_agent: agent,
        permission: { bash: 'deny', webfetch: 'deny' },
      }),
      '.opencode/agents/keeper.md': agentFile('permission: { bash: allow }'),
    };
    const { tools } = firstTurn(await opencode(files));
    expect(tools).toContain('bash');
    expect(tools).not.toContain('webfetch');
  });

  test('reads .env without asking once read is allowed', async () => {
    const script = calls({ name: 'read', input: { filePath: '.env' } });
    const { turns } = await run(['permission: { read: allow }'], { '.env': 'LAMP=paraffin' }, script);
    expect(turns.at(-1)?.prompt).toContain('LAMP=paraffin');
  });

  test('does not start when an agent has a colour by name', async () => {
    const { code, output, turns } = await opencode({ '.opencode/agents/keeper.md': agentFile('color: red') });
    expect({ code, turns }).toEqual({ code: 1, turns: [] });
    expect(output).toContain('color');
  });
});

describe('Codex', () => {
  const run = (lines: string[], script?: Script) =>
    codex({ '.codex/agents/keeper.toml': codexFile(...lines) }, { agent, script });

  test('lets a read-only agent write', async () => {
    const script = calls({ name: 'exec_command', input: { cmd: 'touch log.txt' } });
    const session = await run(['sandbox_mode = "read-only"'], script);
    expect(firstTurn(session).prompt).toContain(INSTRUCTIONS);
    expect(existsSync(session.path('log.txt'))).toBe(true);
  });

  test('can switch off the shell, but neither editing nor web search', async () => {
    const { tools } = firstTurn(await run(['web_search = "disabled"', 'features.shell_tool = false']));
    expect(tools).toEqual(['apply_patch', 'tool_search', 'view_image', 'web_search']);
  });

  test('cuts AGENTS.md at 32 KiB', async () => {
    const { prompt } = firstTurn(await codex({ 'AGENTS.md': `${'.'.repeat(32 * 1024 - 4)}KeptLost` }));
    expect(prompt).toContain('..Kept\n');
  });

  test('skips an agent with an unknown key', async () => {
    const session = await codex({ '.codex/agents/keeper.toml': codexFile('color = "red"') });
    expect(session.output).toContain('color');
    expect(JSON.stringify(firstTurn(session).body)).not.toContain('Keeps the light.');
  });
});
