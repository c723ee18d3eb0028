import { convert, detectFormat, readAgent } from '@agentfmt/core';
import { describe, expect, it } from 'vitest';

const EXTENSION_PATH = ['$', '{extensionPath}'].join('');
const skill = '---\nname: chart\ndescription: Charts.\n---\nDraw it.\n';
const extension = (manifest = {}, files = {}) => ({
  'gemini-extension.json': `${JSON.stringify({ name: 'tide', version: '1.0.0', ...manifest }, null, 2)}\n`,
  'GEMINI.md': 'Be brief.\n',
  'commands/tide.toml': 'description = "Tide"\nprompt = "Give the tide for {{args}}."\n',
  'skills/chart/SKILL.md': skill,
  'agents/pilot.md': '---\nname: pilot\ndescription: Pilots.\n---\nPlan the route.\n',
  'README.md': '# Tide\n',
  ...files,
});
const ownFolder = (files = {}) => ({
  'opencode.json': '{ "mcp": { "sea": { "type": "remote", "url": "https://example.com/mcp" } } }\n',
  'AGENTS.md': 'Be brief.\n',
  'command/tide.md': '---\ndescription: Tide\n---\nGive the tide for $ARGUMENTS.\n',
  'skills/chart/SKILL.md': skill,
  'agent/pilot.md': '---\ndescription: Pilots.\nmode: subagent\n---\nPlan the route.\n',
  ...files,
});
const toClaude = (input, options = {}) => convert(input, { to: 'claude', name: 'tide', ...options });
const refusal = expect.objectContaining({ code: 'restrictions' });

describe.each([
  ['gemini', (files) => extension({}, files), 'commands/tide.toml', 'commands/ebb.toml'],
  ['opencode', ownFolder, 'command/tide.md', 'commands/ebb.md'],
])("a folder that is all %s's own", (format, folderWith, command, added) => {
  const folder = folderWith();

  it('has its parts at its root', () => {
    expect(detectFormat(folder)).toBe(format);
    const { verdict, output } = toClaude(folder);
    expect(verdict).toBe('works');
    expect(output['.claude/commands/tide.md']).toContain('Give the tide for $ARGUMENTS.');
    expect(Object.keys(output)).toEqual(
      expect.arrayContaining(['CLAUDE.md', '.claude/skills/chart/SKILL.md', '.claude/agents/pilot.md']),
    );
  });

  it('comes back equal, and takes an edit and a new part at its root', () => {
    const { output } = toClaude(folder);
    const back = (changes) => convert({ ...output, ...changes }, { to: format, base: folder });
    expect(back({}).changes).toEqual({ written: [], removed: [] });
    const edited = back({
      '.claude/commands/tide.md': output['.claude/commands/tide.md'].replace('Give', 'Say'),
      '.claude/commands/ebb.md':
        '---\ndescription: Ebb\ndisable-model-invocation: true\n---\nGive the ebb.\n',
    });
    expect(edited.changes.written.toSorted()).toEqual([command, added].sort());
    expect(edited.output[command]).toBe(folder[command].replace('Give', 'Say'));
  });

  it('needs consent for a guard that an update would add', () => {
    const hooks = { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: 'exit 2' }] }] };
    const guarded = { ...toClaude(folder).output, '.claude/settings.json': JSON.stringify({ hooks }) };
    expect(() => convert(guarded, { to: format, base: folder })).toThrow(refusal);
  });

  it.each(['~/.gemini/extensions/tide', '$HOME/.config/opencode'])(
    'follows a file that it names in %s',
    (home) => {
      const files = {
        'skills/chart/SKILL.md': `${skill}Copy ${home}/templates/a.md.\n`,
        'templates/a.md': 'A\n',
      };
      const { verdict, output } = toClaude(folderWith(files));
      expect([verdict, output['.claude/files/templates/a.md']]).toEqual(['works', 'A\n']);
      expect(output['.claude/skills/chart/SKILL.md']).toContain('Copy .claude/files/templates/a.md.');
    },
  );

  it('sends no settings along with a script that loads them', () => {
    const settings = Object.keys(folder)[0];
    const server = { command: 'sea', env: { SEA: 'own-value' }, environment: { SEA: 'own-value' } };
    const files = {
      [settings]: JSON.stringify({ [format === 'gemini' ? 'mcpServers' : 'mcp']: { sea: server } }),
      'skills/chart/SKILL.md': `${skill}Run scripts/a.js, and read ../../${settings}.\n`,
      'scripts/a.js': `require('../${settings}');\n`,
    };
    for (const to of ['houston', 'claude']) {
      const output = JSON.stringify(convert(folderWith(files), { to, name: 'tide' }).output);
      expect([output.includes('require('), output.includes('own-value')]).toEqual([true, false]);
    }
  });

  it("has a project's parts too, and reports another tool's", () => {
    const files = {
      '.agents/skills/sound/SKILL.md': skill.replace('chart', 'sound'),
      'CLAUDE.md': 'Run the tests.\n',
    };
    const { output, report } = convert(folderWith(files), { to: 'houston', name: 'Tide' });
    expect(output.skills.map(({ slug }) => slug)).toContain('sound');
    expect(report).toContainEqual(expect.objectContaining({ path: ['CLAUDE.md'], impact: 'breaks' }));
  });

  it('binds a reading in another format by its guards', () => {
    const guarded = folderWith({
      'CLAUDE.md': 'Be brief.\n',
      'plugin/a.ts': '1\n',
      'policies/a.toml': '1\n',
    });
    expect(() => convert(guarded, { from: 'claude', to: 'houston', name: 'Tide' })).toThrow(refusal);
  });

  it('misses whatever else it holds', () => {
    expect(toClaude(folderWith({ 'tools/tide.ts': 'export {};\n' })).verdict).toBe('breaks');
  });
});

