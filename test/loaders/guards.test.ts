// Hooks that were made for Claude Code run in each other tool through an adapter. Claude Code itself is the control.
import { convert } from '@agentfmt/core';
import { describe, expect, test } from 'vitest';
import { INSTRUCTIONS } from './support/files.ts';
import { calls } from './support/model.ts';
import type { Options } from './support/programs.ts';
import {
  GUARD,
  guardOf,
  HOUSE_RULE,
  hookCalls,
  needsConsent,
  PLAIN,
  SUBAGENT,
  settings,
  WORK,
} from './support/project.ts';
import { firstTurn, lastPrompt, made, shared } from './support/session.ts';
import { TARGETS, TOOLS } from './support/tools.ts';

const BLOCKS = {
  'status 2 and a reason': 'guarded',
  'status 2 and no output': 'by-silence',
  'permissionDecision deny': 'by-deny',
  'permissionDecision ask': 'by-ask',
  'decision block': 'by-block',
};
const NEWS = 'The tide is "high" \\ rising.';
/** Its variable is the shell's own, which no tool may fill in beforehand. */
const ANNOUNCE = `title=News; printf '%s\\n' "\${title:-Nothing}:" '${NEWS}'`;
const STOCK_KEY = 'mcp__stock__key';

/** Of the other tools, only OpenCode keeps a guard of searches. */
const OPENCODE_CALLS = [
  { as: 'Grep', name: 'grep', input: { pattern: 'guarded', path: 'logbook' } },
  { as: 'Glob', name: 'glob', input: { pattern: 'guarded*' } },
];

describe.for(['claude', ...TARGETS] as const)('a hook in %s, in a folder with a space', (to) => {
  const { shell, read, write, edit, stockKey } = TOOLS[to];

  /** A guard of this tool counts as kept, so it must get what it would in Claude Code. */
  const isKept = (tool: string) =>
    to === 'claude' ||
    !needsConsent(to, { ...GUARD, ...settings({ hooks: { PreToolUse: [guardOf(tool)] } }) });

  // Claude Code refuses to edit a file that it has not read, before any hook runs.
  const fileCalls = Object.entries({
    Read: read('guarded-read.txt'),
    Write: write?.('guarded-write.txt'),
    Edit: edit?.('guarded-edit.txt', 'Old.'),
  }).filter(([tool]) => isKept(tool) && !(to === 'claude' && tool === 'Edit'));

  const searches = to === 'opencode' ? OPENCODE_CALLS : [];

  function run(options: Options) {
    const project = {
      'CLAUDE.md': HOUSE_RULE,
      '.mcp.json': PLAIN['.mcp.json'] ?? '',
      ...SUBAGENT,
      ...GUARD,
      ...settings({
        hooks: {
          PreToolUse: ['Bash', 'Read|Write|Edit', 'Grep|Glob', STOCK_KEY].map(guardOf),
          SessionStart: [{ hooks: [{ type: 'command', command: ANNOUNCE }] }],
        },
      }),
    };
    const files =
      to === 'claude' ? project : convert(project, { from: 'claude', to, dropRestrictions: true }).output;
    return TOOLS[to].run(
      { ...WORK, 'guarded-read.txt': 'Paraffin.', 'guarded-edit.txt': 'Old.', ...files },
      { name: 'north light', approveAll: true, ...options },
    );
  }

  const main = shared(() =>
    run({
      script: calls(
        ...[...Object.values(BLOCKS), 'by-failure', 'free'].map((file) => shell(`touch ${file}`)),
        ...fileCalls.flatMap(([, call]) => call ?? []),
        ...searches,
        stockKey,
      ),
    }),
  );

  test('guards commands with no consent', () => expect(isKept('Bash')).toBe(true));

  test.for(Object.entries(BLOCKS))('blocks by %s', async ([, file]) => {
    expect(made(await main(), file, 'free')).toEqual(['free']);
  });

  test('tells the model why', async () => {
    for (const reason of ['Not in a storm.', 'Not in fog.'])
      expect(lastPrompt(await main())).toContain(reason);
  });

  test('does not block by status 1', async () => {
    expect(made(await main(), 'by-failure')).toEqual(['by-failure']);
  });

  test("is given the command and the project's folder", async () => {
    const session = await main();
    expect(hookCalls(session).filter(({ input }) => input.tool_input.command === 'touch free')).toMatchObject(
      [{ root: session.path('.'), input: { hook_event_name: 'PreToolUse', tool_name: 'Bash' } }],
    );
  });

  test.for(fileCalls)('is given the whole path of a file, and blocks %s', async ([tool]) => {
    const session = await main();
    const given = hookCalls(session).filter(({ input }) => input.tool_name === tool);
    expect(given.map(({ input }) => input.tool_input.file_path)).toEqual([
      session.path(`guarded-${tool.toLowerCase()}.txt`),
    ]);
    expect(lastPrompt(session)).not.toContain('Paraffin.');
    expect(made(session, 'guarded-write.txt')).toEqual([]);
    expect(session.left['guarded-edit.txt']).toBe('Old.');
  });

  test.for(searches)('is given the arguments of $as', async ({ as, input }) => {
    expect(isKept(as)).toBe(true);
    const given = hookCalls(await main()).find((call) => call.input.tool_name === as);
    expect(given?.input.tool_input).toEqual(input);
  });

  if (isKept(STOCK_KEY))
    test("is given the name of a server's tool", async () => {
      expect(hookCalls(await main()).map(({ input }) => input.tool_name)).toContain(STOCK_KEY);
    });

  // OpenCode has no such event.
  if (to !== 'opencode')
    test('gives the model the plain text that it prints when a session starts', async () => {
      expect(firstTurn(await main()).prompt).toContain(`News:\n${NEWS}`);
    });

  if (to !== 'claude')
    test("stops a subagent's command", async () => {
      const session = await run({
        agent: 'keeper',
        script: calls(shell('touch guarded'), shell('touch free')),
      });
      expect(firstTurn(session).prompt).toContain(INSTRUCTIONS);
      expect(made(session, 'guarded', 'free')).toEqual(['free']);
    });
});
