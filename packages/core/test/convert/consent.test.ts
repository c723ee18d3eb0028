import {
  allows,
  convert,
  createConverter,
  defineAgent,
  defineFormat,
  readAgent,
  toolRestrictions,
} from '@agentfmt/core';
import { builtInFormats } from '@agentfmt/core/formats';
import { writeTools } from '@agentfmt/core/kit';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { thrown } from './samples.ts';

const part = (name, ...lines) =>
  ['---', `name: ${name}`, 'description: Helps.', ...lines, '---', '', 'Help.', ''].join('\n');
const project = (parts, more = {}) => ({
  'CLAUDE.md': 'Keep the mill.\n',
  ...Object.fromEntries(
    Object.entries(parts).map(([id, lines]) => [`.claude/agents/${id}.md`, part(id, ...[lines].flat())]),
  ),
  ...more,
});
const settings = (value) => ({ '.claude/settings.json': JSON.stringify(value) });
const toHouston = { to: 'houston', name: 'mill' };
const refusalsOf = (input, options = {}) => thrown(() => convert(input, { ...toHouston, ...options })).issues;
const gainsIn = (entries) =>
  entries.flatMap(({ gain }) => (gain ? `${gain.part ?? 'agent'} ${gain.power}` : []));
const headerOf = (text) => parse(text.split('---')[1]);

describe('a part with a free shell', () => {
  it.each(['tools: Read, Bash', 'disallowedTools: Write', 'tools: Bash, Bash(git *)'])(
    'loses %j with no consent',
    (line) => {
      const { report, verdict } = convert(project({ miller: line }), toHouston);
      expect(verdict).toBe('works');
      expect(gainsIn(report)).toEqual([]);
      expect(report).toContainEqual(
        expect.objectContaining({
          impact: 'loses',
          message: expect.stringContaining('"miller" could already run any command'),
        }),
      );
    },
  );

  it.each([
    [['tools: Read']],
    [['tools: Read, Bash(git *)']],
    [['tools: Read, Bash', 'disallowedTools: Bash(rm *)']],
    [['tools: Read, Bash', 'permissionMode: plan']],
    [['tools: Read, Bash', 'hooks: { PreToolUse: [] }']],
  ])('is not one with %j', (lines) => {
    const paths = refusalsOf(project({ miller: lines })).map(({ path }) => path.at(-1));
    expect(paths).toContain('tools');
  });

  it.each([
    { permissions: { deny: ['WebFetch'] } },
    { hooks: { PreToolUse: [{ hooks: [{ type: 'command', command: 'false' }] }] } },
  ])('needs consent inside an agent with %j', (limits) => {
    expect(gainsIn(refusalsOf(project({ miller: 'tools: Read, Bash' }, settings(limits))))).toContain(
      'miller edit',
    );
  });

  it('needs consent as a file of its own, and to loosen a base', () => {
    expect(gainsIn(refusalsOf(part('miller', 'tools: Read, Bash')))).toEqual(['agent edit']);
    const base = project({ miller: 'tools: Read, Bash' });
    expect(gainsIn(refusalsOf(project({ miller: [] }), { to: 'claude', base }))).toEqual(['miller edit']);
  });
});

describe('several gains', () => {
  const input = project(
    { 'a-clerk': 'disallowedTools: WebFetch', 'b-scribe': 'tools: Bash, Read', 'c-sifter': 'tools: Read' },
    {
      '.claude/skills/bell/SKILL.md': part('bell', 'disable-model-invocation: true'),
      ...settings({ permissions: { deny: ['WebSearch'] } }),
    },
  );
  const to = 'agents-md';

  it('come worst first', () => {
    const order = ['c-sifter shell', 'b-scribe edit', 'agent other', 'a-clerk other', 'bell start'];
    expect(gainsIn(refusalsOf(input, { to }))).toEqual(order);
    expect(gainsIn(convert(input, { to, dropRestrictions: true }).report.slice(0, 5))).toEqual(order);
  });

  it('offer to skip each part, which settles it', () => {
    const skip = refusalsOf(input, { to }).flatMap(({ remedy }) => remedy.or?.choices ?? []);
    expect(skip).toEqual(['c-sifter', 'b-scribe', 'a-clerk', 'bell']);
    expect(gainsIn(refusalsOf(input, { to, skip }))).toEqual(['agent other']);
  });

  it('are covered only where a list names them', () => {
    const left = (dropRestrictions) => refusalsOf(input, { to, dropRestrictions });
    expect(left([])).toHaveLength(5);
    expect(gainsIn(left(['bell', '*-s*']))).toEqual(['agent other', 'a-clerk other']);
    const [own, ...others] = left(['**']);
    expect([own.gain.part, others]).toEqual([undefined, []]);
    const { report } = convert(input, { to, dropRestrictions: ['**', own.gain.id, 'tools:gone:1abc'] });
    expect(gainsIn(report)).toHaveLength(5);
    expect(left(['belll'])[0]).toMatchObject({
      code: 'missing',
      message: expect.stringContaining('did you mean "bell"'),
    });
  });
});

