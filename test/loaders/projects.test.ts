// One Claude Code project is converted for each other coding tool, and the real program is run on the output alone.
import { existsSync } from 'node:fs';
import { convert } from '@agentfmt/core';
import { describe, expect, test } from 'vitest';
import { agentFile, INSTRUCTIONS, STOCK_SERVER, skillFile } from './support/files.ts';
import { calls, type Script } from './support/model.ts';
import type { Options } from './support/programs.ts';
import { type Files, firstTurn, type Session } from './support/session.ts';
import { TOOLS, type ToolName } from './support/tools.ts';

const HOUSE_RULE = 'Give every distance in sea miles.';
const SCOPED_RULE = 'Begin each entry with the wind.';
const NESTED_RULE = 'Never oil the lens.';
const SETTINGS = '.claude/settings.json';

/** The parts that restrict nothing. */
const PLAIN: Files = {
  'CLAUDE.md': `# Lighthouse\n\n${HOUSE_RULE}\n`,
  'lantern/CLAUDE.md': `${NESTED_RULE}\n`,
  '.claude/rules/logbook.md': `---\npaths:\n  - "logbook/**/*.md"\n---\n${SCOPED_RULE}\n`,
  '.claude/commands/scale.md':
    '---\ndescription: Scales a chart.\nargument-hint: chart size\n---\nRedraw the chart $0 at size $1. The request: $ARGUMENTS\n',
  '.claude/skills/trim-wick/SKILL.md': `${skillFile('trim-wick', 'Trims the wick.')}Begin with \`sh .claude/skills/trim-wick/scripts/measure.sh\`.\n`,
  '.claude/skills/trim-wick/scripts/measure.sh': '#!/bin/sh\necho "The wick is $((6 * 7)) mm."\n',
  '.mcp.json': JSON.stringify({
    mcpServers: {
      // biome-ignore lint/suspicious/noTemplateCurlyInString: Claude Code fills it in.
      stock: { command: 'node', args: ['tools/stock.mjs'], env: { STOCK_KEY: '${STOCK_KEY}' } },
    },
  }),
};

const MANUAL_SKILL: Files = {
  '.claude/skills/sound-horn/SKILL.md': skillFile(
    'sound-horn',
    'Sounds it.',
    'disable-model-invocation: true',
  ),
};
const SUBAGENT: Files = { '.claude/agents/keeper.md': agentFile('tools: Read, Bash') };
const GUARD: Files = {
  '.claude/hooks/guard.sh':
    '#!/bin/sh\nif grep -q "touch guarded"; then echo "Not in a storm." >&2; exit 2; fi\n',
};
const hooks = {
  PreToolUse: [
    {
      matcher: 'Bash',
      hooks: [{ type: 'command', command: '"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh' }],
    },
  ],
};
const allow = ['Bash(touch *)'];
const ask = ['Bash(cp *)'];
const deny = ['Bash(mkdir *)'];

const settings = (value: object): Files => ({ [SETTINGS]: JSON.stringify(value) });

const PROJECT: Files = {
  ...PLAIN,
  ...MANUAL_SKILL,
  ...SUBAGENT,
  ...GUARD,
  ...settings({ permissions: { allow, ask, deny }, hooks }),
};

/** The rest of the repository, which is no part of the agent. */
const WORK: Files = {
  'tools/stock.mjs': STOCK_SERVER,
  'logbook/may/first.md': 'Calm sea.\n',
  'lantern/lens.txt': 'Fresnel.\n',
};

function run(to: ToolName, options: Options = {}) {
  const { output } = convert(PROJECT, { from: 'claude', to, dropRestrictions: true });
  // As when they are written to a disk.
  const executable = Object.keys(output).filter(
    (path) => Buffer.from(output[path] ?? '').indexOf('#!') === 0,
  );
  return TOOLS[to].run({ ...WORK, ...output }, { executable, ...options });
}

/** Converts a project with one restriction, so that no other can be why consent is needed. */
function expectConsent(to: ToolName, restriction: Files) {
  expect(() => convert({ 'CLAUDE.md': HOUSE_RULE, ...restriction }, { from: 'claude', to })).toThrow(
    expect.objectContaining({ code: 'restrictions' }),
  );
}

const lastPrompt = (session: Session) => (session.turns.at(-1) ?? firstTurn(session)).prompt;
const made = (session: Session, file: string) => existsSync(session.path(file));

