import { symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { convert, findAgents } from '@agentfmt/core';
import { openFolder, readInput } from '@agentfmt/core/node';
import { expect, it } from 'vitest';
import { scratch } from '../../../../test/support/scratch.ts';
import { project } from './claude-project.ts';
import { skill, subagent } from './samples.ts';

/** Converts the folder `agent` among `files`, after making each link lead to its target. */
function convertLinked(files, links) {
  const root = scratch({ 'agent/.claude/skills/.gitkeep': '', ...files });
  for (const [link, target] of Object.entries(links)) symlinkSync(join(root, target), join(root, link));
  const { output, report } = convert(openFolder(join(root, 'agent')), { to: 'claude' });
  const texts = Object.fromEntries(
    Object.entries(output).map(([path, content]) => [path, Buffer.from(content).toString()]),
  );
  return { texts, said: report.map(({ path, message }) => `${path[0]}: ${message}`).join('\n') };
}

it('a folder on disk gives the same as its files in memory', () => {
  const root = scratch(project);
  const options = { to: 'houston', dropRestrictions: true, name: basename(root) };
  expect(convert(readInput(root), options)).toEqual(convert(project, options));
});

it('follows a link inside the folder, and one out of it to a skill', () => {
  const { texts, said } = convertLinked(
    { 'agent/AGENTS.md': 'Hi', 'shared/deploy/SKILL.md': skill('deploy'), 'shared/deploy/ref.md': 'Ref' },
    { 'agent/CLAUDE.md': 'agent/AGENTS.md', 'agent/.claude/skills/deploy': 'shared/deploy' },
  );
  expect(texts).toMatchObject({
    'CLAUDE.md': 'Hi',
    '.claude/skills/deploy/SKILL.md': skill('deploy'),
    '.claude/skills/deploy/ref.md': 'Ref',
  });
  expect(said).toMatch(/skills\/deploy: it is a link to a skill outside the folder/);
});

it.each([
  ['an import of a link to a private file', { 'agent/notes.md': 'agent/.env' }, /private/],
  ['an import of a link out of the folder', { 'agent/notes.md': 'outside/secret.md' }, /leaves the folder/],
  ['a rule that is a link to personal notes', { 'agent/.claude/rules': 'agent/CLAUDE.local.md' }, /private/],
  [
    'a companion that is a link to the settings',
    { 'agent/skills/a/config.json': 'agent/.claude/settings.json' },
    /private/,
  ],
  ['a companion folder that holds the settings', { 'agent/skills/a/config': 'agent/.claude' }, /private/],
  ['a companion that is a link out of the folder', { 'agent/skills/a/more': 'outside' }, /leaves the folder/],
  ['a link among the skills to a folder that is none', { 'agent/skills/b': 'outside' }, /leaves the folder/],
  [
    'a link out of a linked skill',
    { 'agent/skills/b': 'shared/b', 'shared/b/x.md': 'outside/secret.md' },
    /leaves the folder/,
  ],
  ['a link in a circle', { 'agent/skills/a/up': 'agent' }, /circle/],
  [
    'two links in a circle',
    { 'agent/skills/a/there': 'agent/docs', 'agent/docs/back': 'agent/skills/a' },
    /circle/,
  ],
  ['a link to itself', { 'agent/skills/a/self': 'agent/skills/a/self' }, /nowhere/],
])('reads nothing through %s', (_, links, reason) => {
  const files = {
    'agent/CLAUDE.md': '@notes.md',
    'agent/CLAUDE.local.md': 'PRIVATE',
    'agent/.env': 'PRIVATE',
    'agent/.claude/settings.json': '{ "env": "PRIVATE" }',
    'agent/docs/a.md': '',
    'agent/skills/a/SKILL.md': skill('a'),
    'shared/b/SKILL.md': skill('b'),
    'outside/secret.md': 'PRIVATE',
  };
  const { texts, said } = convertLinked(files, links);
  expect(JSON.stringify(texts)).not.toContain('PRIVATE');
  const names = Object.keys(links).map((link) => link.split('/').at(-1));
  expect(
    said
      .split('\n')
      .filter((line) => names.some((name) => line.split(': ')[0].includes(name)))
      .join(),
  ).toMatch(reason);
});

it('refuses a private or missing file with the cause', () => {
  const root = scratch({ 'CLAUDE.local.md': subagent() });
  expect(() => readInput(join(root, 'CLAUDE.local.md'))).toThrow('private');
  expect(() => readInput(join(root, 'nothing.json'))).toThrow('no such file');
});

const findSubagents = (folder) => findAgents(folder).map(({ path }) => path);

it('finds the subagents in a folder that is no agent itself', () => {
  const files = {
    'README.md': '# Agents',
    'a.md': subagent(),
    'team/b.md': `\uFEFF${subagent()}`,
    'commands/c.md': subagent(),
    'z.md': 'No frontmatter',
  };
  expect(findSubagents(openFolder(scratch(files)))).toEqual(['a.md', 'team/b.md', 'z.md']);
  expect(
    findSubagents(openFolder(scratch({ '.claude/agents/a.md': subagent(), 'blog/post.md': subagent() }))),
  ).toEqual(['.claude/agents/a.md']);
  expect(findSubagents(openFolder(scratch(project)))).toEqual([]);
});
