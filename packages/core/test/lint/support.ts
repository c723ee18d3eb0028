import { validate } from '@agentfmt/core';

export const markdown = (header, body = 'Do the work.') => `---\n${header}\n---\n${body}\n`;
export const part = (name, more = '', body = undefined) =>
  markdown(`name: ${name}\ndescription: Tends the ${name}.${more && `\n${more}`}`, body);
export const pretty = (value) => `${JSON.stringify(value, null, 2)}\n`;

export const project = (files) => ({ 'CLAUDE.md': 'Tend the orchard.\n', ...files });
export const plugin = (files, manifest = {}) => ({
  '.claude-plugin/plugin.json': pretty({ name: 'orchard', ...manifest }),
  'skills/prune/SKILL.md': part('prune'),
  ...files,
});
export const template = (files, manifest = {}) => ({
  'houston.json': pretty({ id: 'orchard', name: 'Orchard', description: 'Tends trees.', ...manifest }),
  'CLAUDE.md': 'Tend the orchard.\n',
  ...files,
});

export const ROUTINES = '.houston/routines/routines.json';
export const routine = (changes = {}) => ({
  id: 'water',
  name: 'Water',
  prompt: 'Water the trees.',
  schedule: '0 6 * * *',
  ...changes,
});

export const a2aCard = (changes = {}) => ({
  protocolVersion: '0.3.0',
  name: 'Orchard',
  description: 'Tends trees.',
  url: 'https://example.com/a2a',
  version: '1.0.0',
  capabilities: {},
  defaultInputModes: ['text'],
  defaultOutputModes: ['text'],
  skills: [],
  ...changes,
});

/** Each finding as `file:line severity code`. */
export const brief = (findings) =>
  findings.map(({ file = '', line = '', severity, code }) => `${file}:${line} ${severity} ${code}`);
export const found = (input, options = undefined) => brief(validate(input, options).findings);
export const problems = (input) => validate(input).findings.map(({ problem }) => problem);