it('a list takes no wider tool, and lifts no list for allTools', () => {
  const input = part('miller', 'tools: Read, Edit');
  const dropRestrictions = ['tools:1abc'];
  const { output, report } = convert(input, { to: 'copilot-agent', dropRestrictions });
  expect(headerOf(output).tools).toEqual(['read']);
  expect(report[0]).toMatchObject({ impact: 'breaks', remedy: { option: 'dropRestrictions' } });
  const supply = { trigger: { source: 'clipboard' } };
  expect(convert(input, { to: 'cogitae', allTools: true, dropRestrictions, supply }).output.tools).toEqual([
    'Read',
    'Edit',
  ]);
});

describe('a manual-only skill', () => {
  const yaml = '.agents/skills/bell/agents/openai.yaml';
  const inCodex = {
    '.agents/skills/bell/SKILL.md': part('bell'),
    [yaml]: 'policy:\n  allow_implicit_invocation: false\n',
  };

  it.each(['claude', 'houston', 'houston-folder'])('stays so from Codex to %s', (to) => {
    for (const input of [inCodex, readAgent(inCodex, { name: 'mill' })]) {
      const { output } = convert(input, { to, name: 'mill' });
      expect(headerOf(readAgent(output).skills[0].text)['disable-model-invocation']).toBe(true);
    }
  });

  it('is none where the setting is a comment', () => {
    const input = { ...inCodex, [yaml]: '# allow_implicit_invocation: false\n' };
    expect(readAgent(input).restrictions).toEqual([]);
  });

  it.each([{}, { '.claude/skills/bell/agents/openai.yaml': 'interface:\r\n  display_name: Bell\r\n' }])(
    "gets Codex's setting beside %j, and needs consent for OpenCode alone",
    (more) => {
      const input = {
        '.claude/skills/bell/SKILL.md': part('bell', 'disable-model-invocation: true'),
        ...more,
      };
      expect(refusalsOf(input, { to: 'agents-md' })[0].message).toContain('OpenCode ignores both');
      const { output } = convert(input, { to: 'agents-md', dropRestrictions: ['bell'] });
      expect(parse(output[yaml])).toEqual({
        ...parse(Object.values(more)[0] ?? '{}'),
        policy: { allow_implicit_invocation: false },
      });
    },
  );
});

describe('to OpenCode', () => {
  const to = 'opencode-agent';
  const permissions = [
    { tool: 'shell', match: 'rm *', effect: 'deny' },
    { tool: 'shell', match: 'git push *', effect: 'ask' },
  ];

  it.each([
    [
      'a project',
      project({}, settings({ permissions: { deny: ['Bash(rm *)'], ask: ['Bash(git push *)'] } })),
    ],
    ['code', defineAgent({ name: 'mill', instructions: 'Grind.', permissions })],
  ])('the limits on commands from %s become patterns', (_, input) => {
    const { output, verdict } = convert(input, { to, name: 'mill' });
    expect(verdict).toBe('works');
    // It runs any other command unasked, so it asks where one of these follows another word or a folder.
    const behind = ['* git push *', '*/git push *', '* rm *', '*/rm *'].map((pattern) => [pattern, 'ask']);
    expect(headerOf(output).permission).toEqual({
      bash: { ...Object.fromEntries(behind), 'git push *': 'ask', 'rm *': 'deny' },
    });
    const agent = readAgent(output, { from: to });
    expect(['rm -r x', 'git push', 'ls'].map((one) => allows(agent, 'shell', one))).toEqual([
      'deny',
      'ask',
      'allow',
    ]);
  });

  it.each([
    [['Read'], ['*', 'read'], false],
    [['Edit', 'Write'], ['*', 'edit'], false],
    [['Read', 'Edit'], ['*', 'read'], true],
    [['Calendar'], ['*', 'Calendar'], true],
  ])("Cogitae's %j become %j", (tools, keys, lacksOne) => {
    const supply = { trigger: { source: 'clipboard' }, tools };
    const input = convert(part('miller'), { to: 'cogitae', supply }).output;
    const { output, report } = convert(input, { to });
    expect(Object.keys(headerOf(output).permission)).toEqual(keys);
    expect(report.some(({ impact, path }) => impact === 'breaks' && path[0] === 'tools')).toBe(lacksOne);
  });
});

it('a format with two names for one job keeps both', () => {
  const format = defineFormat({
    id: 'twin',
    label: 'a twin file',
    role: { kind: 'runnable', expresses: ['tools', 'denied-tools'] },
    tools: { names: { open: ['read'], peek: ['read'], run: ['shell'] }, isComplete: true },
    read: (source) => ({ restrictions: toolRestrictions(source.list('allowed'), source.list('denied')) }),
    write(agent, out) {
      const { allowed, denied } = writeTools(agent, out, { allowed: ['allowed'], denied: ['denied'] });
      return { text: out.carry(agent.instructions, ['text']), allowed, denied };
    },
  });
  const twin = (line) =>
    createConverter([...builtInFormats, format]).convert(part('miller', line), { to: 'twin' }).output;
  expect(twin('disallowedTools: Bash').denied).toEqual(['run']);
  expect(twin('tools: Read').allowed).toEqual(['open', 'peek']);
});
