import { convert, findAgents, readAgent } from '@agentfmt/core';
import { describe, expect, it } from 'vitest';
import { plugin, skillWith } from './samples.ts';

const described = (body = 'Write one.') => `---\ndescription: Writes.\n---\n${body}\n`;
const idsOf = (files, from) => readAgent(files, { from }).skills.map(({ id }) => id);

describe('a part with the name of a README', () => {
  it.each([
    ['claude', 'CLAUDE.md', '.claude/commands/readme.md', 'readme'],
    ['claude', 'CLAUDE.md', '.claude/agents/README.md', 'README'],
    ['copilot', '.github/copilot-instructions.md', '.github/agents/readme-writer.agent.md', 'readme-writer'],
    ['copilot', '.github/copilot-instructions.md', '.github/prompts/readme.prompt.md', 'readme'],
    ['opencode', 'AGENTS.md', '.opencode/commands/readme.md', 'readme'],
  ])('is read by %s, beside %s, at %s', (from, instructions, path, id) => {
    expect(idsOf({ [instructions]: 'Be brief.\n', [path]: described() }, from)).toEqual([id]);
  });

  it('needs no frontmatter where its name says more, or its syntax has none', () => {
    expect(
      idsOf({ 'AGENTS.md': 'A.\n', '.opencode/commands/readme-check.md': 'Check.\n' }, 'opencode'),
    ).toEqual(['readme-check']);
    expect(
      idsOf({ 'GEMINI.md': 'A.\n', '.gemini/commands/readme.toml': 'prompt = "Check."\n' }, 'gemini'),
    ).toEqual(['readme']);
  });

  it.each(['README.md', 'readme.md', 'Readme.zh-CN.md', 'README_OLD.md'])(
    'is no part as a plain %s',
    (name) => {
      const text = '# Commands\n\n```\n---\ndescription: An example.\n---\n```\n';
      expect(idsOf({ 'CLAUDE.md': 'A.\n', [`.claude/commands/${name}`]: text }, 'claude')).toEqual([]);
      expect(idsOf({ 'AGENTS.md': 'A.\n', [`.opencode/commands/${name}`]: text }, 'opencode')).toEqual([]);
    },
  );

  it("is one of a folder's agents, though the folder's own pages are not", () => {
    const agent = (name) => `---\nname: ${name}\ndescription: Writes.\n---\nWrite.\n`;
    const folder = {
      'agents/changelog.md': agent('changelog'),
      'agents/readme-writer.md': agent('readme-writer'),
      'agents/README.md': '# Agents\n',
      'agents/LICENSE.md': 'MIT\n',
    };
    expect(findAgents(folder).map(({ name }) => name)).toEqual(['changelog.md', 'readme-writer.md']);
  });
});

describe("a plugin's file with the name of a repository's own", () => {
  const filesFor = (name) => {
    const files = {
      'skills/tide/SKILL.md': skillWith('tide', '', `Follow \`${name}\`.`),
      [name]: 'Rules.\n',
    };
    return (
      readAgent(plugin(files))
        .skills.find(({ id }) => id === 'tide')
        .files?.map(({ path }) => path) ?? []
    );
  };

  it.each([
    'references/README_PATTERNS.md',
    'templates/README.md',
    'templates/CLAUDE.md',
    'templates/package.json',
    'scripts/changelog.py',
    'scripts/license-check.sh',
  ])('travels as %s', (name) => {
    expect(filesFor(name)).toEqual([name]);
  });

  it.each(['./README.md', './CHANGELOG.md', './package.json'])("is the user's as %s", (name) => {
    const files = { 'skills/tide/SKILL.md': skillWith('tide', '', `Edit ${name}.`), [name.slice(2)]: '{}\n' };
    const { verdict, output } = convert(plugin(files), { to: 'houston' });
    expect([verdict, JSON.stringify(output).includes('agentfmt-file')]).toEqual(['works', false]);
  });
});
