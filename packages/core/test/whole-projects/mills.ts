// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are variables that the tools fill in.
// One project in each tool's own spelling, as a person would keep it. Each part has a word that no other has.
import { hooksFor, json, markdown, part } from './support.ts';

export const WORDS = {
  instructions: 'barley',
  rule: 'sluice',
  skill: 'bushel',
  "skill's file": 'tare-weight',
  'manual-only skill': 'millstone',
  command: 'invoice',
  subagent: 'weevils',
  server: 'granary',
  hook: 'watchman',
};

const INSTRUCTIONS = '# Mill\n\nGrind the barley first.\n';
const RULE = 'Close the sluice at night.';
const DRESS = 'Dress the millstone.';
const TASTE = 'Look for weevils.';
const GUARD = 'echo watchman';
const STOCK = { command: 'stock', args: ['--in', 'granary'], env: { STOCK_KEY: '${STOCK_KEY}' } };
const MANUAL = 'disable-model-invocation: true';

const weigh = (shelf) => ({
  [`${shelf}/skills/weigh/SKILL.md`]: part('weigh', 'Weigh each bushel with scripts/tare.sh.'),
  [`${shelf}/skills/weigh/scripts/tare.sh`]: 'echo tare-weight\n',
});

export const mills = {
  claude: {
    'CLAUDE.md': INSTRUCTIONS,
    '.claude/rules/wheel.md': markdown(['paths:', '  - wheel/**'], RULE),
    ...weigh('.claude'),
    '.claude/skills/dress/SKILL.md': part('dress', DRESS, MANUAL),
    '.claude/commands/bill.md': markdown(['description: Bills.'], 'Write an invoice for $ARGUMENTS.'),
    '.claude/agents/taster.md': part('taster', TASTE, 'tools: Read, Grep'),
    '.mcp.json': json({ mcpServers: { stock: STOCK } }),
    '.claude/settings.json': json({
      permissions: { deny: ['Bash(rm *)'] },
      ...hooksFor('PreToolUse', 'Bash', GUARD),
    }),
  },
  copilot: {
    '.github/copilot-instructions.md': INSTRUCTIONS,
    '.github/instructions/wheel.instructions.md': markdown(['applyTo: "wheel/**"'], RULE),
    ...weigh('.github'),
    '.github/skills/dress/SKILL.md': part('dress', DRESS, MANUAL),
    '.github/prompts/bill.prompt.md': markdown(['description: Bills.'], 'Write an invoice.'),
    '.github/agents/taster.agent.md': part('taster', TASTE, 'tools: [read, search]'),
    '.github/mcp.json': json({ mcpServers: { stock: { type: 'local', ...STOCK } } }),
    '.github/hooks/guard.json': json({
      version: 1,
      hooks: { preToolUse: [{ type: 'command', matcher: 'bash', bash: GUARD }] },
    }),
  },
  opencode: {
    'AGENTS.md': INSTRUCTIONS,
    'wheel/AGENTS.md': `${RULE}\n`,
    ...weigh('.opencode'),
    '.opencode/skills/dress/SKILL.md': part('dress', DRESS),
    '.opencode/commands/bill.md': markdown(['description: Bills.'], 'Write an invoice for $ARGUMENTS.'),
    '.opencode/agents/taster.md': markdown(
      ['description: Helps.', 'mode: subagent', 'permission:', '  edit: deny'],
      TASTE,
    ),
    'opencode.json': `{
  // The miller likes it dark.
  "theme": "night",
  "permission": { "bash": { "rm *": "deny" }, "skill": { "dress": "deny" } },
  "mcp": {
    "stock": {
      "type": "local",
      "command": ["stock", "--in", "granary"],
      "environment": { "STOCK_KEY": "{env:STOCK_KEY}" }
    }
  }
}
`,
  },
  codex: {
    'AGENTS.md': INSTRUCTIONS,
    'wheel/AGENTS.md': `${RULE}\n`,
    ...weigh('.agents'),
    '.codex/skills/dress/SKILL.md': part('dress', DRESS),
    '.codex/skills/dress/agents/openai.yaml':
      'interface:\n  display_name: Dress\npolicy:\n  allow_implicit_invocation: false\n',
    '.codex/agents/taster.toml': `name = "taster"\ndescription = "Helps."\ndeveloper_instructions = "${TASTE}"\n`,
    '.codex/rules/mill.rules': 'prefix_rule(pattern=["rm"], decision="forbidden")\n',
    '.codex/hooks.json': json(hooksFor('PreToolUse', 'Bash', GUARD)),
    '.codex/config.toml': `# The miller likes it terse.
personality = "pragmatic"

[mcp_servers.stock]
command = "stock"
args = ["--in", "granary"]
env_vars = ["STOCK_KEY"]
`,
  },
  gemini: {
    'GEMINI.md': INSTRUCTIONS,
    'wheel/GEMINI.md': `${RULE}\n`,
    ...weigh('.gemini'),
    '.gemini/commands/bill.toml': 'description = "Bills."\nprompt = "Write an invoice for {{args}}."\n',
    '.gemini/agents/taster.md': part('taster', TASTE, 'tools: [read_file, grep_search]'),
    '.geminiignore': 'ledger/\n',
    '.gemini/settings.json': json({
      ui: { theme: 'night' },
      mcpServers: { stock: { ...STOCK, env: { STOCK_KEY: '$STOCK_KEY' } } },
      ...hooksFor('BeforeTool', 'run_shell_command', GUARD, { timeout: 5000 }),
    }),
  },
};
