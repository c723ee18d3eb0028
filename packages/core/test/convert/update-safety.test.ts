import { convert } from '@agentfmt/core';
import { describe, expect, it } from 'vitest';
import { editInHouston, refusalsOf, replaceIn, saidOf, section, sectionsOf } from './round-trip.ts';
import { breaks, plugin, skill, skillWith } from './samples.ts';

describe('an imported file', () => {
  it.each([
    [
      'package.json',
      '{\n"name":"x",\n"scripts":{}\n}\n',
      'See @package.json for scripts.\n',
      'See package.json for scripts.\nBe brief.\n',
    ],
    ['README.md', 'A tool for ledgers.\n', '# Notes\n@README.md\n', '# Notes\nBe brief.\n'],
  ])('stays as it is when all its text is replaced: %s', (file, text, before, after) => {
    const { output, changes } = editInHouston({ 'CLAUDE.md': before, [file]: text }, (agent) => {
      agent.instructions = after;
    });
    expect(output).toEqual({ 'CLAUDE.md': after, [file]: text });
    expect(changes).toEqual({ written: ['CLAUDE.md'], removed: [] });
  });

  it('takes an edit of one of its words', () => {
    const base = { 'CLAUDE.md': '# Notes\n@style.md\n', 'style.md': 'Write short plain sentences.\n' };
    const { output } = editInHouston(base, (agent) => {
      agent.instructions = agent.instructions.replace('plain', 'clear');
    });
    expect(output).toEqual({ ...base, 'style.md': 'Write short clear sentences.\n' });
  });
});

describe('a file of the base that was never carried', () => {
  const repository = {
    'SKILL.md': skillWith('a', '', 'Read r.md\n'),
    'r.md': 'Reference\n',
    'README.md': 'Mine\n',
    '.gitignore': 'notes.txt\n',
    'notes.txt': 'Private\n',
  };
  const addSection = (path) => (agent) => {
    agent.skills[0].body += section(path, 'Theirs');
  };

  it.each(['README.md', 'CLAUDE.md', 'AGENTS.md', 'hooks/hooks.json', 'commands/go.md', 'agents/b.md'])(
    'is not written from a section of the skill at the root: %s',
    (path) => {
      const { output, report } = editInHouston(repository, addSection(path));
      expect(output).toEqual(repository);
      expect(breaks(report)).toEqual([expect.stringContaining("the repository's own")]);
    },
  );

  describe.each([
    ['notes.txt', repository, addSection('notes.txt')],
    [
      '.claude/skills/a/config.json',
      {
        'CLAUDE.md': 'Hi\n',
        '.gitignore': 'config.json\n',
        '.claude/skills/a/SKILL.md': skillWith('a', '', 'Read r.md and config.json\n'),
        '.claude/skills/a/r.md': 'Reference\n',
        '.claude/skills/a/config.json': '{"mine":true}\n',
      },
      addSection('config.json'),
    ],
  ])('and that git ignores: %s', (path, base, edit) => {
    it('is not replaced without leave to prune', () => {
      expect(refusalsOf(() => editInHouston(base, edit, { prune: false }))).toEqual([
        `removes: ${path}: the update would replace this file, which it never read`,
      ]);
    });

    it('is reported as lost once it is replaced', () => {
      expect(saidOf(editInHouston(base, edit, { prune: true }).report, path)).toContain(
        'loses: this file of the base was never read, and was replaced',
      );
    });
  });

  it('is not replaced by a new subagent of its name', () => {
    const base = { 'CLAUDE.md': 'Hi\n', '.claude/agents/rev.md': 'Notes on reviews.\n' };
    const input = { 'CLAUDE.md': 'Hi\n', '.claude/agents/rev.md': skill('rev') };
    expect(refusalsOf(() => convert(input, { to: 'claude', base, name: 'kit', prune: false }))).toEqual([
      'removes: .claude/agents/rev.md: the update would replace this file, which it never read',
    ]);
  });
});

describe("an edit of a subagent's description", () => {
  const edited = (text) =>
    editInHouston(plugin({ 'agents/g.md': text }), (agent) => replaceIn(agent, 'g', 'one', 'two')).output[
      'agents/g.md'
    ];

  it.each([
    ['a comment and later keys', 'name: g\n# why\ndescription: "alpha one"\nmodel: opus'],
    ['the order of the keys', 'description: alpha one\nname: g\nmodel: opus'],
    ['the tools after a comment', 'name: g\n# why\ndescription: alpha one\ntools: Read'],
    ['the tools after the name', 'description: alpha one\nname: g\ntools: Read'],
    ['its examples', 'name: g\ndescription: Does one. <example>hi</example>'],
  ])('keeps %s', (_, header) => {
    const text = `---\n${header}\n---\nBody\n`;
    expect(edited(text)).toBe(text.replace('one', 'two'));
  });
});

describe('a skill at the root that names a script beside it', () => {
  const others = {
    'package.json': '{}',
    'package-lock.json': '{}',
    'README.md': 'Read me',
    LICENSE: 'Terms',
    'index.js': 'code',
  };
  const base = { 'SKILL.md': skillWith('a', '', 'Run build.sh\n'), 'build.sh': 'make', ...others };

  it("leaves the repository's files when it is removed", () => {
    const { output, changes } = editInHouston(base, (agent) => {
      agent.skills = [{ slug: 'b', body: skill('b') }];
    });
    expect(output).toMatchObject(others);
    expect(changes.removed).toEqual(['SKILL.md', 'build.sh']);
  });

  it("travels without the repository's documents and lock file", () => {
    const { output } = convert(base, { to: 'houston' });
    expect(sectionsOf(output.skills[0])).toEqual(['build.sh', 'index.js']);
  });
});
