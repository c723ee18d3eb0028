// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are placeholders in agents' texts.
import { allows, convert, detectFormat, diff, findAgents, fix, readAgent, validate } from '@agentfmt/core';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { agentFile, converted, headerOf, refusals, skillFile } from './support.ts';

const [CLAUDE, GEMINI] = ['claude-subagent', 'gemini-agent'];
const saying = (text: string, ...lines: string[]) =>
  agentFile(...lines).replace('Trim the wick.', () => text);
const toGemini = (input, options = {}) => convert(input, { from: CLAUDE, to: GEMINI, ...options });
const fromGemini = (input, options = {}) => convert(input, { from: GEMINI, to: CLAUDE, ...options });
const findings = (text: string, options = {}) =>
  validate(text, { from: GEMINI, ...options }).findings.map(({ severity, code, path }) =>
    `${severity} ${code} ${path.join('.')}`.trim(),
  );
const INPUT = /\$\{\w+\}/;

describe('detection', () => {
  test.for([
    ['.gemini/agents/keeper.md', agentFile(), GEMINI],
    ['C:\\work\\.gemini\\agents\\keeper.agent.md', agentFile(), GEMINI],
    ['keeper.md', agentFile('tools: [glob, read_file]', 'color: red'), GEMINI],
    ['keeper.md', agentFile('tools:', '  # Never Bash.', '  - mcp_db_*'), GEMINI],
    ['keeper.md', agentFile('kind: local', 'tools: [glob]'), GEMINI],
    ['keeper.md', agentFile('max_turns: 3'), GEMINI],
    ['keeper.md', agentFile(), CLAUDE],
    ['keeper.md', agentFile('max_turns: 3', 'tools: Read'), CLAUDE],
    ['keeper.md', agentFile('max_turns: 3', 'color: red'), CLAUDE],
    ['keeper.md', agentFile('tools: mcp__db__query'), CLAUDE],
    ['keeper.md', agentFile('tools:', '  read_file: false'), 'opencode-agent'],
    ['keeper.agent.md', agentFile('tools: [read_file]'), 'copilot-agent'],
  ])('%s %j is %s', ([path, text, format]) => {
    expect(detectFormat(text, { path })).toBe(format);
  });

  test('lists the files that Gemini does not load, with the reason', () => {
    const files = Object.fromEntries(
      ['a', '_b', 'old/c'].map((name) => [`.gemini/agents/${name}.md`, agentFile()]),
    );
    const loaded = findAgents(files).map(({ name, problem }) => [name, problem === undefined]);
    expect(Object.fromEntries(loaded)).toEqual({ 'a.md': true, '_b.md': false, 'c.md': false });
    expect(findings(agentFile(), { path: '.gemini/agents/_b.md' })).toEqual(['warning file-name']);
  });
});

describe('tools', () => {
  test.for([
    ['', undefined, /^$/],
    ['tools: []', [], /^$/],
    ['tools: Read, Grep, Glob', ['read_file', 'grep_search', 'glob', 'list_directory'], /^$/],
    ['tools: Edit, Write', ['replace', 'write_file'], /^$/],
    ['tools: Write', ['write_file'], /^$/],
    ['tools: Edit', [], /"replace" would grant more/],
    ['tools: Agent, Bash', ['run_shell_command'], /no tool for delegate/],
    ['tools: mcp__db, mcp__git__read_log', ['mcp_db_*', 'mcp_git_read_log'], /^$/],
    ['tools: mcp__my_db', [], /no tool for mcp:my_db/],
    [`tools: mcp__db__${'a'.repeat(60)}`, [], /no tool for mcp:db/],
  ])('%j becomes %j', ([line, tools, breaks]) => {
    const result = converted(agentFile(line), CLAUDE, GEMINI);
    expect([result.tools, result.breaks]).toEqual([tools, expect.stringMatching(breaks)]);
  });

  test.for(['disallowedTools: Bash, Write', 'permissionMode: plan'])('%s becomes an allow list', (line) => {
    const agent = readAgent(toGemini(agentFile(line)).output);
    expect(['read', 'edit', 'shell'].map((tool) => allows(agent, tool))).toEqual(['allow', 'deny', 'deny']);
  });

  test('are read by what they grant', () => {
    const source = agentFile(
      'tools: [read_many_files, search_file_content, replace, invoke_agent, mcp_db_get_row]',
    );
    expect(converted(source, GEMINI, CLAUDE)).toMatchObject({
      tools: 'Read, Glob, Grep, Edit, Write, mcp__db__get_row',
      breaks: '',
    });
  });

  test("of Cogitae's that Gemini does not know stay out", () => {
    const trigger = { source: 'clipboard' };
    const source = {
      format: 'cogitae-agent',
      version: 1,
      name: 'a',
      prompt: 'b',
      trigger,
      tools: ['Read', 'mail'],
    };
    const { tools, breaks } = converted(source, undefined, GEMINI, { toolMap: { mail: 'send' } });
    expect([tools, breaks]).toEqual([['read_file'], expect.stringContaining('"send"')]);
  });

  test("of a base keep Gemini's own names in an update", () => {
    const base = agentFile('tools: [replace, ask_user, run_shell_command]');
    const edited = fromGemini(base).output.replace(', Bash', '');
    expect(headerOf(toGemini(edited, { base }).output).tools).toEqual(['replace', 'ask_user']);
  });
});

