import { zipFolder } from '@agentfmt/core';
import { describe, expect, it } from 'vitest';
import { snapshot } from '../../../test/support/snapshot.ts';
import { houston, skill, subagent } from '../../core/test/convert/samples.ts';
import { workspace } from './workspace.ts';

const json = JSON.stringify;
const linesOf = ({ stderr }) => stderr.trimEnd().split('\n');
const many = (count, entries) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => entries(n)).flat());
const flagsIn = ({ stderr }) => /^ {2}(--.*)$/m.exec(stderr)[1];

describe('a report', () => {
  const needsFile = { 's/SKILL.md': `${skill('s')}Read notes.md.\n`, 's/notes.md': 'Notes.\n' };

  it('gives the verdict, then what breaks, then flags that mend it, then counts', async () => {
    const { must } = workspace(needsFile);
    const broken = await must('s --to houston --no-embed-files');
    expect(broken.stderr).toMatch(
      /^s .*: will not work as before\n {2}breaks +notes\.md.*\nTo fix it.*\n.*\n1 breaking change.*\n$/,
    );
    expect(linesOf(await must(`s --to houston --no-embed-files ${flagsIn(broken)}`))[0]).toMatch(
      /: will work as before$/,
    );
  });

  it('fits 25 lines for any input, and --verbose has everything', async () => {
    const { must, run } = workspace({
      'p/CLAUDE.md': 'Hi\n',
      ...many(60, (n) => [
        [`p/.claude/skills/s${n}/SKILL.md`, `${skill(`s${n}`)}Open f${n}.bin with $ARGUMENTS.\n`],
        [`p/.claude/skills/s${n}/f${n}.bin`, new Uint8Array([0, 255])],
      ]),
    });
    for (const flags of ['', ' --strict']) {
      expect(linesOf(await run(`p --to houston${flags}`)).length).toBeLessThanOrEqual(25);
      const { stderr } = await run(`p --to houston --verbose${flags}`);
      expect(new Set(stderr.match(/f\d+\.bin/g)).size).toBe(60);
    }
    expect(linesOf(await must('p --to houston --skip s*'))[0]).toContain('will work as before');
  });

  it('under --strict names the --accept flags that let it through', async () => {
    const { must, run } = workspace({ 'a.json': json(houston()) });
    const refusal = await run('a.json --to claude-subagent --strict');
    expect(refusal.code).toBe(1);
    await must(`a.json --to claude-subagent --strict ${flagsIn(refusal).replaceAll("'", '')}`);
  });
});

describe('a batch', () => {
  it('ends in one table, with failures first, within 25 lines', async () => {
    const { run } = workspace({
      ...many(40, (n) => [[`agents/a${n}.md`, subagent()]]),
      'agents/z.md': subagent('tools: Read'),
    });
    const result = await run('agents --to houston --out out');
    expect(linesOf(result).length).toBeLessThanOrEqual(25);
    expect(result.stderr).toMatch(
      /^40 of 41 agents will work.*--drop-restrictions\nINPUT in agents\/ .*?\nz\.md +refused/s,
    );
  });

  it('may be a marketplace, or a zip of plugins, with one agent for each', async () => {
    const plugins = [
      { name: 'own', source: './plugins/own' },
      { name: 'one', source: './', strict: false, skills: ['./skills/a'] },
      { name: 'two', source: './', strict: false, skills: ['./skills/b'] },
      { name: 'far', source: { source: 'github', repo: 'example/far' } },
    ];
    const files = {
      '.claude-plugin/marketplace.json': json({ name: 'm', owner: { name: 'Example Team' }, plugins }),
      'plugins/own/.claude-plugin/plugin.json': json({ name: 'own' }),
      'plugins/own/skills/c/SKILL.md': skill('c'),
      'skills/a/SKILL.md': skill('a'),
      'skills/b/SKILL.md': skill('b'),
    };
    const { cwd, must, read } = workspace({
      ...Object.fromEntries(Object.entries(files).map(([path, text]) => [`m/${path}`, text])),
      'm.zip': zipFolder(files),
    });
    for (const [input, out] of [
      ['m', 'x'],
      ['m.zip', 'y'],
    ]) {
      expect((await must(`${input} --to houston --out ${out}`)).stderr).toMatch(/not here: far/);
      const paths = Object.keys(snapshot(`${cwd}/${out}`));
      expect(
        paths.map((path) => [path, JSON.parse(read(`${out}/${path}`)).skills.map(({ slug }) => slug)]),
      ).toEqual([
        ['one.json', ['a']],
        ['plugins/own.json', ['c']],
        ['two.json', ['b']],
      ]);
    }
  });
});

it('takes a list in braces as one pattern, and names for tools', async () => {
  const { must } = workspace({ 'a.md': subagent('tools: Read, Grep') });
  const { stdout } = await must(
    'a.md --to cogitae --set trigger.source=fileSystem --set trigger.filter.pathPatterns=~/Downloads/*.{pdf,png} --tool-map Read=files,Grep=search',
  );
  expect(JSON.parse(stdout)).toMatchObject({
    trigger: { filter: { pathPatterns: ['~/Downloads/*.{pdf,png}'] } },
    tools: ['files', 'search'],
  });
});
