// Faults that public repositories showed, each cut down to its smallest input.
import { convert, detectFormat, readAgent } from '@agentfmt/core';
import { openFolder } from '@agentfmt/core/node';
import { describe, expect, it } from 'vitest';
import {
  bare,
  claudeSettings,
  edited,
  fieldsOf,
  go,
  hooksFor,
  json,
  markdown,
  onDisk,
  part,
  refusal,
  said,
} from './support.ts';

const beside = (from, to, files) => go(from, to, files, { beside: true });
const opencode = (settings) => ({ 'opencode.json': json(settings) });
const gemini = (settings) => ({ '.gemini/settings.json': json(settings) });
const codex = (text) => ({ '.codex/config.toml': text });
const codexAgent = (name, more = '') => ({
  [`.codex/agents/${name}.toml`]: `name = "${name}"\ndescription = "Helps."\ndeveloper_instructions = "Help."\n${more}`,
});
const copilotHook = (hook) => ({
  '.github/hooks/a.json': json({
    version: 1,
    hooks: { sessionStart: [{ type: 'command', bash: 'greet', ...hook }] },
  }),
});
const catsAFile = {
  '.gemini/commands/a.toml': "prompt = '''See !{cat .gemini/commands/r.md}'''\n",
  '.gemini/commands/r.md': 'Old rules\n',
};

describe('a written-out value is in no copy and no data', () => {
  const env = { K: 'hunter2' };
  it.each([
    ['codex', codex('[profiles.p.mcp_servers.z]\ncommand = "z"\nenv = { K = "hunter2" }\n')],
    ['codex', codexAgent('r', '[mcp_servers.q]\ncommand = "q"\nenv = { K = "hunter2" }\n')],
    ['codex', codexAgent('r', '[shell_environment_policy.set]\nK = "hunter2"\n')],
    ['opencode', opencode({ lsp: { a: { env } }, formatter: { a: { environment: env } } })],
    [
      'opencode',
      opencode({ agent: { r: { description: 'd', prompt: 'Help.', options: { apiKey: 'hunter2' } } } }),
    ],
    ['gemini', gemini(hooksFor('SessionStart', undefined, 'greet', { env }))],
    [
      'gemini',
      { '.gemini/agents/r.md': part('r', 'Help.', 'mcpServers: { q: { command: q, env: { K: hunter2 } } }') },
    ],
    ['copilot', copilotHook({ env })],
    [
      'copilot',
      {
        '.github/agents/r.agent.md': part(
          'r',
          'Help.',
          'mcp-servers: { q: { command: q, env: { K: hunter2 } } }',
        ),
      },
    ],
    ['copilot', claudeSettings({ env })],
  ])('of %s (%#)', (from, files) => {
    expect(JSON.stringify(go(from, from, files))).not.toContain('hunter2');
    expect(JSON.stringify(readAgent({ ...bare[from], ...files }, { from }))).not.toContain('hunter2');
  });
});

