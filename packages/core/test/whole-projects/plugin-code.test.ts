// biome-ignore-all lint/suspicious/noTemplateCurlyInString: Claude Code fills them in.
import { convert, readAgent } from '@agentfmt/core';
import { describe, expect, it } from 'vitest';
import { edited, fieldsOf, hooksFor, json, part, refusal, said, TOOLS } from './support.ts';

const pluginWith = (command, files = {}) => ({
  '.claude-plugin/plugin.json': json({ name: 'mill-kit' }),
  'skills/grind/SKILL.md': part('grind'),
  'hooks/hooks.json': json(hooksFor('PreToolUse', 'Bash', command)),
  'hooks/check.js': "const { stones } = require('../lib/stones');\nprocess.exit(stones ? 2 : 0);\n",
  'lib/stones.js':
    "exports.stones = require(require('path').join(__dirname, '..', 'config', 'stones.json'));\n",
  'config/stones.json': '["quartz"]\n',
  'config/customers.csv': 'name\n',
  'lib/stones.test.js': '// A test.\n',
  ...files,
});
const COMMAND = 'node "${CLAUDE_PLUGIN_ROOT}/hooks/check.js"';
const plugin = pluginWith(COMMAND);
const SHELVES = { copilot: '.github', opencode: '.opencode', codex: '.codex', gemini: '.gemini' };
const commandIn = (output, from) => readAgent(output, { from }).hooks[0].command;

describe.each(TOOLS)("a plugin's guard in %s", (to) => {
  const root = `${SHELVES[to]}/files/plugins/mill-kit`;
  const inRoot = (output) =>
    Object.keys(output)
      .flatMap((path) => (path.startsWith(root) ? path.slice(root.length + 1) : []))
      .sort();
  const FILES = ['config/stones.json', 'hooks/check.js', 'lib/stones.js', 'package.json'];

  it('is kept with no consent, and with the files that its code reaches', () => {
    const result = convert(plugin, { to, skills: ['*'] });
    expect(inRoot(result.output)).toEqual(FILES);
    expect(commandIn(result.output, to)).toBe(
      `export CLAUDE_PLUGIN_ROOT="\${CLAUDE_PROJECT_DIR}/${root}"; node "\${CLAUDE_PROJECT_DIR}/${root}/hooks/check.js"`,
    );
    expect(said(result, 'breaks')).not.toMatch(/hook|lib|stones/);
  });

  it('is the same from plain data', () => {
    expect(convert(readAgent(plugin), { to }).output).toEqual(convert(plugin, { to }).output);
  });

  it('comes back as the plugin that it was', () => {
    const { output } = convert(plugin, { to });
    expect(convert(output, { from: to, to: 'claude', base: plugin }).changes).toMatchObject({
      written: [],
      removed: [],
    });
  });

  it('goes on to a Claude project, with all those files', () => {
    const { output } = convert(convert(plugin, { to }).output, { from: to, to: 'claude', name: 'mill' });
    expect(inRoot(output)).toEqual(FILES);
    expect(fieldsOf(output, '.claude/settings.json').hooks.PreToolUse[0].hooks[0].command).toContain(
      `${root}/hooks/check.js`,
    );
  });

  it('is reported where it is edited in the project and merged back', () => {
    const output = edited(convert(plugin, { to }).output, 'quartz', 'granite');
    const back = convert(output, { from: to, to: 'claude', base: plugin, dropRestrictions: true });
    expect(said(back, 'breaks')).toContain('PreToolUse');
    expect(back.output['hooks/hooks.json']).toBe(plugin['hooks/hooks.json']);
  });

  it('updates the project, from a later version of the plugin', () => {
    const base = convert(plugin, { to }).output;
    expect(convert(plugin, { to, base }).changes).toMatchObject({ written: [], removed: [] });
    const later = edited(plugin, 'quartz', 'granite');
    expect(refusal(() => convert(later, { to, base }))).toContain('hook');
    expect(convert(later, { to, base, dropRestrictions: true }).changes).toMatchObject({
      written: [`${root}/config/stones.json`],
      removed: [],
    });
  });
});

it.each([
  ['${CLAUDE_PLUGIN_ROOT}/hooks/check.js', '"ROOT"/hooks/check.js'],
  ['node $CLAUDE_PLUGIN_ROOT/hooks/check.js', 'node "ROOT"/hooks/check.js'],
  ["node '${CLAUDE_PLUGIN_ROOT}/hooks/check.js'", `node ''"ROOT"'/hooks/check.js'`],
])('the root in %s stays one word', (command, expected) => {
  const { output } = convert(pluginWith(command), { to: 'opencode' });
  expect(commandIn(output, 'opencode').split('; ')[1]).toBe(
    expected.replace('ROOT', '${CLAUDE_PROJECT_DIR}/.opencode/files/plugins/mill-kit'),
  );
});

it("a hook that reads a skill's text gets a copy of it", () => {
  const files = {
    'hooks/check.js': "require('fs').readFileSync(`${__dirname}/../skills/grind/SKILL.md`);\n",
  };
  const { output } = convert(pluginWith(COMMAND, files), { to: 'opencode' });
  expect(output['.opencode/files/plugins/mill-kit/skills/grind/SKILL.md']).toBe(part('grind'));
});

it.each([
  ['its own storage', pluginWith(`${COMMAND} "\${CLAUDE_PLUGIN_DATA}"`)],
  ['an option', pluginWith(`${COMMAND} "\${user_config.stone}"`)],
  ['a file that it lacks', pluginWith('${CLAUDE_PLUGIN_ROOT}/bin/gone')],
])('a guard that needs %s stays behind, with consent', (_, files) => {
  expect(refusal(() => convert(files, { to: 'opencode' }))).toContain('hook');
  const { output } = convert(files, { to: 'opencode', dropRestrictions: true });
  expect(Object.keys(output).join()).not.toContain('hooks');
});

it("a plugin's server starts from its files in the project", () => {
  const stock = { command: 'node', args: ['${CLAUDE_PLUGIN_ROOT}/server/stock.mjs'], env: { KEY: '${KEY}' } };
  const result = convert(
    {
      '.claude-plugin/plugin.json': json({ name: 'mill-kit' }),
      '.mcp.json': json({ mcpServers: { stock } }),
      'server/stock.mjs': 'console.log(process.env.CLAUDE_PLUGIN_ROOT);\n',
    },
    { to: 'opencode' },
  );
  const root = './.opencode/files/plugins/mill-kit';
  expect(fieldsOf(result.output, 'opencode.json').mcp.stock).toEqual({
    type: 'local',
    command: ['node', `${root}/server/stock.mjs`],
    environment: { KEY: '{env:KEY}', CLAUDE_PLUGIN_ROOT: root },
  });
  expect([result.verdict, `${root.slice(2)}/server/stock.mjs` in result.output]).toEqual(['works', true]);
});
