import { convert, detectFormat, findAgents, readAgent, validate } from '@agentfmt/core';
import fc from 'fast-check';
import { parse } from 'smol-toml';
import { describe, expect, test } from 'vitest';
import { agentFile, codexFile, converted, headerOf, refusals, skillFile } from './support.ts';

describe('detection', () => {
  test.for([
    ['.github/agents/keeper.md', agentFile(), 'copilot-agent'],
    ['C:\\work\\.github\\agents\\keeper.md', agentFile(), 'copilot-agent'],
    ['keeper.agent.md', agentFile('mode: subagent'), 'copilot-agent'],
    ['keeper.md', agentFile('target: vscode'), 'copilot-agent'],
    ['.opencode/agent/sea/keeper.md', 'No frontmatter.', 'opencode-agent'],
    ['keeper.md', agentFile('permission:', '  edit: deny'), 'opencode-agent'],
    [
      'keeper.md',
      `\uFEFF${agentFile('tools:', '  write: false').replaceAll('\n', '\r\n')}`,
      'opencode-agent',
    ],
    ['keeper.md', agentFile('tools:', '  # Never this one.', '  write: false'), 'opencode-agent'],
    ['keeper.toml', codexFile(), 'codex-agent'],
    ['', codexFile(), 'codex-agent'],
    ['keeper.md', agentFile('tools: Read, Write'), 'claude-subagent'],
    ['.claude/agents/keeper.agent.md', agentFile('tools: [read]'), 'claude-subagent'],
  ])('%s %j is %s', ([path, text, format]) => {
    expect(detectFormat(text, { path })).toBe(format);
  });

  test('asks where two formats would read the tools differently', () => {
    expect(refusals(agentFile('tools: [read, edit]'), { to: 'houston' })).toEqual(['ambiguous-format']);
  });

  test.for([
    [{ 'AGENTS.md': 'x' }, 'agents-md'],
    [{ '.agents/skills/horn/SKILL.md': 'x' }, 'agents-md'],
    [{ '.github/copilot-instructions.md': 'x' }, 'copilot'],
    [{ 'AGENTS.md': 'x', 'CLAUDE.md': 'x' }, 'claude'],
    [{ 'AGENTS.md': 'x', '.claude/agents/keeper.md': agentFile() }, 'claude'],
    [{ 'AGENTS.md': 'x', 'SKILL.md': 'x' }, 'claude'],
  ])('the folder %j is %s', ([files, format]) => {
    expect(detectFormat(files)).toBe(format);
  });

  test('a project stands for the agents of every tool', () => {
    const files = {
      '.github/agents/a.agent.md': agentFile(),
      '.opencode/agents/b.md': agentFile(),
      '.codex/agents/c.toml': codexFile(),
      'docs/d.md': agentFile(),
    };
    const formats = findAgents(files).map(({ input, path }) => detectFormat(input, { path }));
    expect(formats.sort()).toEqual(['codex-agent', 'copilot-agent', 'opencode-agent']);
  });
});

describe('opencode.json', () => {
  const settings = {
    permission: { bash: 'deny', webfetch: 'deny' },
    agent: {
      keeper: { tools: { write: false } },
      pilot: { prompt: '{file:./pilot.txt}', permission: { webfetch: 'allow' } },
    },
  };
  const read = (members) =>
    members.map(({ input, name, path }) => {
      const agent = readAgent(input, { name, path });
      return [agent.name, agent.instructions ?? '', agent.restrictions[0]?.tools];
    });

  test("stands for its agents, each under the project's rules", () => {
    const text = `// Comments are allowed.\n${JSON.stringify(settings)}`;
    for (const [input, name] of [
      [settings],
      [JSON.stringify(settings)],
      [text, 'opencode.jsonc'],
      [text, 'opencode.json'],
    ])
      expect(read(findAgents(input, { name }))).toEqual([
        ['keeper', '', ['edit', 'bash', 'webfetch']],
        ['pilot', '{file:./pilot.txt}', ['bash']],
      ]);
  });

  test("in a folder, restricts the agents' own files, and its prompts are read", () => {
    const files = {
      'opencode.json': JSON.stringify(settings),
      'pilot.txt': 'Steer.',
      '.opencode/agents/keeper.md': agentFile(),
    };
    expect(read(findAgents(files))).toEqual([
      ['keeper', 'Trim the wick.\n', ['edit', 'bash', 'webfetch']],
      ['pilot', 'Steer.', ['bash']],
    ]);
  });

  test.for(['.env', '../keys.txt'])('never puts %s into a prompt', (file) => {
    const files = {
      'opencode.json': JSON.stringify({ agent: { pilot: { prompt: `{file:${file}}` } } }),
      '.env': 'LAMP=oil',
    };
    expect(converted(files, undefined, 'copilot-agent').breaks).toContain(`{file:${file}}`);
  });
});

