import type { FileMap } from '../../internal/files/folder.ts';
import { printJson } from '../../internal/files/json.ts';
import { slugFor } from '../../internal/text/index.ts';

const INSTRUCTIONS = `You are a careful assistant.

Answer briefly, and say so when you are not sure.
`;

const SKILL = `---
name: summarize
description: Summarizes a text. Use it when someone asks for the main points.
---

Read the whole text first. Then give its main points in at most five lines, the most important first.
`;

/** A small agent to start from. It is a Claude Code project, since that is mostly Markdown. */
export const starterFiles = (name: string, description: string): FileMap => ({
  '.claude-plugin/plugin.json': printJson({
    name: slugFor(name, 'agent'),
    displayName: name,
    description,
    skills: './.claude/skills',
  }),
  '.claude/skills/summarize/SKILL.md': SKILL,
  'CLAUDE.md': INSTRUCTIONS,
});