describe('reading', () => {
  it("takes Codex's override in place of AGENTS.md", () => {
    expect(go('codex', 'claude', { 'AGENTS.override.md': 'Override.\n' }).output['CLAUDE.md']).toBe(
      'Override.\n',
    );
  });

  it.each([
    { '.gemini/GEMINI.md': 'Be kind.\n', ...gemini({}) },
    { 'AGENTS.md': 'Be kind.\n', ...gemini({ contextFileName: 'AGENTS.md' }) },
  ])("finds Gemini's instructions in %j", (files) => {
    expect(readAgent(files, { from: 'gemini' }).instructions).toBe('Be kind.\n');
  });

  it.each(['copilot', 'opencode', 'codex'])('takes a project of %s that has only a server', (to) => {
    const base = gemini({ mcpServers: { a: { command: 'x' } } });
    const { output } = convert(base, { from: 'gemini', to });
    expect(readAgent(output, { from: to }).servers).toEqual([{ id: 'a', command: 'x' }]);
    expect(convert(output, { from: to, to: 'gemini', base }).output).toEqual(base);
  });

  it("takes a file with no header among Copilot's agents for a document", () => {
    const { output } = go('copilot', 'gemini', {
      '.github/agents/_shared/defaults.md': '# Defaults\n',
      '.github/agents/a.agent.md': part('a', 'Read [d](_shared/defaults.md).'),
    });
    expect(Object.keys(output).filter((path) => path.startsWith('.gemini/agents'))).toEqual([
      '.gemini/agents/a.md',
    ]);
    expect(output['.gemini/files/agents/_shared/defaults.md']).toBe('# Defaults\n');
  });

  it("knows VS Code's ids for tools", () => {
    const tools = 'tools: [read_file, create_file, read/problems, vscode/askQuestions]';
    const result = go('copilot', 'claude', { '.github/agents/a.agent.md': part('a', 'Go.', tools) });
    expect(fieldsOf(result.output, '.claude/agents/a.md').tools).toBe('Read, Write');
    expect(result.verdict).toBe('works');
  });

  it("takes VS Code's servers", () => {
    const { output } = go('copilot', 'claude', {
      '.vscode/mcp.json': json({ servers: { a: { command: 'x' } } }),
    });
    expect(fieldsOf(output, '.mcp.json').mcpServers).toEqual({ a: { command: 'x' } });
  });

  it.each([
    [
      'gemini',
      gemini({ mcpServers: { a: { httpUrl: 'https://e.example/$T' } } }),
      { url: 'https://e.example/{env:T}' },
    ],
    [
      'copilot',
      { '.mcp.json': json({ mcpServers: { a: { command: 'x', args: ['$DB'], env: { K: '$K' } } } }) },
      { command: ['x', '{env:DB}'], environment: { K: '{env:K}' } },
    ],
  ])('takes no bare variable of %s for a literal', (from, files, spelt) => {
    const { output, verdict } = go(from, 'opencode', files);
    expect(fieldsOf(output, 'opencode.json').mcp.a).toMatchObject(spelt);
    expect(verdict).toBe('works');
  });

  it.each([
    ['copilot', copilotHook({ timeoutSec: '5' })],
    ['gemini', gemini(hooksFor('SessionStart', undefined, 'greet', { timeout: '5000' }))],
  ])('takes a time limit of %s that is text', (from, files) => {
    expect(fieldsOf(go(from, 'claude', files).output, '.claude/settings.json').hooks).toEqual(
      hooksFor('SessionStart', undefined, 'greet', { timeout: 5 }).hooks,
    );
  });

  it('prefers the tool that has parts to a CLAUDE.md that only imports', () => {
    const files = { ...bare.opencode, 'CLAUDE.md': '@AGENTS.md\n', '.opencode/commands/c.md': 'Go.\n' };
    expect(detectFormat(files)).toBe('opencode');
  });

  it("takes Claude's own of two skills with one name", () => {
    const files = {
      '.claude/skills/a/SKILL.md': part('a'),
      '.agents/skills/a/SKILL.md': part('a', 'Other.'),
    };
    const result = go('claude', 'gemini', files);
    expect(readAgent(result.output).skills).toMatchObject([{ id: 'a', body: 'Help.\n' }]);
    expect(said(result, 'loses')).toContain('.agents/skills/a: .claude/skills/a has the same name');
    expect(go('claude', 'claude', files).output).toEqual({ ...bare.claude, ...files });
  });
});