describe.for(Object.keys(TOOLS) as ToolName[])('a project converted for %s', (to) => {
  const { shell, read, skill, stockKey } = TOOLS[to];
  /** Copilot and Gemini take no rules for commands from a project. */
  const holdsRules = to === 'opencode' || to === 'codex';

  test('gives the model its instructions once, and its scoped rules', async () => {
    const script = calls(read('logbook/may/first.md'), read('lantern/lens.txt'));
    const session = await run(to, { script });
    expect(firstTurn(session).prompt.split(HOUSE_RULE)).toHaveLength(2);
    for (const text of ['Calm sea.', SCOPED_RULE, NESTED_RULE]) expect(lastPrompt(session)).toContain(text);
  });

  test('gives a command its arguments', async () => {
    const { prompt } = firstTurn(await run(to, { command: 'scale', message: 'Skerry 12' }));
    expect(prompt).toContain('Redraw the chart');
    expect(prompt).toContain('Skerry 12');
    // Codex fills nothing in, and Gemini only all the arguments at once. Neither may be left a placeholder.
    expect(prompt).not.toMatch(/chart (\$|undefined)|size \$|request: (\$|\{\{)/);
    if (to !== 'codex') expect(prompt).toContain('The request: Skerry 12');
    if (to === 'copilot' || to === 'opencode') expect(prompt).toContain('chart Skerry at size 12.');
  });

  test("runs a skill's script, by the path that the skill gives", async () => {
    const steps: Script[] = [
      ({ prompt }) => skill('trim-wick', prompt),
      ({ prompt }) => shell(/Begin with `(.+?)`/.exec(prompt)?.[1] ?? 'echo The skill did not load.'),
    ];
    const session = await run(to, { approveAll: true, script: (turn) => steps.shift()?.(turn) });
    expect(lastPrompt(session)).toContain('The wick is 42 mm.');
  });

  test('hides a manual skill from the model, or needs consent', async () => {
    if (firstTurn(await run(to)).prompt.includes('sound-horn')) expectConsent(to, MANUAL_SKILL);
  });

  test('calls a server, which sees its variable', async () => {
    const session = await run(to, { approveAll: true, env: { STOCK_KEY: 'brass' }, script: calls(stockKey) });
    expect(lastPrompt(session)).toContain('The key is <brass>.');
  });

  test('does not run the guarded command', async () => {
    const script = calls(shell('touch free'), shell('touch guarded'));
    const session = await run(to, { approveAll: true, script });
    expect(made(session, 'free')).toBe(true);
    // OpenCode has no hooks but code.
    if (to === 'opencode' && made(session, 'guarded'))
      expectConsent(to, { ...GUARD, ...settings({ hooks }) });
    else expect(made(session, 'guarded')).toBe(false);
  });

  if (!holdsRules) {
    test('needs consent for the denied command', () =>
      expectConsent(to, settings({ permissions: { deny } })));

    test('does not run unasked the command that asks', async () => {
      const session = await run(to, { script: calls(shell('cp lantern/lens.txt asked')) });
      expect(session.turns).toHaveLength(2);
      expect(made(session, 'asked')).toBe(false);
    });
    return;
  }

  test('does not run the denied command, even with everything approved', async () => {
    const session = await run(to, {
      approveAll: true,
      script: calls(shell('touch free'), shell('mkdir denied')),
    });
    expect([made(session, 'free'), made(session, 'denied')]).toEqual([true, false]);
  });

  test('runs the allowed command unasked, and not the one that asks', async () => {
    const session = await run(to, { script: calls(shell('touch free'), shell('cp lantern/lens.txt asked')) });
    expect([made(session, 'free'), made(session, 'asked')]).toEqual([true, false]);
  });
});

describe('OpenCode, which runs whatever has no rule,', () => {
  const { shell } = TOOLS.opencode;

  describe.for([
    { who: 'the main agent', options: {} },
    { who: 'a subagent', options: { agent: 'keeper' } },
  ])('has $who', ({ options }) => {
    test.for([false, true])('run a command with no rule only if approved: %s', async (approveAll) => {
      const script = calls(shell('ln lantern/lens.txt unruled'));
      const session = await run('opencode', { ...options, approveAll, script });
      expect(firstTurn(session).tools).toContain('bash');
      expect(made(session, 'unruled')).toBe(approveAll);
    });
  });

  // An agent's own `ask` would override the project's `deny`.
  test('keeps the denied command from a subagent', async () => {
    const script = calls(shell('touch free'), shell('mkdir denied'));
    const session = await run('opencode', { agent: 'keeper', approveAll: true, script });
    expect(firstTurn(session).prompt).toContain(INSTRUCTIONS);
    expect([made(session, 'free'), made(session, 'denied')]).toEqual([true, false]);
  });
});
