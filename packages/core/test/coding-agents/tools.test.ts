import { convert, readAgent } from '@agentfmt/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { agentFile, codexFile, converted, headerOf, refusals } from './support.ts';

const [CLAUDE, COPILOT, OPENCODE, CODEX] = [
  'claude-subagent',
  'copilot-agent',
  'opencode-agent',
  'codex-agent',
];
const READ = { '*': 'allow', '*.env': 'ask', '*.env.*': 'ask', '*.env.example': 'allow' };
const cogitae = (fields) => ({
  format: 'cogitae-agent',
  version: 1,
  name: 'keeper',
  prompt: 'Trim the wick.',
  trigger: { source: 'clipboard' },
  ...fields,
});

describe('from a Claude subagent', () => {
  test.for([
    ['', undefined, undefined],
    ['tools: []', [], [['*', 'deny']]],
    [
      'tools: Read, Grep, Glob',
      ['read', 'search'],
      [
        ['*', 'deny'],
        ['read', READ],
        ['grep', 'allow'],
        ['glob', 'allow'],
      ],
    ],
    [
      'tools: Grep',
      ['search/textSearch'],
      [
        ['*', 'deny'],
        ['grep', 'allow'],
      ],
    ],
    [
      'tools: Edit, Write, Bash',
      ['edit', 'execute'],
      [
        ['*', 'deny'],
        ['edit', 'ask'],
        ['bash', 'ask'],
      ],
    ],
    [
      'tools: Task, mcp__db, mcp__git__log',
      ['agent', 'db/*', 'git/log'],
      [
        ['*', 'deny'],
        ['task', 'allow'],
        ['db_*', 'ask'],
        ['git_log', 'ask'],
      ],
    ],
  ])('%j is carried whole', ([line, tools, rules]) => {
    const [copilot, opencode] = [COPILOT, OPENCODE].map((to) => converted(agentFile(line), CLAUDE, to));
    expect(copilot.tools).toEqual(tools);
    expect(opencode.permission && Object.entries(opencode.permission)).toEqual(rules);
    expect([copilot.breaks, opencode.breaks]).toEqual(['', '']);
  });

  test('a tool that would grant more is left out until there is consent', () => {
    const source = agentFile('tools: Read, Edit, WebFetch');
    const { tools, report } = converted(source, CLAUDE, COPILOT);
    expect(tools).toEqual(['read']);
    expect(report[0]).toMatchObject({ impact: 'breaks', remedy: { option: 'dropRestrictions' } });
    const widened = converted(source, CLAUDE, COPILOT, { dropRestrictions: true });
    expect(widened.tools).toEqual(['read', 'edit', 'web']);
    expect(widened.report[0].gain.description).toContain('edit');
  });

  test.for(['Bash(git diff *)', 'mcp__db__execute', 'mcp__edit'])('%s gives Copilot nothing', (tool) => {
    expect(converted(agentFile(`tools: ${tool}`), CLAUDE, COPILOT)).toMatchObject({
      tools: [],
      breaks: expect.stringContaining('has no tool for'),
    });
  });

  test.for(['Bash', 'Bash(rm *)'])('denying %s also takes delegation, which would get round it', (tool) => {
    const source = agentFile(`disallowedTools: ${tool}`);
    expect(converted(source, CLAUDE, COPILOT).tools).toEqual([
      'read',
      'search',
      'edit',
      'web',
      'todo',
      'skill',
    ]);
    expect(converted(source, CLAUDE, OPENCODE).permission).toEqual({ bash: 'deny', task: 'deny' });
  });

  test('a denial that OpenCode cannot spell makes an allow list', () => {
    expect(converted(agentFile('disallowedTools: Workflow'), CLAUDE, OPENCODE).permission['*']).toBe('deny');
    expect(converted(agentFile('disallowedTools: mcp__db__drop'), CLAUDE, OPENCODE).permission).toEqual({
      task: 'deny',
      db_drop: 'deny',
    });
  });

  test('plan mode leaves only the tools that look', () => {
    const source = agentFile('tools: Read, Bash, Agent, mcp__db', 'permissionMode: plan');
    expect(converted(source, CLAUDE, COPILOT).tools).toEqual(['read']);
    expect(Object.keys(converted(source, CLAUDE, OPENCODE).permission)).toEqual(['*', 'read']);
  });

  test.for(['tools: Read', 'disallowedTools: Bash', 'permissionMode: plan'])(
    'Codex cannot hold %j',
    (line) => {
      expect(refusals(agentFile(line), { to: CODEX })).toEqual([`restrictions ${line.split(':')[0]}`]);
    },
  );
});