describe('writing', () => {
  it.each([
    ['opencode', '.opencode/commands/a.md', '.opencode/agents/requirements.md'],
    ['claude', '.claude/commands/a.md', '.claude/agents/requirements.md'],
  ])('for %s, a command follows the new name of its agent', (to, command, agent) => {
    const { output } = go('copilot', to, {
      '.github/agents/req.agent.md': part('Requirements', 'Ask.', 'tools: [read]'),
      '.github/prompts/a.prompt.md': markdown(['description: d', 'agent: Requirements'], 'Go.'),
    });
    expect([fieldsOf(output, command).agent, fieldsOf(output, agent).name]).toEqual([
      'requirements',
      'requirements',
    ]);
  });

  it("keeps apart the words of a subagent's name", () => {
    const files = { '.opencode/agents/general_coder.md': markdown(['description: d'], 'Code.') };
    expect(go('opencode', 'claude', files).output).toHaveProperty(['.claude/agents/general-coder.md']);
  });

  it.each([
    ['gemini', { '.geminiignore': '*.exe\n' }],
    ['opencode', { '.opencode/plugins/x.js': 'export const X = async () => ({});\n' }],
  ])('copies a file of limits to another project of %s', (format, files) => {
    expect(go(format, format, files).output).toMatchObject(files);
  });
});

describe('the report says', () => {
  it.each([
    [
      'that a server in Codex inherits no variable',
      ['opencode', 'codex', opencode({ mcp: { gh: { type: 'local', command: ['gh'] } } })],
      /server gh, .*env_vars/,
    ],
    [
      "that a rule's justification is lost",
      [
        'codex',
        'opencode',
        {
          '.codex/rules/a.rules':
            'prefix_rule(pattern=["git"], decision="forbidden", justification="Use safe.sh")\n',
        },
      ],
      /a\.rules: .*why/,
    ],
    [
      "that a hook's folder and PowerShell are lost",
      ['copilot', 'claude', copilotHook({ powershell: 'y', cwd: 's' })],
      /powershell and cwd/,
    ],
    [
      'that rules make the instructions very long',
      [
        'claude',
        'gemini',
        { '.claude/rules/a.md': markdown(['paths: ["*.rs"]'], 'Borrow well.\n'.repeat(20_000)) },
      ],
      /\d{2,}.*(bytes|characters|KB|KiB)/,
    ],
  ])('%s', (_, [from, to, files], pattern) => {
    expect(said(go(from, to, files), 'loses', 'breaks')).toMatch(pattern);
  });

  it.each([{}, { '.github/prompts/p.prompt.md': 'Go.\n' }])(
    "that Claude hides a rule's comment, with %j",
    (more) => {
      const rule = {
        '.github/instructions/a.instructions.md': markdown(['applyTo: "*.rs"'], 'A\n<!-- x -->'),
      };
      const result = go('copilot', 'claude', { ...rule, ...more });
      expect(said(result, 'loses', 'breaks')).toContain('HTML comment');
      expect(said(result)).not.toContain('as it was meant');
    },
  );

  it.each([
    ['codex', codex('web_search = "cached"\n')],
    ['gemini', { '.gemini/config.yaml': 'have_fun: false\n' }],
    ['copilot', { '.github/agents/a.agent.md': part('a', 'Go.', 'tools: [read, vscode]') }],
  ])('of no harmless setting of %s that it breaks', (from, files) => {
    expect(said(go(from, 'claude', files), 'breaks')).toBe('');
  });

  it.each([
    [
      'opencode',
      {
        '.opencode/agent/e.md': markdown(['description: d', 'tools: { bash: false, edit: false }'], 'Look.'),
      },
    ],
    ['codex', codexAgent('e', 'sandbox_mode = "read-only"\n')],
  ])('no key that a subagent of %s has not', (from, files) => {
    const entries = said(go(from, 'houston', files, { name: 'mill', dropRestrictions: true }));
    expect(entries).toContain('"e"');
    expect(entries).not.toMatch(/disallowedTools|permissionMode/);
  });

  it('which files .geminiignore hid', () => {
    expect(refusal(() => go('gemini', 'copilot', { '.geminiignore': '*.exe\n' }))).toContain(
      'could read *.exe',
    );
  });

  it("whose a guard is that is the target's own", () => {
    const files = { '.codex/hooks.json': json(hooksFor('PreToolUse', 'Bash', 'check')) };
    const reason = refusal(() => go('claude', 'codex', files));
    expect(reason).toContain('.codex/hooks.json');
    expect(reason).not.toContain('a Codex project cannot hold');
  });
});

