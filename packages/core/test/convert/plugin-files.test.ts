import { convert } from '@agentfmt/core';
import { describe, expect, it } from 'vitest';
import { plugin, skillWith } from './samples.ts';

const ROOT = ['$', '{CLAUDE_PLUGIN_ROOT}'].join('');
const inHouston = (body, files = {}) =>
  convert(plugin({ 'skills/tide/SKILL.md': skillWith('tide', '', body), ...files }), { to: 'houston' });
const bodyOf = ({ output }) => output.skills.find(({ slug }) => slug === 'tide').body;
const filesOf = (result) =>
  Array.from(bodyOf(result).matchAll(/<agentfmt-file path="(.*?)"/g), ([, path]) => path);

describe("a plugin's file", () => {
  it('comes along, with a note, where the root has another name', () => {
    const result = inHouston(`HERE="${ROOT}"\nsh "$HERE/tools/tide.sh" "$HERE/tables"`, {
      'tools/tide.sh': 'echo 1\n',
      'tables/spring.csv': '1,2\n',
    });
    expect([result.verdict, filesOf(result)]).toEqual(['works', ['tools/tide.sh', 'tables/spring.csv']]);
    expect(bodyOf(result)).toContain('Set that variable');
  });

  it('is still missed where that name leads nowhere', () => {
    expect(inHouston(`HERE="${ROOT}"\nsh "$HERE/tools/tide.sh"`).verdict).toBe('breaks');
  });

  it.each(['plugins/harbour/scripts/tide.sh', '$BASE/scripts/tide.sh', 'tide.sh'])(
    'comes along where a text names it as %s',
    (word) => {
      expect(filesOf(inHouston(`Run ${word}.`, { 'scripts/tide.sh': 'echo 1\n' }))).toEqual([
        'scripts/tide.sh',
      ]);
    },
  );

  it.each(['$HOME/scripts/tide.sh', 'vendor/scripts/tide.sh'])('is not what %s means', (word) => {
    expect(filesOf(inHouston(`Run ${word}.`, { 'scripts/tide.sh': 'echo 1\n' }))).toEqual([]);
  });

  it("comes along where a script names it from the script's own folder", () => {
    const files = { 'scripts/tide.sh': '. "$DIR/lib/moon.sh"\n', 'scripts/lib/moon.sh': 'echo 1\n' };
    expect(filesOf(inHouston('Run scripts/tide.sh.', files))).toContain('scripts/lib/moon.sh');
  });
});

describe("a plugin's clutter", () => {
  it.each([
    'evals.json',
    'evals-slow/one.yaml',
    'test_tide.py',
    'skills/tide-workspace/iteration-1/notes.md',
    'moon/.claude-plugin/plugin.json',
  ])('includes %s', (path) => {
    expect(inHouston('Tell the tide.', { [path]: '{}' }).verdict).toBe('works');
  });

  it('includes a subagent that the manifest passes over', () => {
    const { verdict, output } = inHouston('Tell the tide.', {
      '.claude-plugin/plugin.json': '{ "name": "harbour", "agents": ["./agents/pilot.md"] }',
      'agents/pilot.md': skillWith('pilot', '', 'Steer.'),
      'agents/cook.md': skillWith('cook', '', 'Stir.'),
    });
    expect([verdict, output.skills.map(({ slug }) => slug)]).toEqual(['works', ['tide', 'pilot']]);
  });

  it('does not include a folder that we do not know', () => {
    expect(inHouston('Tell the tide.', { 'moon/phases.json': '{}' }).verdict).toBe('breaks');
  });
});

describe('what a shared script loads', () => {
  it.each([
    ['a.js', "require('../lib/tide')", 'lib/tide.js'],
    ['a.js', "import { at } from '../lib';", 'lib/index.js'],
    ['a.ts', "import { at } from '../src/tide.js';", 'src/tide.ts'],
    ['a.js', "read(join(__dirname, '..', 'assets', 'tides.csv'))", 'assets/tides.csv'],
    ['a.py', 'TABLES = Path(__file__).resolve().parent.parent / "templates"', 'templates/spring.html'],
  ])('comes along with %s: %s', (name, code, file) => {
    const files = { [`scripts/${name}`]: `${code}\n`, [file]: '1\n', 'lib/other.txt': '2\n' };
    expect(filesOf(inHouston(`Run ${ROOT}/scripts/${name}.`, files))).toEqual([`scripts/${name}`, file]);
  });

  it("is missed where it is the repository's own file", () => {
    const files = { 'scripts/a.js': "require('../package.json').version\n", 'package.json': '{}\n' };
    expect(inHouston(`Run ${ROOT}/scripts/a.js.`, files).report).toContainEqual(
      expect.objectContaining({ path: ['package.json'], impact: 'breaks' }),
    );
  });

  it('is not a folder that it may write into', () => {
    const files = {
      'scripts/a.js': "save(join(__dirname, '..', 'output'))\n",
      'output/customers.csv': 'a\n',
    };
    expect(filesOf(inHouston(`Run ${ROOT}/scripts/a.js.`, files))).toEqual(['scripts/a.js']);
  });

  it("is not a folder of the user's project that the plugin has too", () => {
    const files = { 'scripts/a.py': 'out = project / "docs"\n', 'docs/plan.md': 'Ours.\n' };
    expect(filesOf(inHouston(`Run ${ROOT}/scripts/a.py.`, files))).toEqual(['scripts/a.py']);
  });
});

it("takes a folder of the plugin's references that a text names by a plain path", () => {
  const files = { 'reference/tides/spring.md': 'High.\n', 'docs/plans/next.md': 'Ours.\n' };
  expect(filesOf(inHouston('Follow `reference/tides/`, and write to `docs/plans/`.', files))).toEqual([
    'reference/tides/spring.md',
  ]);
});

it("leaves a script at a plugin's root, which no app runs, unless a text names it", () => {
  const files = { 'index.js': 'export {};\n' };
  expect(inHouston('Say the tide.', files).verdict).toBe('works');
  expect(inHouston('Run `node index.js`.', files).verdict).toBe('breaks');
});

it.each([`Do not count on \`${ROOT}\`.`, `Where a command has \`${ROOT}/path\`, look it up.`])(
  'misses no file where a text only speaks of the root: %s',
  (body) => {
    expect(inHouston(body).verdict).toBe('works');
    expect(inHouston(`${body} Run \`${ROOT}/bin/tide\`.`).verdict).toBe('breaks');
  },
);
