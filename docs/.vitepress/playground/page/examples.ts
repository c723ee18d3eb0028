import type { CogitaeAgent, Format } from '@agentfmt/core';
import type { Input } from '../messages.ts';

export interface Example {
  readonly title: string;
  readonly to: Format;
  readonly input: Input;
}

const files = import.meta.glob<string>('../../../../examples/**', {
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

const digest: CogitaeAgent = {
  format: 'cogitae-agent',
  version: 1,
  name: 'Evening Digest',
  description: 'Sums up what changed today.',
  prompt: 'List the notes that changed today.',
  trigger: { source: 'timer', filter: { customConditions: { schedule: 'weekdays at 17:00' } } },
  author: 'Example Team',
};

const mistaken = { ...digest, trigger: { source: 'Timer' }, limits: { tokenBudget: '20000' } };

const json = (name: string, value: unknown): Input => ({
  kind: 'text',
  name,
  text: JSON.stringify(value, null, 2),
});

/** One of the repository's examples. */
function folder(name: string): Input {
  const root = `../../../../examples/${name}/`;
  const inside = Object.entries(files).filter(([path]) => path.startsWith(root));
  return {
    kind: 'folder',
    name,
    files: new Map(inside.map(([path, text]) => [path.slice(root.length), text])),
  };
}

export const examples: readonly Example[] = [
  { title: 'Claude plugin', to: 'houston', input: folder('review-kit') },
  { title: 'Claude project', to: 'opencode', input: folder('ferry') },
  { title: 'Houston folder', to: 'houston', input: folder('release-notes') },
  {
    title: 'Claude subagent',
    to: 'copilot-agent',
    input: { kind: 'text', name: 'code-reviewer.md', text: reviewer },
  },
  { title: 'Cogitae agent', to: 'houston-folder', input: json('evening-digest.json', digest) },
  { title: 'With mistakes', to: 'houston', input: json('evening-digest.json', mistaken) },
];
