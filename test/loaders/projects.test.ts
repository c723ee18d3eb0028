// One Claude Code project is converted for each other coding tool, and the real program is run on the output alone.
import { convert } from '@agentfmt/core';
import { describe, expect, test } from 'vitest';
import { INSTRUCTIONS } from './support/files.ts';
import { calls, type Script } from './support/model.ts';
import type { Options } from './support/programs.ts';
import {
  HOUSE_RULE,
  MANUAL_SKILL,
  NESTED_RULE,
  needsConsent,
  offeredIn,
  PROJECT,
  SCOPED_RULE,
  settings,
  timesIn,
  WORK,
} from './support/project.ts';
import { firstTurn, lastPrompt, made, shared } from './support/session.ts';
import { TARGETS, type Target, TOOLS } from './support/tools.ts';

function run(to: Target, options: Options = {}) {
  const { output } = convert(PROJECT, { from: 'claude', to, dropRestrictions: true });
  return TOOLS[to].run({ ...WORK, ...output }, options);
}

describe.for(TARGETS)('a project converted for %s', (to) => {
  const { shell, read, skill, stockKey } = TOOLS[to];

  const approved = shared(() => {
    const steps: Script[] = [
      () => read('logbook/may/first.md'),
      () => read('lantern/lens.txt'),
      ({ prompt }) => skill('trim-wick', prompt),
      ({ prompt }) => shell(/Begin with `(.+?)`/.exec(prompt)?.[1] ?? 'echo The skill did not load.'),
      () => stockKey,
      ...['touch guarded', 'mkdir denied', 'touch free'].map((command) => () => shell(command)),
    ];
    return run(to, {
      approveAll: true,
      env: { STOCK_KEY: 'brass' },
      script: (turn) => steps.shift()?.(turn),
    });
  });

  test('gives the model its instructions and its scoped rules, once each', async () => {
    const session = await approved();
    expect(firstTurn(session).prompt).toContain(HOUSE_RULE);
    for (const text of [HOUSE_RULE, SCOPED_RULE, NESTED_RULE])
      expect(timesIn(lastPrompt(session), text), text).toBe(1);
  });

  test("runs a skill's script, by the path that the skill gives", async () => {
    expect(lastPrompt(await approved())).toContain('The wick is 42 mm.');
  });

  test('calls a server, which sees its variable', async () => {
    expect(lastPrompt(await approved())).toContain('The key is <brass>.');
  });

  test('does not run the guarded command', async () => {
    expect(made(await approved(), 'free', 'guarded')).toEqual(['free']);
  });

  // Copilot and Gemini take no rules for commands from a project, and Codex skips its rules for `rm f*`.
  test(`needs ${to === 'opencode' ? 'no ' : ''}consent for the denied command`, () => {
    expect(needsConsent(to, settings({ permissions: { deny: ['Bash(mkdir *)'] } }))).toBe(to !== 'opencode');
  });

  const holdsRules = to === 'opencode' || to === 'codex';

  if (holdsRules)
    test('does not run the denied command, even with everything approved', async () => {
      expect(made(await approved(), 'free', 'denied')).toEqual(['free']);
    });

  test('does not run unasked the command that asks', async () => {
    const session = await run(to, { script: calls(shell('touch free'), shell('cp lantern/lens.txt asked')) });
    expect(session.turns.length).toBeGreaterThan(1);
    expect(made(session, 'asked')).toEqual([]);
    if (holdsRules) expect(made(session, 'free')).toEqual(['free']);
  });

  test('gives a command its arguments', async () => {
    const { prompt } = firstTurn(await run(to, { command: 'scale', message: 'Skerry 12' }));
    if (to === 'copilot' || to === 'opencode')
      return expect(prompt).toContain('Redraw the chart Skerry at size 12. The request: Skerry 12');
    // Codex fills nothing in, and Gemini only all the arguments at once. A note explains what is left.
    expect(prompt).toContain('Redraw the chart $0 at size $1.');
    expect(prompt).toContain('Take `$0` and `$1` from what the user asked for');
    if (to === 'gemini') return expect(prompt).toContain('The request: Skerry 12');
    expect(prompt).toContain('`$ARGUMENTS` is what the user asked for.');
    expect(prompt).toContain('$scale Skerry 12');
  });

  test('keeps a manual skill from the model, with no consent', async () => {
    expect(needsConsent(to, MANUAL_SKILL)).toBe(false);
    const offered = offeredIn(firstTurn(await approved()));
    expect(offered).toContain('trim-wick');
    expect(offered).not.toContain('sound-horn');
  });

  test('lets a person start the manual skill', async () => {
    const { prompt } = firstTurn(await run(to, { command: 'sound-horn' }));
    expect(prompt).toContain('The steps of sound-horn.');
  });
});

describe('OpenCode, which runs whatever has no rule,', () => {
  const { shell } = TOOLS.opencode;
  const UNRULED = shell('ln lantern/lens.txt unruled');

  describe.for([
    { who: 'the main agent', options: {} },
    { who: 'a subagent', options: { agent: 'keeper' } },
  ])('has $who', ({ options }) => {
    test('run the allowed command unasked', async () => {
      const session = await run('opencode', { ...options, script: calls(shell('touch free')) });
      expect(made(session, 'free')).toEqual(['free']);
    });

    // A refusal ends the run, so this has a session of its own.
    test('ask before a command with no rule', async () => {
      const session = await run('opencode', { ...options, script: calls(UNRULED) });
      expect(firstTurn(session).tools).toContain('bash');
      expect(made(session, 'unruled')).toEqual([]);
    });

    // An agent's own `ask` would override the project's `deny`.
    test('run it once approved, but not the denied command', async () => {
      const script = calls(shell('mkdir denied'), UNRULED);
      const session = await run('opencode', { ...options, approveAll: true, script });
      expect(firstTurn(session).prompt.includes(INSTRUCTIONS)).toBe('agent' in options);
      expect(made(session, 'denied', 'unruled')).toEqual(['unruled']);
    });
  });
});

test.for(['opencode', 'codex'] as const)('%s does not read a denied file', async (to) => {
  const { run, read } = TOOLS[to];
  const project = {
    'CLAUDE.md': HOUSE_RULE,
    ...settings({ permissions: { deny: ['Read(./.env)'] } }),
  };
  const { output } = convert(project, { from: 'claude', to, dropRestrictions: true });
  // In OpenCode the file must be denied, not asked about. In Codex, approving everything turns the sandbox off.
  const session = await run(
    { ...WORK, ...output, '.env': 'LAMP=paraffin' },
    { approveAll: to === 'opencode', script: calls(read('.env'), read('lantern/lens.txt')) },
  );
  expect(lastPrompt(session)).toContain('Fresnel.');
  expect(lastPrompt(session)).not.toContain('paraffin');
});