describe('what is written', () => {
  test.for([
    ['Light Keeper', 'light-keeper'],
    ['light_keeper', 'light_keeper'],
    ['_keeper', 'keeper'],
  ])('the name %s becomes %s, and no key of another app follows', ([name, id]) => {
    const source = agentFile('color: red', 'effort: high').replace('keeper', name);
    expect(headerOf(toGemini(source).output)).toEqual({ name: id, description: 'Keeps the light.' });
  });

  test('a name that Gemini would read as a date is in quotes', () => {
    expect(toGemini(agentFile().replace('keeper', '"2026-01-31"')).output).toMatch(/name: ["']2026/);
  });

  test.for([
    ['gemini-2.5-pro', true],
    ['inherit', true],
    ['sonnet', false],
    ['Gemini 2.5 Pro', false],
    ['google/gemini-2.5-pro', false],
  ])('the model %s is carried: %s', ([model, isCarried]) => {
    expect(converted(agentFile(`model: ${model}`), CLAUDE, GEMINI).model).toBe(isCarried ? model : undefined);
  });

  test("Gemini's own names for models stay home", () => {
    expect(converted(agentFile('model: flash'), GEMINI, 'copilot-agent').model).toBeUndefined();
  });

  test('an agent with no prompt does not work', () => {
    expect(toGemini(saying('')).verdict).toBe('breaks');
  });
});

describe('placeholders', () => {
  const source = saying('Run ls ${HOME}_old.\n\nLog `${query}`.\n\nKeep ${A:-b} and ${C%}.');

  test('are respelt, with a note and a report', () => {
    const { output, verdict, report } = toGemini(source);
    expect(output).toContain('Run ls ${HOME%}_old.\n\nLog `${query%}`.\n\nKeep ${A:-b} and ${C%%}.');
    expect(output).not.toMatch(INPUT);
    expect(verdict).toBe('works');
    expect(detectFormat(output)).toBe(GEMINI);
    expect(report).toEqual([
      expect.objectContaining({ kind: 'changed', message: expect.stringContaining('${HOME}') }),
    ]);
  });

  test('come back as they were, with or without a base', () => {
    const note = toGemini(source).output.replace(/^.*?(?=<agentfmt)/s, '');
    const piece = fc.constantFrom('$', '{', '}', '%', 'A', '${A}', '${A%}', '${today}', '\n', note);
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
        const base = saying(`Go ${pieces.join('')}`);
        const { output } = toGemini(base);
        expect(output).not.toMatch(INPUT);
        expect(fromGemini(output).output).toBe(base);
        expect(fromGemini(output, { base }).output).toBe(base);
      }),
      { seed: 7 },
    );
  });

  test('come back after an editor has rewrapped the note', () => {
    const saved = toGemini(source)
      .output.replace('sign has', 'sign \nhas')
      .replace('Leave that', 'Leave\u00a0that');
    expect(fromGemini(saved).output).toBe(source);
  });

  test('an edit made in Gemini arrives without the spelling', () => {
    const edited = toGemini(source).output.replace('Run ls', 'Run du');
    expect(fromGemini(edited, { base: source }).output).toBe(source.replace('Run ls', 'Run du'));
  });

  test("are respelt in skills and in the engine's own notes too", () => {
    const skill = `${skillFile('name: horn', 'description: Sounds.')}Go to \${CLAUDE_PROJECT_DIR}.\n`;
    const { output } = convert(
      { 'CLAUDE.md': 'Hi.', '.claude/skills/horn/SKILL.md': skill },
      { to: GEMINI, name: 'a' },
    );
    expect(output).not.toMatch(INPUT);
    expect(readAgent(output, { from: GEMINI }).skills[0].body).toBe(
      'Sound it twice.\nGo to ${CLAUDE_PROJECT_DIR}.\n',
    );
  });

  test("Gemini's own are reported elsewhere, and stay in an update", () => {
    const base = saying('Today is ${today}.\n\nBe brief.');
    const there = fromGemini(base);
    expect(there.report).toEqual([
      expect.objectContaining({ impact: 'breaks', message: expect.stringContaining('${today}') }),
    ]);
    expect(convert(base, { from: GEMINI, to: GEMINI })).toMatchObject({ output: base, verdict: 'works' });
    const { output } = toGemini(
      there.output.replace('Be brief', () => 'Use ${HOME}'),
      { base },
    );
    expect(output).toContain('Today is ${today}.\n\nUse ${HOME%}.');
    expect(findings(output)).toEqual([]);
  });

  test('that would fail cannot come by supply, or from a file that is copied', () => {
    expect(refusals(agentFile(), { to: GEMINI, supply: { body: '${HOME}' } })).toEqual(['wrong-value body']);
    expect(convert(saying('${HOME}'), { from: GEMINI, to: GEMINI }).output).not.toMatch(INPUT);
  });
});

