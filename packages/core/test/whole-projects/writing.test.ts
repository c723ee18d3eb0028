// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are variables that the tools fill in.
import { convert, readAgent, validate } from '@agentfmt/core';
import { describe, expect, it } from 'vitest';
import { mills } from './mills.ts';
import { claudeSettings, fieldsOf, go, json, markdown, part, refusal, said, TOOLS } from './support.ts';

const written = (to) => convert(mills.claude, { to, dropRestrictions: true }).output;
const skillsIn = (shelf, ...names) => [
  `${shelf}/skills/weigh/scripts/tare.sh`,
  ...['weigh', ...names].map((name) => `${shelf}/skills/${name}/SKILL.md`),
];

describe('each part goes where its tool loads it', () => {
  it.each(
    Object.entries({
      copilot: [
        '.github/copilot-instructions.md',
        '.github/instructions/wheel.instructions.md',
        ...skillsIn('.github', 'dress', 'bill'),
        '.github/agents/taster.agent.md',
        '.github/hooks/as-claude.json',
        '.github/hooks/as-claude.sh',
        '.mcp.json',
      ],
      opencode: [
        'AGENTS.md',
        ...skillsIn('.opencode', 'dress'),
        '.opencode/commands/bill.md',
        '.opencode/agents/taster.md',
        '.opencode/agentfmt-hooks.json',
        '.opencode/plugins/agentfmt-hooks.js',
        'opencode.json',
      ],
      codex: [
        'AGENTS.md',
        ...skillsIn('.codex', 'dress', 'bill'),
        '.codex/skills/dress/agents/openai.yaml',
        '.codex/agents/taster.toml',
        '.codex/hooks.json',
        '.codex/hooks/as-claude.sh',
        '.codex/rules/agentfmt.rules',
        '.codex/config.toml',
      ],
      gemini: [
        'GEMINI.md',
        ...skillsIn('.gemini'),
        '.gemini/commands/bill.toml',
        '.gemini/commands/dress.toml',
        '.gemini/agents/taster.md',
        '.gemini/hooks/as-claude.sh',
        '.gemini/settings.json',
      ],
    }),
  )('in %s', (to, paths) => {
    const output = written(to);
    expect(Object.keys(output).sort()).toEqual(paths.sort());
    expect(validate(output)).toEqual({ format: to, findings: [] });
  });
});

it.each([
  ['copilot', '.github/agents/taster.agent.md', { name: 'taster', tools: ['read', 'search/textSearch'] }],
  [
    'opencode',
    '.opencode/agents/taster.md',
    { mode: 'subagent', permission: { '*': 'deny', grep: 'allow' } },
  ],
  ['codex', '.codex/agents/taster.toml', { name: 'taster', developer_instructions: 'Look for weevils.\n' }],
  ['gemini', '.gemini/agents/taster.md', { name: 'taster', tools: ['read_file', 'grep_search'] }],
])('a subagent is spelt for %s', (to, path, fields) => {
  expect(fieldsOf(written(to), path)).toMatchObject({ description: 'Helps.', ...fields });
});