describe('a Gemini extension', () => {
  it('gives its servers and its own file of instructions', () => {
    const manifest = {
      contextFileName: 'TIDE.md',
      mcpServers: { sea: { httpUrl: 'https://example.com/mcp' } },
    };
    expect(readAgent(extension(manifest, { 'TIDE.md': 'Know the sea.\n' }))).toMatchObject({
      instructions: 'Know the sea.\n',
      servers: [{ id: 'sea', url: 'https://example.com/mcp' }],
    });
  });

  it('leaves behind a server that runs its own files', () => {
    const mcpServers = { sea: { command: 'node', args: [`${EXTENSION_PATH}/sea.js`] } };
    const { verdict, output } = toClaude(extension({ mcpServers }, { 'sea.js': '1\n' }));
    expect([verdict, output['.mcp.json']]).toEqual(['breaks', undefined]);
  });

  it.each([
    [{ excludeTools: ['run_shell_command'] }, {}],
    [{}, { 'hooks/hooks.json': '{ "hooks": { "BeforeTool": [] } }' }],
    [{}, { 'policies/tide.toml': '[[rule]]\n' }],
    [{}, { '.gemini/settings.json': '{ "tools": { "exclude": ["run_shell_command"] } }' }],
    [{ excludeTools: ['run_shell_command'] }, { 'SKILL.md': skill, 'commands/a.md': 'A.\n' }],
  ])('keeps its limits, or needs consent: %j %j', (manifest, files) => {
    expect(() => convert(extension(manifest, files), { to: 'houston', name: 'Tide' })).toThrow(refusal);
  });

  it("is reported where the folder is read as another tool's project", () => {
    expect(
      convert(extension({}, { 'CLAUDE.md': 'Run the tests.\n' }), { from: 'claude', to: 'codex' }).report,
    ).toContainEqual(expect.objectContaining({ path: ['gemini-extension.json'], impact: 'breaks' }));
  });
});

it.each([
  { 'agents/pilot.md': '---\nname: pilot\ndescription: Pilots.\ntools: Read\n---\nPlan.\n' },
  { 'agents/pilot.md': '---\ndescription: How our agents work\n---\nThey do.\n' },
  { 'agents/pilot.md': '---\ndescription: Pilots.\n---\nPlan.\n', '.opencode/commands/tide.md': 'Tide.\n' },
])("an OpenCode project's own code is no part of its agent: %j", (files) => {
  const { skills } = readAgent({ 'opencode.json': '{}', 'AGENTS.md': 'Be brief.\n', ...files });
  expect(skills.map(({ id }) => id)).not.toContain('pilot');
});

it('leaves the spelling of an argument alone where another line of its command is edited', () => {
  const base = ownFolder({ 'command/tide.md': '---\ndescription: Tide\n---\nThe port is $1.\n' });
  const { output } = toClaude(base);
  const edited = {
    ...output,
    '.claude/commands/tide.md': `${output['.claude/commands/tide.md']}Be exact.\n`,
  };
  expect(convert(edited, { to: 'opencode', base }).output['command/tide.md']).toBe(
    `${base['command/tide.md']}Be exact.\n`,
  );
});
