import { readdirSync, readFileSync } from 'node:fs';
import { houstonAgent, lint, readSkill, writeSkill } from '@agentfmt/houston';
import { describe, expect, it } from 'vitest';
import { corpusPath, noCorpus } from '../../../test/support/corpus.ts';

it('reads each field as Houston does', () => {
  const text =
    '---\ntitle: 2026\nfeatured: YES\ntags: [tax, 1099]\nintegrations: gmail\nversion: 2\n---\n# Steps\n';
  expect(readSkill(text)).toStrictEqual({
    title: '2026',
    featured: true,
    tags: ['tax', '1099'],
    extra: { integrations: 'gmail', version: 2 },
    content: '# Steps\n',
  });
  expect(readSkill('---\nfeatured: no\n---\n').featured).toBe(false);
});

it('reads a file as people save it', () => {
  expect(readSkill('\uFEFF---\r\ndescription: Use when: mail comes\r\n---\r\nGo.')).toStrictEqual({
    description: 'Use when: mail comes',
    content: 'Go.',
  });
  expect(readSkill('Go.')).toStrictEqual({ content: 'Go.' });
  expect(() => readSkill('---\ntitle: Open')).toThrow('no closing ---');
});

it('writes text so that it stays text', () => {
  const skill = {
    name: 'no',
    description: 'a: b #1\n---\ntools: all',
    extra: { license: 'MIT' },
    content: '---\nGo.',
  };
  expect(readSkill(writeSkill(skill))).toStrictEqual(skill);
  expect(lint(houstonAgent('A').description('B').instructions('').addSkill(skill).build())).toEqual([]);
});

it.each([
  '# why\na: b',
  'a: "#1" # why',
  'a:\n  # why\n  - b',
  'a: 1.10',
  'b: 01234',
  'c: 1234567890123456789',
  'tags: [1.0, x]',
  'd:\n  e:\n    - 0x1F # why',
])('keeps %j as it is written', (lines) => {
  const text = `---\nname: old\n${lines}\nlicense: MIT\n---\nGo.`;
  expect(writeSkill(readSkill(text))).toBe(text);
  const saved = JSON.parse(JSON.stringify(readSkill(text)));
  const edited = {
    ...saved,
    name: 'new',
    extra: { ...saved.extra, license: undefined, more: 1 },
    content: 'Run.',
  };
  expect(writeSkill(edited)).toBe(`---\nname: new\n${lines}\nmore: 1\n---\nRun.`);
});

it('loses no comment from above the frontmatter', () => {
  const skill = readSkill('<!-- Draft -->\n---\nname: sort\ndescription: Sorts.\n---\nGo.');
  expect(skill).toStrictEqual({ name: 'sort', description: 'Sorts.', content: '<!-- Draft -->\nGo.' });
});

describe.skipIf(noCorpus)("Houston's own skills", () => {
  it('all read the same after being written, and get their name as their slug', () => {
    const files = readdirSync(corpusPath('houston'), { recursive: true, encoding: 'utf8' }).filter((file) =>
      file.endsWith('SKILL.md'),
    );
    expect(files).toHaveLength(123);
    for (const file of files) {
      const text = readFileSync(corpusPath('houston', file), 'utf8');
      expect(readSkill(writeSkill(readSkill(text)))).toStrictEqual(readSkill(text));
      const agent = houstonAgent('A').description('B').instructions('').addSkill(text).build();
      expect(agent.skills?.[0]?.slug).toBe(readSkill(text).name);
      expect(lint(agent)).toEqual([]);
    }
  });
});