test('a Codex project names its agents, and its limits hold for them', () => {
  const files = {
    '.codex/config.toml':
      'sandbox_mode = "read-only"\n[agents.pilot]\ndescription = "Steers."\nconfig_file = "agents/a.toml"',
    '.codex/agents/a.toml': 'sandbox_mode = "workspace-write"\ndeveloper_instructions = "Steer."',
  };
  expect(readAgent(files)).toMatchObject({
    name: 'pilot',
    description: 'Steers.',
    restrictions: [{ kind: 'read-only' }],
  });
});

describe('what is written', () => {
  test.for([
    ['sonnet', []],
    ['gpt-5.5', ['copilot-agent', 'codex-agent']],
    ['claude-sonnet-4.5', ['copilot-agent']],
    ['anthropic/claude-sonnet-4-5', ['opencode-agent']],
  ])('the model %s goes to %j', ([model, targets]) => {
    const source = {
      format: 'cogitae-agent',
      version: 1,
      name: 'a',
      prompt: 'b',
      trigger: { source: 'clipboard' },
      model,
    };
    const all = [
      'copilot-agent',
      'opencode-agent',
      'codex-agent',
      ...(model === 'sonnet' ? [] : ['claude-subagent']),
    ];
    expect(all.filter((to) => convert(source, { to }).output.includes(model))).toEqual(targets);
  });

  test('OpenCode gets neither a colour by name nor a key that it does not know', () => {
    const { output } = convert(agentFile('color: red', 'effort: high'), { to: 'opencode-agent' });
    expect(headerOf(output)).toEqual({ name: 'keeper', description: 'Keeps the light.' });
  });

  test('any instructions survive TOML', () => {
    const pieces = fc.constantFrom(
      '"',
      '"""',
      "'''",
      '\\',
      '\\n',
      '\n',
      '\t',
      '\u007f',
      '\u0001',
      'é',
      '#',
      '\nname = "x"',
      '\n[a]',
    );
    const property = fc.property(
      fc.array(pieces, { maxLength: 8 }),
      fc.constantFrom('"""', "'''"),
      (parts, quotes) => {
        const text = `x${parts.join('')}`;
        const source = {
          format: 'cogitae-agent',
          version: 1,
          name: 'a',
          prompt: text,
          trigger: { source: 'clipboard' },
        };
        const base = `# Mine.\nname = "a"\ndeveloper_instructions = ${quotes}\nold\n${quotes}\n`;
        expect(parse(convert(source, { to: 'codex-agent' }).output).developer_instructions).toBe(text);
        const { output } = convert(source, { to: 'codex-agent', base });
        expect(output).toContain('# Mine.');
        expect(parse(output).developer_instructions).toBe(text);
      },
    );
    fc.assert(property, { seed: 7, numRuns: 200 });
  });

  test('an edit changes one line of a TOML file', () => {
    const base =
      '# Mine.\r\nname = \'keeper\' # Short.\r\ndeveloper_instructions = """\r\nSay "hi".\r\nTrim it.\r\n"""\r\n\r\n[mcp_servers.tides]\r\nname = "x"\r\n';
    const there = convert(base, { to: 'houston' }).output;
    const edited = { ...there, instructions: there.instructions.replace('Trim', 'Light') };
    expect(convert(edited, { to: 'codex-agent', base }).output).toBe(base.replace('Trim', 'Light'));
  });

  test('broken TOML is refused with its place', () => {
    expect(validate(codexFile('model = gpt')).findings).toMatchObject([{ code: 'syntax', line: 4 }]);
  });
});

