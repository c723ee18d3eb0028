// One folder holds a Claude Code project and what is written beside it for all four other tools. Each tool is run there.
import { convert } from '@agentfmt/core';
import { describe, expect, test } from 'vitest';
import { calls } from './support/model.ts';
import {
  GUARD,
  guardOf,
  HOUSE_RULE,
  hookCalls,
  NESTED_RULE,
  needsConsent,
  offeredIn,
  PROJECT,
  SCOPED_RULE,
  settings,
  timesIn,
  WORK,
} from './support/project.ts';
import { type Files, firstTurn, lastPrompt, made, shared } from './support/session.ts';
import { TARGETS, TOOLS } from './support/tools.ts';

const IMPORTED = 'High water comes twice a day.';
const STANDING_RULE = 'Keep the stairs dry.';

const SOURCE: Files = {
  ...WORK,
  ...PROJECT,
  'CLAUDE.md': `# Lighthouse\n\n${HOUSE_RULE}\n\n@docs/tides.md\n`,
  'docs/tides.md': `${IMPORTED}\n`,
  '.claude/rules/stairs.md': `${STANDING_RULE}\n`,
};

const folder = (): Files =>
  Object.assign(
    { ...SOURCE },
    ...TARGETS.map(
      (to) => convert(SOURCE, { from: 'claude', to, beside: true, dropRestrictions: true }).output,
    ),
  );

describe.for(['claude', ...TARGETS] as const)('%s, in a folder for every tool,', (tool) => {
  const { run, read, shell, stockKey } = TOOLS[tool];
  const session = shared(() =>
    run(folder(), {
      approveAll: true,
      env: { STOCK_KEY: 'brass' },
      script: calls(
        read('logbook/may/first.md'),
        read('lantern/lens.txt'),
        stockKey,
        ...['guarded', 'by-block', 'free'].map((file) => shell(`touch ${file}`)),
      ),
    }),
  );

  test.for(Object.entries({ HOUSE_RULE, IMPORTED, STANDING_RULE, SCOPED_RULE, NESTED_RULE }))(
    'gives the model %s once',
    async ([, text]) => expect(timesIn(lastPrompt(await session()), text)).toBe(1),
  );

  test('lists a skill once, and the manual one not at all', async () => {
    const offered = offeredIn(firstTurn(await session()));
    // Codex lists a skill by its file, with no description.
    expect(timesIn(offered, tool === 'codex' ? 'trim-wick/SKILL.md' : 'Trims the wick.')).toBe(1);
    expect(offered).not.toContain('sound-horn');
  });

  test('calls the server', async () => {
    expect(lastPrompt(await session())).toContain('The key is <brass>.');
  });

  test('runs a hook once, and obeys it', async () => {
    const commands = hookCalls(await session()).map(({ input }) => input.tool_input.command);
    expect(commands.filter((command) => command === 'touch free')).toHaveLength(1);
    expect(made(await session(), 'guarded', 'free')).toEqual(['free']);
  });

  // Copilot runs the source's own hooks, with no adapter.
  test('obeys `decision: block`, or the conversion needs consent', async () => {
    const guard = { ...GUARD, ...settings({ hooks: { PreToolUse: [guardOf('Bash')] } }) };
    if (tool === 'copilot' && needsConsent(tool, guard, { beside: true })) return;
    expect(made(await session(), 'by-block')).toEqual([]);
  });
});
