// A project of each other tool, as its users would write it, is converted for Claude Code, which is then run.
import { convert } from '@agentfmt/core';
import { expect, test } from 'vitest';
import { calls } from './support/model.ts';
import { claude } from './support/programs.ts';
import { HOUSE_RULE, timesIn, WORK } from './support/project.ts';
import { type Files, firstTurn, lastPrompt } from './support/session.ts';
import { TARGETS, type Target, TOOLS } from './support/tools.ts';

const server = { command: 'node', args: ['tools/stock.mjs', 'KEY'], env: { KEY: '$STOCK_KEY' } };

const PROJECTS: Record<Target, { files: Files; says: string[] }> = {
  copilot: {
    files: {
      '.github/copilot-instructions.md': HOUSE_RULE,
      '.github/prompts/scale.prompt.md': `---\ndescription: Scales a chart.\n---\nRedraw \${input:chart}.\n`,
      '.github/mcp.json': JSON.stringify({
        mcpServers: { stock: { type: 'local', ...server, tools: ['*'] } },
      }),
    },
    says: ['Redraw', 'Skerry'],
  },
  opencode: {
    files: {
      'AGENTS.md': HOUSE_RULE,
      '.opencode/commands/scale.md': '---\ndescription: Scales a chart.\n---\nRedraw $1 at size $2.\n',
      'opencode.json': JSON.stringify({
        mcp: {
          stock: {
            type: 'local',
            command: ['node', ...server.args],
            environment: { KEY: '{env:STOCK_KEY}' },
          },
        },
      }),
    },
    says: ['Redraw Skerry at size 12.'],
  },
  codex: {
    files: {
      'AGENTS.md': HOUSE_RULE,
      '.agents/skills/scale/SKILL.md':
        '---\nname: scale\ndescription: Scales a chart.\n---\nRedraw the chart.\n',
      '.codex/config.toml':
        '[mcp_servers.stock]\ncommand = "node"\nargs = ["tools/stock.mjs"]\nenv_vars = ["STOCK_KEY"]\n',
    },
    says: ['Redraw the chart.', 'Skerry 12'],
  },
  gemini: {
    files: {
      'GEMINI.md': HOUSE_RULE,
      '.gemini/commands/scale.toml': 'description = "Scales a chart."\nprompt = "Redraw {{args}}."\n',
      '.gemini/settings.json': JSON.stringify({ mcpServers: { stock: server } }),
    },
    says: ['Redraw Skerry 12.'],
  },
};

test.for(TARGETS)('Claude Code gets the instructions, the command and the server of %s', async (from) => {
  const { files, says } = PROJECTS[from];
  const { output } = convert(files, { from, to: 'claude', name: 'lighthouse' });
  const session = await claude(
    { ...WORK, ...output },
    {
      command: 'scale',
      message: 'Skerry 12',
      approveAll: true,
      env: { STOCK_KEY: 'brass' },
      script: calls(TOOLS.claude.stockKey),
    },
  );
  const { prompt } = firstTurn(session);
  expect(timesIn(prompt, HOUSE_RULE)).toBe(1);
  for (const text of says) expect(prompt).toContain(text);
  expect(lastPrompt(session)).toContain('The key is <brass>.');
});