describe('to a Claude subagent', () => {
  test.for([
    [COPILOT, agentFile('tools: ["*"]'), undefined],
    [COPILOT, agentFile('tools:'), []],
    [
      COPILOT,
      agentFile('tools: [codebase, read/readFile, read/problems, runCommands, db/*]'),
      'Grep, Glob, Read, Bash, mcp__db',
    ],
    [OPENCODE, agentFile('permission: {}'), undefined],
    [OPENCODE, agentFile('tools: { read: true }'), undefined],
    [OPENCODE, agentFile('permission: deny'), []],
    [OPENCODE, agentFile('permission: { bash: allow, "*": deny, read: allow, write: allow }'), 'Read'],
    [OPENCODE, agentFile('tools: { bash: false, "*": false }', 'permission: { bash: allow }'), []],
    [OPENCODE, agentFile('permission: { "*": deny, bash: { "git diff*": allow } }'), []],
    [OPENCODE, agentFile('permission: { "*": deny, "db_*": allow, db_drop: deny }'), []],
    [
      OPENCODE,
      agentFile('tools: { write: false }', 'permission: { "web*": deny, bash: denied }'),
      'Read, Grep, Glob, TodoWrite, Skill',
    ],
    [OPENCODE, agentFile('tools: [read]'), 'Read'],
    [OPENCODE, agentFile().replace('keeper', 'explore'), 'Read, Grep, Glob, Bash, WebFetch, WebSearch'],
    [CODEX, codexFile('features.shell_tool = false'), 'Edit, Write, WebSearch'],
  ])('%s %j', ([from, source, tools]) => {
    expect(converted(source, from, CLAUDE).tools).toEqual(tools);
  });

  test("Codex's read-only sandbox is honoured, though Codex ignores it", () => {
    const source = codexFile('sandbox_mode = "read-only"');
    expect(converted(source, CODEX, CLAUDE).permissionMode).toBe('plan');
    expect(converted(source, CODEX, COPILOT).tools).toEqual(['read', 'search', 'skill']);
    expect(refusals(codexFile('sandbox_mode = "workspace-write"'), { to: 'houston' })).toEqual([]);
  });

  test.for([
    [OPENCODE, agentFile('permission: { bash: ask }'), 'permission'],
    [OPENCODE, agentFile('permission: { bash: { "*": allow, "rm *": deny } }'), 'permission'],
    [OPENCODE, agentFile('permission: { "*": deny, read: { "*": allow, "keys/*": deny } }'), 'permission'],
    [OPENCODE, agentFile('permission: { external_directory: deny }'), 'permission'],
    [OPENCODE, agentFile('disable: true'), 'disable'],
    [COPILOT, agentFile('tools: [agent]', 'agents: [planner]'), 'agents'],
    [COPILOT, agentFile('disallowedTools: Bash'), 'disallowedTools'],
    [COPILOT, agentFile('infer: false'), 'infer'],
    [CODEX, codexFile('sandbox_mode = "readonly"'), 'sandbox_mode'],
    [CODEX, codexFile('approval_policy = "untrusted"'), 'approval_policy'],
    [CODEX, codexFile('features.apps = false'), 'features.apps'],
    [undefined, agentFile('readonly: true'), 'readonly'],
  ])('%s %j is refused', ([from, source, path]) => {
    expect(refusals(source, { from, to: CLAUDE })).toEqual([`restrictions ${path}`]);
  });

  test("another app's tools become none", () => {
    expect(converted(agentFile('tools: [read_file, grep_search]'), CLAUDE, COPILOT).tools).toEqual([]);
  });
});