describe('consent', () => {
  it.each([
    ['gemini', gemini({ general: { defaultApprovalMode: 'plan' } }), 'defaultApprovalMode'],
    [
      'gemini',
      gemini({ hooksConfig: { enabled: false }, ...hooksFor('SessionStart', undefined, 'x') }),
      'hooksConfig',
    ],
    [
      'gemini',
      { ...gemini({ skills: { disabled: ['a'] } }), '.gemini/skills/a/SKILL.md': part('a') },
      'skills',
    ],
    [
      'copilot',
      { '.github/copilot/settings.json': json({ disableAllHooks: true }), ...copilotHook({}) },
      'disableAllHooks',
    ],
    ['codex', codex('profile = "s"\n[profiles.s]\nsandbox_mode = "read-only"\n'), 'profiles'],
    ['opencode', opencode({ default_agent: 'plan' }), 'default_agent'],
  ])('is asked for a switch of %s (%#)', (from, files, key) => {
    expect(refusal(() => go(from, from === 'codex' ? 'gemini' : 'codex', files))).toContain(key);
  });

  it("is not needed for a wildcard that denies a server's tools, which Claude holds", () => {
    const files = opencode({ tools: { 'db*': false }, mcp: { db: { type: 'local', command: ['x'] } } });
    const { deny } = fieldsOf(go('opencode', 'claude', files).output, '.claude/settings.json').permissions;
    expect(deny).toEqual([expect.stringMatching(/^mcp__db(__\*)?$/)]);
  });

  it.each(['claude', 'opencode'])('is not asked in %s for a command whose path only moved', (to) => {
    const { output } = go('gemini', to, catsAFile);
    const [, path] = /!`cat (.*)`/.exec(output[`.${to}/commands/a.md`]);
    expect(output[path]).toBe('Old rules\n');
  });

  it.each(['gemini', 'copilot', 'codex'])(
    "is not asked in %s where a command's agent has no limits",
    (to) => {
      const files = {
        '.opencode/agents/c.md': markdown(['description: d', 'mode: subagent'], 'You code.'),
        '.opencode/commands/x.md': markdown(['description: d', 'agent: c'], 'Go.'),
      };
      expect(refusal(() => go('opencode', to, files))).toBe('');
    },
  );

  it('is not asked for the questions that we wrote into opencode.json', () => {
    const { output } = beside('copilot', 'opencode', {});
    expect(fieldsOf(output, 'opencode.json').permission.bash).toBe('ask');
    expect(refusal(() => beside('copilot', 'codex', output))).toBe('');
  });
});

