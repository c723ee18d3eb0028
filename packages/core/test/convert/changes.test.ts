import { convert, toFileContent } from '@agentfmt/core';
import { describe, expect, it } from 'vitest';
import { breaks, cogitae, houston, skill, skillWith, subagent, thrown, toCogitae } from './samples.ts';

const NONE = { written: [], removed: [] };

/** To Houston, through `edit` on its JSON text, and back onto `base`. */
function update(base, edit = (text) => text, options = {}, source = base) {
  const text = JSON.stringify(convert(source, { to: 'houston', name: 'p' }).output);
  return convert(edit(text), { to: 'claude', base, ...options });
}

const project = {
  'CLAUDE.md': 'Hi\n',
  '.claude/skills/a/SKILL.md': skillWith('a', '', 'Run run.sh.\nThen rest.\n'),
  '.claude/skills/a/run.sh': 'echo a\n',
  '.claude/skills/a/LICENSE': 'MIT',
  '.claude/skills/b/SKILL.md': skill('b'),
};

it('an import that is not text stays, and the report says that it did not travel', () => {
  const base = {
    'CLAUDE.md': '@docs/map.png\n@docs/old.txt\n',
    'docs/map.png': new Uint8Array([137, 0]),
    'docs/old.txt': new Uint8Array([0xe9]),
  };
  expect(update(base).changes).toEqual(NONE);
  expect(breaks(convert(base, { to: 'houston', name: 'p' }).report)).not.toEqual([]);
});

it('an edited sentence still imports its file', () => {
  const base = { 'CLAUDE.md': 'Follow @flow.md closely.\n', 'flow.md': 'Steps.\n' };
  expect(update(base, (text) => text.replace('closely', 'always')).output).toEqual({
    ...base,
    'CLAUDE.md': 'Follow @flow.md always.\n',
  });
});

describe('a repository with a skill at its root', () => {
  const repo = {
    'SKILL.md': skillWith('pdf', '', 'See ref.md.\n'),
    'ref.md': 'Ref',
    'README.md': 'Hi',
    'src/main.ts': 'code',
  };

  it('changes in one file, whatever the skill is now called', () => {
    expect(update(repo).changes).toEqual(NONE);
    const edit = (text) =>
      text.replace('"slug":"pdf","body"', '"slug":"pdf-main","body"').replace('See ref', 'Read ref');
    expect(update(repo, edit).changes).toEqual({ written: ['SKILL.md'], removed: [] });
  });

  it('loses only what the skill needs, if the skill goes', () => {
    const other = houston({ instructions: 'Hi', skills: [], learnings: [] });
    expect(convert(other, { to: 'claude', base: repo }).changes.removed).toEqual(['SKILL.md', 'ref.md']);
  });
});

describe('a removal', () => {
  const { output: partial } = convert(project, { to: 'houston', name: 'p', skills: ['b'] });

  it('is refused without prune, with each file and the remedies', () => {
    const { code, issues } = thrown(() => convert(partial, { to: 'claude', base: project, prune: false }));
    expect(code).toBe('removes');
    expect(issues.map(({ path }) => path[0])).toEqual([
      'skills',
      '.claude/skills/a/LICENSE',
      '.claude/skills/a/SKILL.md',
      '.claude/skills/a/run.sh',
    ]);
    expect(issues[0].remedy).toEqual({ option: 'prune', or: { option: 'skills', choices: ['b'] } });
    expect(convert(partial, { to: 'claude', base: project, prune: false, skills: ['b'] }).changes).toEqual(
      NONE,
    );
  });

  it('is refused from a document too, also of the same format', () => {
    for (const lacking of [{ skills: [] }, { learnings: [] }])
      expect(
        thrown(() => convert(houston(lacking), { to: 'houston', base: houston(), prune: false })).code,
      ).toBe('removes');
  });
});

it('a skill that is renamed and edited at once keeps its files', () => {
  const edit = (text) =>
    text.replace('"slug":"a"', '"slug":"c"').replace('name: a', 'name: c').replace('Then rest', 'Then stop');
  expect(update(project, edit).changes).toEqual({
    written: ['.claude/skills/c/LICENSE', '.claude/skills/c/SKILL.md', '.claude/skills/c/run.sh'],
    removed: ['.claude/skills/a/LICENSE', '.claude/skills/a/SKILL.md', '.claude/skills/a/run.sh'],
  });
});

it('a skill is known again in a folder of another name', () => {
  const base = { 'skills/a-main/SKILL.md': skill('a') };
  const { changes } = update(
    base,
    (text) => text.replace('Steps', 'All steps'),
    {},
    { 'skills/a/SKILL.md': skill('a') },
  );
  expect(changes).toEqual({ written: ['skills/a-main/SKILL.md'], removed: [] });
});

it('of two copies of a skill, a file that differs is reported, and one that only one has is kept', () => {
  const copy = (root, files) =>
    Object.fromEntries(
      Object.entries({ 'SKILL.md': skill('a'), ...files }).map(([path, text]) => [
        `${root}/skills/a/${path}`,
        text,
      ]),
    );
  const base = {
    ...copy('.claude', { 'x.sh': 'one' }),
    ...copy('.agents', { 'x.sh': 'two', 'y.sh': 'only' }),
  };
  const { output, report } = convert(base, { to: 'houston-folder', name: 'p' });
  expect(output).toMatchObject({ '.agents/skills/a/x.sh': 'one', '.agents/skills/a/y.sh': 'only' });
  expect(breaks(report)).toEqual([expect.stringMatching(/^\.agents\/skills\/a\/x\.sh/)]);
  expect(convert(output, { to: 'claude', base }).changes).toEqual(NONE);
});

describe('the smallest edit', () => {
  const windows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;

  it("keeps a folder's line ends, comments and JSON layout", () => {
    const files = {
      '.claude-plugin/plugin.json': '{\n\t"description": "Old",\n\t"n": 1.10,\n\t"name": "p"\n}\n',
      'skills/a/SKILL.md': skillWith('a', '# why\nx: If: so'),
    };
    const base = Object.fromEntries(Object.entries(files).map(([path, text]) => [path, windows(text)]));
    const edit = (text) => text.replace('"Old"', '"New"').replace('Does a.', 'Does more.');
    expect(update(base, edit).output).toEqual(
      Object.fromEntries(Object.entries(base).map(([path, text]) => [path, edit(text)])),
    );
  });

  it("keeps a file's", () => {
    const base = windows(subagent('# why\nmodel: opus'));
    const edited = { ...convert(base, toCogitae).output, description: 'Reads code.' };
    expect(convert(edited, { to: 'claude-subagent', base }).output).toBe(base.replace('Reviews', 'Reads'));
    const json = windows(JSON.stringify(cogitae(), null, '\t').replace('"version": 1', '"version": 1.0'));
    expect(toFileContent(cogitae({ prompt: 'New' }), json)).toBe(json.replace('Sort the files.', 'New'));
  });
});