describe('a command', () => {
  const command = (to, body) =>
    go('claude', to, { '.claude/commands/bill.md': markdown(['description: Bills.'], body) });
  const textIn = {
    copilot: (output) => fieldsOf(output, '.github/skills/bill/SKILL.md').body,
    opencode: (output) => fieldsOf(output, '.opencode/commands/bill.md').body,
    codex: (output) => fieldsOf(output, '.codex/skills/bill/SKILL.md').body,
    gemini: (output) => fieldsOf(output, '.gemini/commands/bill.toml').prompt.trim(),
  };

  it.each([
    ['copilot', 'Bill $0 for $1.', 'Bill $0 for $1.'],
    ['opencode', 'Bill $0 for $ARGUMENTS[1].', 'Bill $1 for $2.'],
    ['opencode', 'Charge $1.50 to $ARGUMENTS.', 'Charge $1.50 to $ARGUMENTS.'],
    ['opencode', 'Date it !`date` now.', 'Date it !`date` now.'],
    ['gemini', 'Bill $ARGUMENTS.', 'Bill {{args}}.'],
    ['gemini', 'Date it !`date` now.', 'Date it !{date} now.'],
  ])('in %s spells %j as %j', (to, body, spelt) => {
    expect(textIn[to](command(to, body).output)).toBe(spelt);
  });

  it.each([
    ['copilot', 'Date it !`date` now.'],
    ['codex', 'Bill $ARGUMENTS.'],
    ['gemini', 'Bill $0 for $1.'],
  ])('in %s, which cannot fill in %j, gets a note that comes off again', (to, body) => {
    const { output } = command(to, body);
    expect(textIn[to](output)).toContain(`${body}\n\n\n<agentfmt-note`);
    expect(readAgent(output).skills[0].body.trim()).toBe(body);
  });

  it.each([
    ['opencode', '.opencode/commands/flour/bill.md'],
    ['gemini', '.gemini/commands/flour/bill.toml'],
  ])('keeps its subfolder in %s', (to, path) => {
    expect(go('claude', to, { '.claude/commands/flour/bill.md': 'Bill.\n' }).output).toHaveProperty([path]);
  });
});

describe('a rule', () => {
  const rules = {
    '.claude/rules/wheel.md': markdown(['paths:', '  - wheel/**', '  - "*.gear"'], 'Oil it.'),
    '.claude/rules/always.md': 'Sweep up.\n',
  };

  it('has its patterns in `applyTo` for Copilot', () => {
    expect(
      fieldsOf(go('claude', 'copilot', rules).output, '.github/instructions/wheel.instructions.md'),
    ).toEqual({
      applyTo: expect.stringMatching(/^wheel\/\*\*, ?\*\.gear$/),
      body: 'Oil it.',
    });
  });

  it.each([
    ['opencode', 'AGENTS.md'],
    ['codex', 'AGENTS.md'],
    ['gemini', 'GEMINI.md'],
  ])('is a section of the instructions in %s', (to, file) => {
    expect(go('claude', to, rules).output[file]).toContain('paths="wheel/** | *.gear">\nOil it.');
  });

  it.each(TOOLS)('is read from %s as a rule again, or as instructions where it has no paths', (to) => {
    const { output, verdict } = go('claude', to, rules);
    const agent = readAgent(output, { from: to });
    expect(verdict).toBe('works');
    expect(agent.instructions.trim()).toBe('Keep the mill.\n\nSweep up.');
    expect(agent.rules).toEqual([{ id: 'wheel', paths: ['wheel/**', '*.gear'], text: 'Oil it.\n' }]);
  });
});

describe('a manual-only skill', () => {
  const dress = {
    '.claude/skills/dress/SKILL.md': part('dress', 'Dress.', 'disable-model-invocation: true'),
  };

  it.each([
    ['copilot', '.github/skills/dress/SKILL.md', { 'disable-model-invocation': true }],
    ['opencode', 'opencode.json', { permission: { skill: { dress: 'deny' } } }],
    ['codex', '.codex/skills/dress/agents/openai.yaml', { policy: { allow_implicit_invocation: false } }],
    ['gemini', '.gemini/commands/dress.toml', { prompt: 'Dress.\n' }],
  ])('is kept from the model of %s, and of Claude after that', (to, path, fields) => {
    const { output, verdict } = go('claude', to, dress);
    expect(verdict).toBe('works');
    expect(fieldsOf(output, path)).toMatchObject(fields);
    const again = convert(output, { from: to, to: 'claude', name: 'mill' }).output;
    const file = Object.keys(again).find((name) => /dress(\/SKILL)?\.md$/.test(name));
    expect(fieldsOf(again, file)).toMatchObject({ 'disable-model-invocation': true });
  });
});

