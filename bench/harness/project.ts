import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { FileMap } from '@agentfmt/core';
import { Random } from './random.ts';

const TOOL_LISTS = ['', 'tools: Read, Grep, Glob\n', 'tools: Read, Edit, Write, Bash\n'];

/** How many parts of each kind. */
export interface Counts {
  readonly subagents?: number;
  readonly skills?: number;
  readonly commands?: number;
  readonly rules?: number;
  readonly servers?: number;
}

/** A project of 60 parts, for each step of `scale`. */
export const usualCounts = (scale = 1): Required<Counts> => ({
  subagents: 20 * scale,
  skills: 20 * scale,
  commands: 10 * scale,
  rules: 5 * scale,
  servers: 5 * scale,
});

/** What a part's text, or a server's address, holds and no other does. */
const markOf = (kind: string, index: number): string => `mark-${kind}-${index}`;

export const marksOf = (counts: Counts): string[] =>
  Object.entries(counts).flatMap(([kind, length]) =>
    Array.from({ length }, (_, index) => markOf(kind, index)),
  );

/** A Claude Code project. Each text is about 6 KB, and has valid YAML, since rulesync stops at a file that has not. */
export function claudeProject(counts: Counts): Record<string, string> {
  const random = new Random(17);
  const paragraphs = random.list(60, 60, () => random.text(400, 600));
  const prose = (): string => `${random.list(4, 20, () => random.pick(paragraphs)).join('\n\n')}\n`;
  const description = (): string => `description: ${JSON.stringify(random.text(100, 400))}\n`;
  const files: Record<string, string> = {};
  const each = (kind: keyof Counts, add: (index: number, text: (header: string) => string) => void): void => {
    for (let index = 0; index < (counts[kind] ?? 0); index++)
      add(index, (header) => `---\n${header}---\n\n${markOf(kind, index)}\n\n${prose()}`);
  };

  each('subagents', (index, text) => {
    const tools = TOOL_LISTS[index % TOOL_LISTS.length];
    files[`.claude/agents/agent-${index}.md`] = text(
      `name: agent-${index}\n${description()}${tools}model: sonnet\n`,
    );
  });
  each('skills', (index, text) => {
    files[`.claude/skills/skill-${index}/SKILL.md`] =
      `${text(`name: skill-${index}\n${description()}`)}\nSee notes.md.\n`;
    files[`.claude/skills/skill-${index}/notes.md`] = prose();
  });
  each('commands', (index, text) => {
    files[`.claude/commands/command-${index}.md`] = text(description());
  });
  each('rules', (index, text) => {
    files[`.claude/rules/rule-${index}.md`] = text(`paths:\n  - "src/area-${index}/**"\n`);
  });
  const mcpServers: Record<string, object> = {};
  each('servers', (index) => {
    mcpServers[`server-${index}`] = { type: 'http', url: `https://example.com/${markOf('servers', index)}` };
  });
  if (counts.rules) files['CLAUDE.md'] = prose();
  if (counts.servers) files['.mcp.json'] = JSON.stringify({ mcpServers }, null, 2);
  return files;
}

/** The usual project, with an `agentfmt.json` that keeps four other tools' files beside its own. */
export function syncedProject(scale: number): FileMap {
  const targets = ['opencode', 'copilot', 'codex', 'gemini'].map((to) => ({
    to,
    out: '.',
    dropRestrictions: true,
  }));
  const config = { agents: [{ source: '.', from: 'claude', targets }] };
  return { ...claudeProject(usualCounts(scale)), 'agentfmt.json': JSON.stringify(config) };
}

export function writeFiles(root: string, files: FileMap): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), content);
  }
}
