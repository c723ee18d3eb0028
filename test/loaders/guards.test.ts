// Hooks that were made for Claude Code run in each other tool through an adapter. Claude Code itself is the control.
import { convert } from '@agentfmt/core';
import { describe, expect, test } from 'vitest';
import { INSTRUCTIONS, STOCK_SERVER } from './support/files.ts';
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

describe.for(['claude', ...TARGETS] as const)('a hook on prompts in %s', (to) => {
  const command = `case $(cat) in *secret*) echo 'Not that.' >&2; exit 2 ;; *private*) echo '{"decision": "block"}' ;; *) echo 'Mind the rocks.' ;; esac`;
  const hooks = settings({ hooks: { UserPromptSubmit: [{ hooks: [{ type: 'command', command }] }] } });
  const project = { 'CLAUDE.md': HOUSE_RULE, ...hooks };
  const run = (message: string) =>
    TOOLS[to].run(
      to === 'claude' ? project : convert(project, { from: 'claude', to, dropRestrictions: true }).output,
      { message },
    );

  test.for(['secret', 'private'])('keeps a %s prompt from the model, or needs consent', async (word) => {
    const { turns } = await run(`It is ${word}.`);
    expect(turns.length > 0).toBe(to !== 'claude' && needsConsent(to, hooks));
  });

  test('lets another through, with what it has to say', async () => {
    const { prompt } = firstTurn(await run('It is calm.'));
    for (const text of ['It is calm.', 'Mind the rocks.']) expect(prompt).toContain(text);
  });
});

test.for(TARGETS)("a plugin's guard and server run from its files in %s", async (to) => {
  const inPlugin = (path: string) => `\${CLAUDE_PLUGIN_ROOT}/${path}`;
  const guard = {
    matcher: 'Bash',
    hooks: [{ type: 'command', command: `node ${inPlugin('hooks/guard.js')}` }],
  };
  const stock = {
    command: 'node',
    args: [inPlugin('server/stock.mjs')],
    env: { STOCK_KEY: `\${STOCK_KEY}` },
  };
  const plugin = {
    '.claude-plugin/plugin.json': '{ "name": "lighthouse" }',
    'hooks/hooks.json': JSON.stringify({ hooks: { PreToolUse: [guard] } }),
    'hooks/guard.js': `const { word } = require(require('path').join(process.env.CLAUDE_PLUGIN_ROOT, 'lib', 'words'));
      process.exit(require('fs').readFileSync(0, 'utf8').includes(word) ? 2 : 0);`,
    'lib/words.js': "exports.word = 'guarded';",
    '.mcp.json': JSON.stringify({ mcpServers: { stock } }),
    'server/stock.mjs': STOCK_SERVER,
  };
  const { shell, stockKey, run } = TOOLS[to];
  const session = await run(
    { 'package.json': '{ "type": "module" }', ...convert(plugin, { to }).output },
    {
      name: 'north light',
      approveAll: true,
      env: { STOCK_KEY: 'brass' },
      script: calls(shell('touch guarded'), shell('touch free'), stockKey),
    },
  );
  expect(made(session, 'guarded', 'free')).toEqual(['free']);
  expect(lastPrompt(session)).toContain('The key is <brass>.');
});

describe('a denied command behind another word', () => {
  const project = {
    'CLAUDE.md': HOUSE_RULE,
    ...settings({ permissions: { allow: ['Bash(env *)'], deny: ['Bash(touch *)'] } }),
  };

  test('runs in Claude Code once approved, if a shell of its own hides it', async () => {
    const { run, shell } = TOOLS.claude;
    const script = calls(shell('env touch wrapped'), shell("sh -c 'touch hidden'"));
    expect(made(await run(project, { approveAll: true, script }), 'wrapped', 'hidden')).toEqual(['hidden']);
  });

  test('does not run unasked in OpenCode, though that word is approved', async () => {
    const { run, shell } = TOOLS.opencode;
    const script = calls(shell('env mkdir free'), shell('env touch wrapped'));
    const session = await run(convert(project, { to: 'opencode' }).output, { script });
    expect(made(session, 'wrapped', 'free')).toEqual(['free']);
  });
});