describe("a project's permissions", () => {
  const limited = (to, permissions, more = {}, options = {}) =>
    go('claude', to, { ...claudeSettings({ permissions }), ...more }, options);

  it('go to OpenCode with `ask` first, and the strictest last, where it wins', () => {
    const { output } = limited('opencode', {
      deny: ['Bash(git push -f *)'],
      ask: ['Bash(git push *)'],
      allow: ['Bash(git *)'],
    });
    expect(Object.entries(fieldsOf(output, 'opencode.json').permission.bash)).toEqual([
      ['*', 'ask'],
      ['git *', 'allow'],
      ['git push *', 'ask'],
      ['git push -f *', 'deny'],
    ]);
  });

  it('that approve a command are not said to stay behind where OpenCode gets them', () => {
    const entries = said(limited('opencode', { allow: ['Bash(git *)'] }));
    expect(entries).toContain("permissions > allow: became the project's rules");
    expect(entries).not.toContain('no place');
  });

  it.each(['copilot', 'codex', 'gemini'])(
    'need consent in %s, which cannot be trusted to deny a command',
    (to) => {
      expect(refusal(() => limited(to, { deny: ['Bash(rm *)'] }))).toContain('could use Bash(rm *)');
    },
  );

  it('go to Codex as rules and a profile', () => {
    const permissions = { deny: ['Bash(rm *)', 'Read(./ledger.txt)'], ask: ['Bash(git push *)'] };
    const { output } = limited('codex', permissions, {}, { dropRestrictions: true });
    expect(output['.codex/rules/agentfmt.rules'].trim().split('\n').sort()).toEqual([
      'prefix_rule(pattern=["git", "push"], decision="prompt")',
      'prefix_rule(pattern=["rm"], decision="forbidden")',
    ]);
    expect(fieldsOf(output, '.codex/config.toml')).toEqual({
      default_permissions: 'agentfmt',
      permissions: {
        agentfmt: { extends: ':workspace', filesystem: { ':workspace_roots': { 'ledger.txt': 'deny' } } },
      },
    });
  });

  it('go to Gemini where they deny a whole tool', () => {
    const { output } = limited('gemini', { deny: ['WebFetch'] });
    expect(fieldsOf(output, '.gemini/settings.json')).toEqual({ tools: { exclude: ['web_fetch'] } });
  });

  describe('in an OpenCode subagent, whose own rule for a tool would override them,', () => {
    const permissions = { deny: ['Bash(git push *)'], allow: ['Bash(git *)'] };
    const withHand = (...lines) =>
      limited('opencode', permissions, { '.claude/agents/hand.md': part('hand', 'Help.', ...lines) }).output;
    const rulesOf = (output) => fieldsOf(output, '.opencode/agents/hand.md').permission;

    it('are repeated', () => {
      expect(Object.entries(rulesOf(withHand('tools: Read, Bash')).bash)).toEqual([
        ['*', 'ask'],
        ['git *', 'allow'],
        ['git push *', 'deny'],
      ]);
    });

    it('give no shell to one that has none', () => {
      const { bash, '*': others } = rulesOf(withHand('tools: Read'));
      expect(bash ?? others).toBe('deny');
    });

    it('are left out where it has no rules', () => {
      expect(rulesOf(withHand())).toBeUndefined();
    });

    it("are read as the project's again", () => {
      const again = convert(withHand('tools: Read, Bash'), { to: 'claude', name: 'mill' }).output;
      expect(fieldsOf(again, '.claude/agents/hand.md')).toEqual({
        name: 'hand',
        description: 'Helps.',
        tools: 'Read, Bash',
        body: 'Help.',
      });
      expect(fieldsOf(again, '.claude/settings.json').permissions.deny).toEqual(['Bash(git push *)']);
    });
  });
});

