import type { CogitaeAgent, Format } from '@agentfmt/core';
import type { Input } from '../messages.ts';

export interface Example {
  readonly title: string;
  readonly to: Format;
  readonly input: () => Input;
}

const releaseNotes = import.meta.glob<string>('../../../../examples/release-notes/**', {
  query: '?raw',
  import: 'default',
  eager: true,
  exhaustive: true,
});

const reviewer = `---
name: code-reviewer
description: Reviews a diff before it is merged.
tools: Read, Grep, Glob
model: sonnet
color: green
---

Read the diff, then the code around it.

- Name each fault, with its file and line.
- Leave matters of style to the formatter.
`;

const plugin = {
  '.claude-plugin/plugin.json': JSON.stringify(
    { name: 'pull-requests', description: 'Opens and reviews pull requests.' },
    null,
    2,
  ),
  'agents/code-reviewer.md': reviewer,
  'commands/open.md':
    '---\ndescription: Opens a pull request.\n---\n\nPush the branch, and open a pull request for it.\n',
  'skills/describe/SKILL.md':
    '---\nname: describe\ndescription: Describes a change.\n---\n\nRead the diff, then fill in template.md.\n',
  'skills/describe/template.md': '## What changed\n\n## Why\n',
};

const digest: CogitaeAgent = {
  format: 'cogitae-agent',
  version: 1,
  name: 'Evening Digest',
  description: 'Sums up what changed today.',
  prompt: 'List the notes that changed today.',
  trigger: { source: 'timer', filter: { customConditions: { schedule: 'weekdays at 17:00' } } },
  limits: { tokenBudget: 20000 },
  workspaces: ['~/Notes'],
  author: 'Example Team',
};

const mistaken = { ...digest, trigger: { source: 'Timer' }, limits: { tokenBudget: '20000' } };

const json = (name: string, value: unknown): Input => ({
  kind: 'text',
  name,
  text: JSON.stringify(value, null, 2),
});

function folder(name: string, texts: Record<string, string>): Input {
  const inside = (path: string): string => path.slice(path.indexOf(`/${name}/`) + name.length + 2);
  const files = new Map(Object.entries(texts).map(([path, text]) => [inside(path), text]));
  return { kind: 'folder', name, files };
}

export const examples: readonly Example[] = [
  { title: 'Houston folder', to: 'houston', input: () => folder('release-notes', releaseNotes) },
  {
    title: 'Claude plugin',
    to: 'houston',
    input: () => ({ kind: 'folder', name: 'pull-requests', files: new Map(Object.entries(plugin)) }),
  },
  {
    title: 'Claude subagent',
    to: 'cogitae',
    input: () => ({ kind: 'text', name: 'code-reviewer.md', text: reviewer }),
  },
  { title: 'Cogitae agent', to: 'houston', input: () => json('evening-digest.json', digest) },
  { title: 'With mistakes', to: 'houston', input: () => json('evening-digest.json', mistaken) },
];