describe('agents-md', () => {
  const horn = (...lines) => ({
    '.agents/skills/horn/SKILL.md': skillFile('name: horn', 'description: Warns.', ...lines),
  });

  test("reads comments, imports and every app's skills", () => {
    const files = {
      'AGENTS.md': '<!-- Shown. -->\n\n@tides.md\n',
      'tides.md': 'High at six.',
      ...horn(),
      '.github/skills/bell/SKILL.md': skillFile('name: bell'),
    };
    const { instructions, skills } = readAgent(files, { from: 'agents-md' });
    expect(instructions).toBe('<!-- Shown. -->\n\nHigh at six.\n');
    expect(skills.map(({ id }) => id)).toEqual(['horn', 'bell']);
  });

  test('writes skills that every app loads', () => {
    const files = {
      'CLAUDE.md': 'x',
      '.claude/skills/horn/SKILL.md': skillFile('name: Fog Horn', `description: ${'Warns. '.repeat(200)}`),
    };
    const { output, report } = convert(files, { to: 'agents-md' });
    expect(validate(output)).toEqual({ format: 'agents-md', findings: [] });
    expect(report).toContainEqual(
      expect.objectContaining({ impact: 'loses', message: expect.stringContaining('cut') }),
    );
  });

  test('a manual-only skill counts when read, and cannot be written', () => {
    const files = horn('disable-model-invocation: true');
    const refused = ['restrictions .agents/skills/horn/SKILL.md.disable-model-invocation'];
    expect(refusals(files, { to: 'claude', name: 'a' })).toEqual([]);
    expect(refusals(files, { to: 'copilot-agent', name: 'a' })).toEqual(refused);
    expect(refusals({ ...files, 'CLAUDE.md': 'x' }, { to: 'agents-md' })).toEqual(refused);
  });

  test('approved tools need consent only where they lay idle', () => {
    const files = horn('allowed-tools: Bash');
    expect(refusals(files, { to: 'claude', name: 'a' })).toEqual([]);
    const stored = convert(files, { to: 'houston', name: 'a' }).output;
    expect(refusals(stored, { to: 'agents-md' })).toEqual([expect.stringContaining('restrictions')]);
  });

  test.for([
    ['opencode.json', '{ "permission": { "bash": "deny" } }', 'restrictions opencode.json.permission'],
    ['opencode.json', '{ "permission": ', 'syntax opencode.json'],
    ['.codex/config.toml', 'sandbox_mode = "read-only"', 'restrictions .codex/config.toml.sandbox_mode'],
    ['.github/hooks/guard.json', '{}', 'restrictions .github/hooks'],
  ])('%s %j is never dropped silently', ([path, text, refusal]) => {
    expect(refusals({ ...horn(), [path]: text }, { from: 'agents-md', to: 'houston', name: 'a' })).toEqual([
      refusal,
    ]);
  });
});

test.for([
  ['copilot-agent', agentFile('disallowedTools: Bash'), 'warning ignored-restriction'],
  ['copilot-agent', agentFile('permissionMode: plan'), 'warning ignored-restriction'],
  ['copilot-agent', agentFile('tools: [db/execute]'), 'warning wider-tool'],
  ['copilot-agent', agentFile('tools: [mcp__db__query]'), 'warning unknown-tool'],
  ['copilot-agent', agentFile('tools:'), 'error wrong-type'],
  ['copilot-agent', agentFile() + 'x'.repeat(30_000), 'warning too-long'],
  ['opencode-agent', agentFile('color: red'), 'error wrong-value'],
  ['opencode-agent', agentFile('tools: Read'), 'error wrong-value'],
  ['opencode-agent', agentFile('model: sonnet'), 'warning wrong-value'],
  ['opencode-agent', agentFile('owner: harbour'), 'warning unknown-key'],
  ['opencode-agent', agentFile('permission: { read: allow, "*": deny }'), 'warning overridden-rule'],
  [
    'opencode-agent',
    agentFile('permission: { bash: { "rm *": deny, "*": ask } }'),
    'warning overridden-rule',
  ],
  ['opencode-agent', agentFile('permission: { bash: allow }'), 'warning overrides-project'],
  ['opencode-agent', agentFile('permission: { write: deny }'), 'warning ignored-restriction'],
  ['opencode-agent', agentFile('tools: { grep: true }'), 'warning ignored-restriction'],
  ['codex-agent', codexFile('sandbox_mode = "read-only"'), 'warning ignored-restriction'],
  ['codex-agent', codexFile('color = "red"'), 'warning unknown-key'],
  ['codex-agent', codexFile('tools = ["Read"]'), 'error wrong-type'],
  ['agents-md', { 'AGENTS.md': 'é'.repeat(17_000) }, 'warning too-long'],
  ['agents-md', { '.agents/skills/horn/SKILL.md': skillFile('name: horn') }, 'warning missing-description'],
])('lint of %s, case %#', ([from, input, finding]) => {
  expect(validate(input, { from }).findings.map(({ severity, code }) => `${severity} ${code}`)).toEqual([
    finding,
  ]);
});
