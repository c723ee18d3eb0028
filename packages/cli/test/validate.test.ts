import { expect, it } from 'vitest';
import { agentfmt } from '../../../test/support/command.ts';
import { scratch } from '../../../test/support/scratch.ts';
import { card, cogitae, houston, subagent } from '../../core/test/convert/samples.ts';

const pretty = (value) => JSON.stringify(value, null, 2);
const run = (files, ...flags) =>
  agentfmt(['validate', ...new Set(Object.keys(files).map((path) => path.split('/')[0])), ...flags], {
    cwd: scratch(files),
  });

it('passes valid inputs of every kind', async () => {
  const files = {
    'h.json': pretty(houston()),
    'r.json': pretty(card()),
    'c.json': pretty(cogitae()),
    's.md': subagent(),
    'p/CLAUDE.md': 'Hi',
  };
  const { code, stdout } = await run(files, '--strict');
  expect(code).toBe(0);
  expect(stdout.match(/\(.*\)/g)).toEqual([
    '(houston)',
    '(rizom)',
    '(cogitae)',
    '(claude-subagent)',
    '(claude)',
  ]);
});

it('gives each issue as file:line:column, with any line ends', async () => {
  const text = pretty(cogitae({ name: '', trigger: { source: 'clipbord' } }));
  const { code, stdout } = await run({ 'a.json': `\uFEFF${text.replaceAll('\n', '\r\n')}` });
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /^a\.json:4:3: error: name: .*\na\.json:8:5: error: trigger\.source: .*"clipboard".*\n$/,
  );
});

it('fails on a lint error, and on a warning only with --strict', async () => {
  const twice = houston({ skills: [houston().skills[0], houston().skills[0]] });
  expect((await run({ 'a.json': pretty(twice) })).code).toBe(1);
  const misspelt = { 'a.json': pretty(cogitae({ tool: [] })) };
  expect(await run(misspelt)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/a\.json:15:3: warning: tool:/),
  });
  expect((await run(misspelt, '--strict')).code).toBe(1);
});

it('places what it finds in a subagent or a folder', async () => {
  const { stdout } = await run({
    's.md': subagent('color: #fff'),
    'h/houston.json': '{"name":"A"}',
    'h/.agents/skills/a/SKILL.md': 'No frontmatter',
  });
  expect(stdout).toMatch(
    /s\.md:4:1: warning: color: .*h\/\.agents\/skills\/a\/SKILL\.md: warning: the skill has no frontmatter/s,
  );
});

it('prints one object with --json', async () => {
  const { code, stdout } = await run({ 'a.json': pretty(houston()), 'b.json': '{' }, '--json');
  expect(code).toBe(1);
  expect(JSON.parse(stdout).results).toEqual([
    { input: 'a.json', ok: true, format: 'houston', issues: [] },
    { input: 'b.json', ok: false, issues: [expect.objectContaining({ code: 'syntax', line: 1, column: 2 })] },
  ]);
});

it.each([[['--help']], [['validate', '--help']], [['convert', '--help']]])(
  '%j shows examples',
  async (args) => {
    expect(await agentfmt(args)).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/Examples:\n {2}agentfmt /),
    });
  },
);
