// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are variables that the tools fill in.
import { allows, convert, detectFormat, readAgent } from '@agentfmt/core';
import { describe, expect, it } from 'vitest';
import { mills } from './mills.ts';
import { bare, FORMATS, fieldsOf, go, hooksFor, json, markdown, part, refusal, said } from './support.ts';

const read = (from, files) => readAgent({ ...bare[from], ...files }, { from });
const summary = ({ skills }) => skills.map(({ kind, id, body }) => [kind, id, body.trim()]).sort();

describe('detection', () => {
  it.each(FORMATS)('knows a whole project of %s', (format) => {
    expect(detectFormat(mills[format])).toBe(format);
  });

  it.each([
    ['copilot', { '.github/prompts/bill.prompt.md': 'Bill.\n' }],
    ['copilot', { 'AGENTS.md': 'Mill.\n', '.github/instructions/a.instructions.md': 'Oil.\n' }],
    ['opencode', { 'AGENTS.md': 'Mill.\n', 'opencode.jsonc': '{ /* none */ }' }],
    ['codex', bare.codex],
    ['gemini', bare.gemini],
    ['gemini', { '.gemini/commands/bill.toml': 'prompt = "Bill."' }],
    ['claude', { ...bare.gemini, '.claude/skills/weigh/SKILL.md': part('weigh') }],
    ['claude', { ...bare.codex, 'CLAUDE.md': 'Words of its own.\n' }],
    ['agents-md', { 'AGENTS.md': 'Mill.\n', '.github/workflows/ci.yml': 'on: push\n' }],
  ])('finds %s in %j', (format, files) => {
    expect(detectFormat(files)).toBe(format);
  });
});

describe('Copilot', () => {
  it('has the instructions of all its files, and equal ones once', () => {
    const { instructions } = read('copilot', { 'AGENTS.md': 'Keep the mill.\n', 'GEMINI.md': 'Sweep up.\n' });
    expect(instructions.match(/Keep the mill|Sweep up/g)).toEqual(['Keep the mill', 'Sweep up']);
  });

  it('has rules with several patterns', () => {
    const files = {
      '.github/instructions/oil.instructions.md': markdown(['applyTo: "a/**,*.{c,h}"'], 'Oil.'),
    };
    expect(read('copilot', files).rules).toEqual([{ id: 'oil', paths: ['a/**', '*.{c,h}'], text: 'Oil.\n' }]);
  });

  it('has prompts, which only a person starts', () => {
    const prompt = markdown(['description: Bills.', 'argument-hint: who', 'agent: agent'], 'Bill.');
    const { output } = go('copilot', 'claude', { '.github/prompts/bill.prompt.md': prompt });
    expect(fieldsOf(output, '.claude/commands/bill.md')).toEqual({
      description: 'Bills.',
      'argument-hint': 'who',
      'disable-model-invocation': true,
      body: 'Bill.',
    });
  });

  it.each([
    ['its own', { preToolUse: [{ type: 'command', matcher: 'bash|create', bash: 'check', timeoutSec: 5 }] }],
    ["Claude's", hooksFor('PreToolUse', 'Bash|Write', 'check', { timeout: 5 }).hooks],
  ])('has hooks in %s shape', (_, hooks) => {
    expect(read('copilot', { '.github/hooks/a.json': json({ version: 1, hooks }) }).hooks).toMatchObject([
      { event: 'PreToolUse', matcher: 'Bash|Write', command: 'check', settings: { timeout: 5 } },
    ]);
  });

  it("has the servers of VS Code, with its editor's variables", () => {
    const stock = {
      command: 'stock',
      args: ['${workspaceFolder}/bins'],
      env: { KEY: '${input:stock-key}', HOME_BIN: '${env:HOME_BIN}' },
    };
    const { output } = go('copilot', 'claude', { '.vscode/mcp.json': json({ servers: { stock } }) });
    expect(fieldsOf(output, '.mcp.json').mcpServers).toEqual({
      stock: { command: 'stock', args: ['./bins'], env: { KEY: '${STOCK_KEY}', HOME_BIN: '${HOME_BIN}' } },
    });
  });
});

describe('OpenCode', () => {
  const withSettings = (settings, files = {}) =>
    read('opencode', { 'opencode.json': json(settings), ...files });

  it('has commands and agents in its settings', () => {
    const settings = {
      command: { bill: { description: 'Bills.', template: 'Bill $1 for $2.' } },
      agent: {
        hand: { description: 'Helps.', prompt: '{file:./hand.txt}', tools: { bash: false } },
        idler: { description: 'Rests.', prompt: 'Rest.', disable: true },
      },
    };
    const agent = withSettings(settings, { 'hand.txt': 'Carry sacks.\n' });
    expect(summary(agent)).toEqual([
      ['command', 'bill', 'Bill $0 for $1.'],
      ['subagent', 'hand', 'Carry sacks.'],
    ]);
    expect(agent.skills.find(({ id }) => id === 'hand').permissions).toEqual([
      { tool: 'shell', effect: 'deny' },
    ]);
  });

  it('gives a lone $1 every argument', () => {
    expect(summary(read('opencode', { '.opencode/command/bill.md': 'Bill $1.\n' }))).toEqual([
      ['command', 'bill', 'Bill $ARGUMENTS.'],
    ]);
  });

  it('follows the files and globs of `instructions`', () => {
    const { instructions } = withSettings(
      { instructions: ['STYLE.md', 'notes/*.md'] },
      { 'STYLE.md': 'Be brief.\n', 'notes/a.md': 'Sweep up.\n', 'notes/old/b.md': 'Never read.\n' },
    );
    expect(instructions.match(/^[A-Z].*\.$/gm)).toEqual(['Keep the mill.', 'Be brief.', 'Sweep up.']);
  });

  it.each(['https://example.com/a.md', '../a.md', '**/a.md'])('reports %s in `instructions`', (entry) => {
    const result = go('opencode', 'claude', { 'opencode.json': json({ instructions: [entry] }) });
    expect(said(result, 'breaks')).toMatch(/^opencode.json > instructions/);
  });

  it('has rules for commands', () => {
    const agent = withSettings({ permission: { bash: { 'git push *': 'ask', 'rm *': 'deny' } } });
    expect(['ls', 'git push up', 'rm a'].map((line) => allows(agent, 'shell', line))).toEqual([
      'allow',
      'ask',
      'deny',
    ]);
  });
});