describe('`modelMap`', () => {
  const hand = { '.claude/agents/hand.md': part('hand', 'Help.', 'model: sonnet') };

  it.each([
    ['copilot', '.github/agents/hand.agent.md', 'gpt-5.5'],
    ['opencode', '.opencode/agents/hand.md', 'openai/gpt-5.5'],
    ['codex', '.codex/agents/hand.toml', 'gpt-5.5'],
    ['gemini', '.gemini/agents/hand.md', 'gemini-2.5-pro'],
  ])("gives a subagent of %s its tool's name for the model", (to, path, model) => {
    expect(fieldsOf(go('claude', to, hand, { modelMap: { sonnet: model } }).output, path).model).toBe(model);
  });

  it('is offered where the model stays behind', () => {
    const { output, report } = go('claude', 'opencode', hand);
    expect(fieldsOf(output, '.opencode/agents/hand.md')).not.toHaveProperty('model');
    expect(report).toContainEqual(
      expect.objectContaining({ impact: 'loses', remedy: { option: 'modelMap', choices: ['sonnet'] } }),
    );
  });
});

describe('`textMap`', () => {
  const mapped = (files, textMap) => go('claude', 'gemini', files, { textMap }).output;

  it('replaces in one pass, the longest first, and takes no word for a pattern', () => {
    const textMap = { Claude: 'Gemini', 'Claude Code': 'the CLI', Gemini: 'Nobody', 'a.c': 'x' };
    expect(mapped({ 'CLAUDE.md': 'Claude Code, Claude, abc, a.c\n' }, textMap)['GEMINI.md']).toBe(
      'the CLI, Gemini, abc, x\n',
    );
  });

  it('changes prose, and no limit or script', () => {
    const output = mapped(
      {
        '.claude/agents/hand.md': markdown(
          ['name: hand', 'description: Read it.', 'tools: Read'],
          'Read on.',
        ),
        '.claude/skills/weigh/SKILL.md': part('weigh', 'See notes.md and run.sh.'),
        '.claude/skills/weigh/notes.md': 'Read me.\n',
        '.claude/skills/weigh/run.sh': 'echo Read\n',
      },
      { Read: 'Write' },
    );
    expect(fieldsOf(output, '.gemini/agents/hand.md')).toEqual({
      name: 'hand',
      description: 'Write it.',
      tools: ['read_file'],
      body: 'Write on.',
    });
    expect(output).toMatchObject({
      '.gemini/skills/weigh/notes.md': 'Write me.\n',
      '.gemini/skills/weigh/run.sh': 'echo Read\n',
    });
  });
});

describe.each([
  ['copilot', '.github'],
  ['opencode', '.opencode'],
  ['codex', '.codex'],
  ['gemini', '.gemini'],
])('a plugin, as a project of %s,', (to, shelf) => {
  const plugin = {
    '.claude-plugin/plugin.json': json({ name: 'mill', description: 'A mill.' }),
    'skills/weigh/SKILL.md': part('weigh'),
    'commands/bill.md': markdown(['description: Bills.'], 'Run ${CLAUDE_PLUGIN_ROOT}/scripts/sum.sh now.'),
    'scripts/sum.sh': 'echo 3\n',
    'agents/hand.md': part('hand'),
    '.mcp.json': json({ mcpServers: { prices: { type: 'http', url: 'https://example.com/mcp' } } }),
  };

  it('has all its parts', () => {
    const { skills, servers } = readAgent(convert(plugin, { to }).output, { from: to });
    expect(skills.map(({ id }) => id).sort()).toEqual(['bill', 'hand', 'weigh']);
    expect(servers).toEqual([{ id: 'prices', url: 'https://example.com/mcp' }]);
  });

  it('takes along the script that a command names', () => {
    const { output } = convert(plugin, { to });
    const script = Object.keys(output).find((path) => path.endsWith('scripts/sum.sh'));
    const { body } = readAgent(output, { from: to }).skills.find(({ id }) => id === 'bill');
    expect(script.startsWith(`${shelf}/`)).toBe(true);
    // A skill's paths start from its own folder.
    expect(body).toContain(script.includes('/skills/bill/') ? 'scripts/sum.sh' : `Run ${script} now.`);
  });
});