describe("beside another tool's files", () => {
  const twice = { '.agents/skills/a/SKILL.md': part('a'), '.claude/skills/a/SKILL.md': part('a', 'Other.') };

  it('a part may have a name that the target has, and its file is said to be replaced', () => {
    const files = {
      ...bare.codex,
      ...twice,
      ...codexAgent('v', 'sandbox_mode = "read-only"\n'),
      '.claude/agents/v.md': part('v'),
    };
    const result = convert(openFolder(onDisk(files)), { from: 'codex', to: 'claude', beside: true });
    expect(said(result, 'loses')).toContain('.claude/skills/a/SKILL.md: the output takes the place');
    expect(said(result, 'loses')).toContain('.claude/agents/v.md: the output takes the place');
  });

  it('Codex gets no second skill of a name', () => {
    const result = beside('claude', 'codex', twice);
    expect(Object.keys(result.output)).toEqual(['AGENTS.md']);
    expect(said(result)).not.toContain('a-2');
  });

  it("Gemini's list of instruction files only grows", () => {
    const { output } = beside('claude', 'gemini', {
      'AGENTS.md': 'Other.\n',
      ...gemini({ context: { fileName: ['AGENTS.md'] } }),
    });
    expect(fieldsOf(output, '.gemini/settings.json').context.fileName).toEqual([
      'AGENTS.md',
      '.gemini/instructions.md',
    ]);
  });

  it.each([
    [
      'codex',
      'copilot',
      {
        ...codex('[mcp_servers.db]\ncommand = "x"\n'),
        ...gemini({ mcpServers: { db: { command: 'x' } } }),
        ...codexAgent('a'),
        '.mcp.json': json({ mcpServers: { db: { command: 'x' } } }),
        '.opencode/agents/a.md': markdown(['description: d'], 'Help.'),
        '.cursor/mcp.json': '{}',
      },
    ],
    [
      'gemini',
      'codex',
      { ...gemini({ mcpServers: { g: { command: 'node', trust: true } } }), ...codexAgent('x') },
    ],
    ['copilot', 'opencode', { '.github/agents/a.agent.md': part('a', 'See docs/a.md'), 'docs/a.md': 'x' }],
  ])('nothing that stays in place breaks, from %s to %s', (from, to, files) => {
    expect(said(beside(from, to, files), 'breaks')).toBe('');
  });

  it("instructions are not compared with the target's own", () => {
    const rules = 'prefix_rule(pattern=["rm"], decision="forbidden")\n';
    const result = beside('codex', 'claude', { 'CLAUDE.md': 'Other.\n', '.codex/rules/a.rules': rules });
    expect(result.output['.claude/rules/agentfmt.md']).toBe('Keep the mill.\n');
    expect(said(result)).not.toContain('as it was meant');
  });

  it('a hook that the target has already is not written again', () => {
    const { output } = beside('claude', 'codex', {
      ...claudeSettings(hooksFor('PostToolUse', 'Edit|Write', 'tidy')),
      '.codex/hooks.json': json(hooksFor('PostToolUse', 'apply_patch|Edit|Write', 'tidy')),
    });
    expect(Object.keys(output)).toEqual(['AGENTS.md']);
  });
});

describe('an edit comes back alone', () => {
  const manual = (policy) => ({
    '.agents/skills/a/SKILL.md': part('a', 'Old.'),
    '.agents/skills/a/agents/openai.yaml': policy,
  });

  it.each([
    [
      'a manual-only skill',
      'claude',
      'gemini',
      { '.claude/skills/a/SKILL.md': part('a', 'Old.', 'disable-model-invocation: true') },
    ],
    [
      'a skill with only a policy',
      'codex',
      'gemini',
      manual('policy:\n  allow_implicit_invocation: false\n'),
    ],
    [
      'a skill with a policy in its own words',
      'codex',
      'gemini',
      manual('# Ours\npolicy: {allow_implicit_invocation: false}\n'),
    ],
    [
      'entries of the settings',
      'opencode',
      'claude',
      {
        ...opencode({
          agent: {
            p: {
              description: 'd',
              mode: 'subagent',
              prompt: '{file:prompts/p.txt}',
              tools: { write: false, edit: false },
            },
          },
          command: { c: { template: 'Old cmd', description: 'd' } },
        }),
        'prompts/p.txt': 'Old body\n',
      },
    ],
    [
      "a server's argument",
      'claude',
      'opencode',
      { '.mcp.json': json({ mcpServers: { a: { type: 'stdio', command: 'x', args: ['Old'], env: {} } } }) },
    ],
    ['a file that a command names', 'gemini', 'codex', catsAFile],
    [
      'a text that has an @',
      'copilot',
      'claude',
      { '.github/agents/a.md': part('a', 'Old. Use @docs/x.md here.') },
    ],
  ])('to %s, of %s by way of %s', (_, from, to, files) => {
    const base = { ...bare[from], ...files };
    const middle = go(from, to, files).output;
    const back = (input) => convert(input, { from: to, to: from, base }).output;
    expect(back(middle)).toEqual(base);
    expect(back(edited(middle, 'Old', 'New'))).toEqual(edited(base, 'Old', 'New'));
  });
});