describe('Codex', () => {
  it('has rules, with alternatives and comments', () => {
    const rules = `# prefix_rule(pattern=["ls"], decision="forbidden")
prefix_rule(
  pattern = ["git", ["push", "reset"]],
  decision = "prompt",
)
prefix_rule(pattern=['rm'], decision='forbidden')
`;
    const agent = read('codex', { '.codex/rules/a.rules': rules });
    const lines = ['ls a', 'git push up', 'git reset a', 'git log', 'rm a'];
    expect(lines.map((line) => allows(agent, 'shell', line))).toEqual([
      'allow',
      'ask',
      'ask',
      'allow',
      'deny',
    ]);
  });

  it('takes a file of rules that is a program for a guard', () => {
    const files = {
      '.codex/rules/a.rules': 'for c in ["rm"]:\n  prefix_rule(pattern=[c], decision="forbidden")\n',
    };
    expect(refusal(() => go('codex', 'claude', files))).toContain('.codex/rules/a.rules');
  });

  const profile = {
    '.codex/config.toml': `default_permissions = "p"
[permissions.p]
extends = ":workspace"
[permissions.p.filesystem.":workspace_roots"]
"ledger.txt" = "deny"
`,
  };

  it('has a profile that hides files', () => {
    const agent = read('codex', profile);
    expect([allows(agent, 'read', 'ledger.txt'), allows(agent, 'edit', 'ledger.txt')]).toEqual([
      'deny',
      'deny',
    ]);
    expect(allows(agent, 'read', 'menu.txt')).toBe('allow');
  });

  it('names a subagent by its role in the settings', () => {
    const agent = read('codex', {
      '.codex/config.toml': '[agents.taster]\ndescription = "Tastes."\nconfig_file = "agents/t.toml"\n',
      '.codex/agents/t.toml': 'developer_instructions = "Taste."\n',
    });
    expect(agent.skills).toMatchObject([{ kind: 'subagent', id: 'taster', description: 'Tastes.' }]);
  });

  it('has instructions in its settings, and in a fallback file', () => {
    const config = 'developer_instructions = "Sweep up."\nproject_doc_fallback_filenames = ["TEAM.md"]\n';
    const { instructions } = readAgent(
      { '.codex/config.toml': config, 'TEAM.md': 'Be brief.\n' },
      { from: 'codex' },
    );
    expect(instructions.trim().split(/\n+/)).toEqual(['Be brief.', 'Sweep up.']);
  });
});

describe('Gemini', () => {
  it('has commands in TOML', () => {
    const toml = `description = "Bills."\nprompt = '''Bill {{args}} on !{date +%F} as in @{form.md}'''\n`;
    expect(summary(read('gemini', { '.gemini/commands/flour/bill.toml': toml }))).toEqual([
      ['command', 'flour/bill', 'Bill $ARGUMENTS on !`date +%F` as in @form.md'],
    ]);
  });

  it('leaves a command that cannot be read, and takes the rest', () => {
    const result = go('gemini', 'opencode', {
      '.gemini/commands/bad.toml': 'prompt = "',
      '.gemini/commands/good.toml': 'prompt = "Bill."',
    });
    expect(said(result, 'breaks')).toMatch(/^.gemini\/commands\/bad.toml: it cannot be read/);
    expect(fieldsOf(result.output, '.opencode/commands/good.md').body).toBe('Bill.');
  });

  it.each([
    ['httpUrl', 'http'],
    ['url', 'sse'],
  ])('takes `%s` for %s', (key, type) => {
    const url = 'https://example.com/mcp';
    const { output } = go('gemini', 'claude', {
      '.gemini/settings.json': json({ mcpServers: { a: { [key]: url } } }),
    });
    expect(fieldsOf(output, '.mcp.json').mcpServers).toEqual({ a: { type, url } });
  });

  it('denies the files of .geminiignore', () => {
    const { output } = go('gemini', 'claude', { '.geminiignore': '# Money\nledger/\n*.key\n/till.txt\n' });
    expect(fieldsOf(output, '.claude/settings.json').permissions.deny).toEqual([
      'Read(ledger/**)',
      'Read(*.key)',
      'Read(./till.txt)',
    ]);
  });

  it('has hooks under its own names, timed in milliseconds', () => {
    const settings = hooksFor('AfterTool', 'write_file|mcp_stock_count', 'check', { timeout: 1500 });
    expect(read('gemini', { '.gemini/settings.json': json(settings) }).hooks).toMatchObject([
      { event: 'PostToolUse', matcher: 'Write|mcp__stock__count', settings: { timeout: 1.5 } },
    ]);
  });
});

it.each([
  ['copilot', '.github/hooks/a.json'],
  ['opencode', 'opencode.json'],
  ['codex', '.codex/config.toml'],
  ['gemini', '.gemini/settings.json'],
])('settings of %s that cannot be read are refused, since they may hold limits', (from, file) => {
  expect(() => convert({ ...bare[from], [file]: '{ "a' }, { from, to: 'claude', name: 'mill' })).toThrow(
    file,
  );
});