describe('Cogitae', () => {
  test('gets the names of toolMap, and gives them back', () => {
    const [base, toolMap] = [agentFile('tools: [read, execute]'), { read: 'files', execute: 'terminal' }];
    const { output } = convert(base, {
      from: COPILOT,
      to: 'cogitae',
      toolMap,
      supply: { trigger: { source: 'clipboard' } },
    });
    expect(output.tools).toEqual(['files', 'terminal']);
    expect(converted({ ...output, tools: ['files'] }, undefined, COPILOT, { base, toolMap }).tools).toEqual([
      'read',
    ]);
  });

  test.for([
    [{ actionPolicy: 'notifyOnly' }, ['read', 'search']],
    [{ actionPolicy: 'notifyOnly', tools: ['read', 'shell', 'mail'] }, ['read']],
    [{ tools: ['Read', 'Edit'], disallowedTools: ['Write'] }, ['Read']],
    [{ disallowedTools: ['shell'] }, []],
  ])('%j stays as narrow in Copilot', ([fields, tools]) => {
    expect(converted(cogitae(fields), undefined, COPILOT).tools).toEqual(tools);
  });
});

describe('an update', () => {
  const edited = (base, from, via, edit, options = {}) =>
    convert(edit(convert(base, { from, to: via }).output), { from: via, to: from, base, ...options }).output;

  test('keeps the names that the other format could not show', () => {
    const base = agentFile('tools: [codebase, problems, runCommands]');
    const output = edited(base, COPILOT, CLAUDE, (text) => text.replace(', Bash', ''));
    expect(output).toBe(base.replace(', runCommands', ''));
  });

  test('needs consent to add a tool', () => {
    const add = (text) => text.replace('tools: Read', 'tools: Read, Bash');
    const base = agentFile('permission:', '  "*": deny', '  read: allow # Docs only.');
    expect(() => edited(base, OPENCODE, CLAUDE, add)).toThrow(
      expect.objectContaining({ code: 'restrictions' }),
    );
    expect(edited(base, OPENCODE, CLAUDE, add, { dropRestrictions: true })).toBe(
      base.replace('only.', 'only.\n  bash: ask'),
    );
  });

  test('puts the rule for all tools before those that the base had', () => {
    const base = agentFile('permission:', '  grep: allow', '  bash: allow');
    const output = edited(base, OPENCODE, CLAUDE, (text) => text.replace('name:', 'tools: Grep\nname:'));
    expect(Object.entries(headerOf(output).permission)).toEqual([
      ['*', 'deny'],
      ['grep', 'allow'],
    ]);
  });
});

test('no chain of conversions gives an agent a tool that it lacked', () => {
  const names = [
    'Read',
    'Grep',
    'Glob',
    'Edit',
    'Write',
    'Bash',
    'WebFetch',
    'WebSearch',
    'Agent',
    'mcp__db__query',
  ];
  const chain = fc.array(fc.constantFrom(COPILOT, OPENCODE, CLAUDE), { minLength: 1, maxLength: 4 });
  const property = fc.property(
    fc.option(fc.subarray(names)),
    fc.subarray(names, { minLength: 1, maxLength: 3 }),
    chain,
    (allowed, denied, formats) => {
      let step = {
        from: CLAUDE,
        output: agentFile(allowed ? `tools: [${allowed}]` : '', `disallowedTools: [${denied}]`),
      };
      for (const to of [COPILOT, ...formats, CLAUDE].slice(formats.includes(OPENCODE) ? 1 : 0))
        step = { from: to, output: convert(step.output, { from: step.from, to }).output };
      const { tools } = readAgent(step.output, { from: CLAUDE }).restrictions.find(
        ({ kind }) => kind === 'tools',
      );
      const had = (allowed ?? [...names, 'TodoWrite', 'Skill']).filter((name) => !denied.includes(name));
      expect(had).toEqual(expect.arrayContaining(tools));
    },
  );
  fc.assert(property, { seed: 7, numRuns: 150 });
});