describe('mcp_servers', () => {
  const served = (...lines: string[]) =>
    agentFile(
      'tools: [read_file]',
      'mcp_servers:',
      '  db:',
      '    command: db',
      ...lines.map((line) => `    ${line}`),
    );

  test.for([
    ['', 'allow'],
    ['include_tools: [get]', 'deny'],
    ['exclude_tools: [drop]', 'deny'],
  ])('add their tools to the list: with %j, drop is %s', ([line, effect]) => {
    const agent = readAgent(served(line));
    expect([allows(agent, 'mcp:db/get'), allows(agent, 'mcp:db/drop')]).toEqual(['allow', effect]);
  });

  test('count as a gain when they are added or trusted', () => {
    for (const [before, after] of [
      [agentFile('tools: [read_file]'), served()],
      [served(), served('trust: true')],
    ])
      expect(refusals(after, { to: GEMINI, base: before })).toEqual([expect.stringMatching(/^restrictions/)]);
  });

  test.for([CLAUDE, GEMINI, 'houston', 'a2a'])('keep their values out of %s', (to) => {
    const supply = to === 'a2a' ? { url: 'https://example.com/' } : undefined;
    const result = convert(served('env: { KEY: lamp-oil }'), { to, supply, dropRestrictions: true });
    expect(JSON.stringify(result)).not.toContain('lamp-oil');
    expect(result.report).toContainEqual(expect.objectContaining({ kind: 'dropped', path: ['mcp_servers'] }));
  });

  test('keep their values out of a diff', () => {
    const differences = diff(served('env: { KEY: lamp-oil }'), served('env: { KEY: whale-oil }'));
    expect(JSON.stringify(differences)).toMatch(/^(?!.*-oil).*mcp_servers/);
  });

  test('stay in a copy that only names variables, and in a base', () => {
    const named = served('env: { KEY: $KEY }');
    expect(convert(named, { to: GEMINI }).output).toBe(named);
    const base = served('env: { KEY: lamp-oil }');
    const edited = fromGemini(base).output.replace('Trim', 'Cut');
    expect(toGemini(edited, { base }).output).toBe(base.replace('Trim', 'Cut'));
  });
});

describe('a remote agent', () => {
  const remote = saying('', 'kind: remote', 'agent_card_url: https://example.com/card.json');

  test('is valid, and does not work in another app', () => {
    expect(findings(remote)).toEqual([]);
    expect(convert(remote, { to: GEMINI }).output).toBe(remote);
    expect(converted(remote, undefined, CLAUDE).breaks).toContain('remote A2A agent');
  });

  test('takes no prompt from an update', () => {
    expect(toGemini(agentFile(), { base: remote }).verdict).toBe('breaks');
  });

  test('in a list is refused with the reason', () => {
    expect(() => fromGemini('---\n- name: a\n  kind: remote\n---\n')).toThrow(/list of remote agents/);
  });
});

test.for([
  [agentFile('color: red'), 'error unknown-key color'],
  [agentFile().replace('keeper', 'Keeper'), 'error wrong-value name'],
  [agentFile().replace(/description.*\n/, ''), 'error required description'],
  [agentFile('tools: read_file, glob'), 'error wrong-value tools'],
  [agentFile('tools:'), 'error wrong-value tools'],
  [agentFile('tools: [Read]'), 'error unknown-tool tools'],
  [agentFile('tools: [mcp__db__query]'), 'error unknown-tool tools'],
  [agentFile('max_turns: 0'), 'error wrong-value max_turns'],
  [agentFile('mcp_servers: { db: { args: x } }'), 'error wrong-value mcp_servers.db.args'],
  [saying('', 'kind: remote'), 'error required agent_card_url'],
  [saying('${HOME}'), 'error wrong-value body'],
  [saying(''), 'warning empty body'],
  [agentFile('model: sonnet'), 'warning wrong-value model'],
  [agentFile('display_name: A: b'), 'warning unreadable-frontmatter display_name'],
  [
    agentFile('tools: []', 'mcp_servers: { db: { command: db } }'),
    'warning ignored-restriction mcp_servers.db',
  ],
])('validate of %j finds %s', ([text, finding]) => {
  expect(findings(text)).toEqual([finding]);
});

test('fix mends a list with commas, missing quotes and a placeholder together', () => {
  const broken = saying('${HOME} on ${today}', 'tools: read_file, glob').replace('Keeps the', 'Keeps: the');
  const { output } = fix(broken, { from: GEMINI });
  expect(findings(output)).toEqual([]);
  expect(headerOf(output).tools).toEqual(['read_file', 'glob']);
  expect(output).toContain('${HOME%} on ${today}');
});
