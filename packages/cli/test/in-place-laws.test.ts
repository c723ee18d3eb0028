import fc from 'fast-check';
import { expect, it } from 'vitest';
import { workspace } from './workspace.ts';

const style = fc.constantFrom(
  (text) => text,
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => `\uFEFF${text.replace('\n', '\r\n')}`,
  (text) => text.trimEnd(),
);

const skillShape = fc.record({
  style,
  home: fc.constantFrom('own', 'own', 'linked'),
  mode: fc.constantFrom(0o600, 0o644, 0o755, 0o444),
  extras: fc.subarray(['script', 'binary', 'unnamed', 'link']),
  edit: fc.constantFrom('none', 'body', 'script', 'rename', 'remove'),
});

const projectShape = fc.record({
  style,
  parent: fc.constantFrom('.claude/skills', 'skills'),
  imports: fc.subarray(['docs/guide.md', 'docs/map.png', 'docs/latin.txt', 'docs/absent.md']),
  isLinked: fc.boolean(),
  skills: fc.array(skillShape, { minLength: 1, maxLength: 3 }),
  editsInstructions: fc.boolean(),
});

/** What no update may touch. */
const UNRELATED = {
  'p/.env': 'KEY=1\n',
  'p/src/main.ts': 'export {};\r\n',
  'p/STYLE.md': 'Plain words.\n',
  'p/docs/guide.md': 'A guide.\r\n',
  'p/docs/map.png': new Uint8Array([137, 0, 255]),
  'p/docs/latin.txt': new Uint8Array([99, 233]),
};

function build({ style, parent, imports, isLinked, skills }) {
  const files = { ...UNRELATED };
  const links = { 'p/dead': 'nowhere' };
  const modes = {};
  files[isLinked ? 'p/notes/main.md' : 'p/CLAUDE.md'] = style(
    `Be brief.\n\n${imports.map((path) => `See @${path}\n`).join('')}`,
  );
  if (isLinked) links['p/CLAUDE.md'] = 'notes/main.md';
  for (const [n, { style, home, mode, extras }] of skills.entries()) {
    const folder = home === 'own' ? `p/${parent}/s${n}` : `p/packages/s${n}`;
    const up = (path) => '../'.repeat(path.split('/').length - 1);
    if (home === 'linked') links[`p/${parent}/s${n}`] = `${up(`p/${parent}`)}packages/s${n}`;
    const has = (extra) => extras.includes(extra);
    files[`${folder}/SKILL.md`] = style(
      `---\nname: s${n}\n# kept\ndescription: Does job ${n}.\nv: 1.10\n---\n\nStep ${n}.\nUse run.sh, logo.png and STYLE.md.\n`,
    );
    modes[`${folder}/SKILL.md`] = mode;
    if (has('script'))
      [files[`${folder}/run.sh`], modes[`${folder}/run.sh`]] = [style(`echo ${n}\nexit\n`), mode];
    if (has('binary')) files[`${folder}/logo.png`] = new Uint8Array([0, n, 255]);
    if (has('unnamed')) files[`${folder}/tests/case.txt`] = 'case\n';
    if (has('link')) links[`${folder}/STYLE.md`] = `${up(folder)}STYLE.md`;
  }
  return workspace(files, { links, modes });
}

function edit(agent, { skills, editsInstructions }) {
  if (editsInstructions) agent.instructions = agent.instructions.replace('Be brief', 'Be kind');
  agent.skills = agent.skills.flatMap(({ slug, body }, n) => {
    const edited = {
      none: { slug, body },
      body: { slug, body: body.replace(`Step ${n}`, 'A new step') },
      script: { slug, body: body.replace(`echo ${n}`, 'echo new') },
      rename: { slug: `t${n}`, body: body.replace(`name: s${n}`, `name: t${n}`) },
      remove: [],
    };
    return edited[skills[n].edit];
  });
}

it.skipIf(process.platform === 'win32')(
  'an unedited round trip changes no byte, and an edit changes only the files that it lists',
  async () => {
    const back = 'x.json --to claude --base p --out p --force --prune --json';
    await fc.assert(
      fc.asyncProperty(projectShape, async (shape) => {
        const { must, watch, editJson, read } = build(shape);
        const exported = async () => JSON.parse((await must('p --to houston')).stdout);
        await must('p --to houston --out x.json');
        expect(await watch(back)).toMatchObject({ code: 0, touched: [] });

        editJson('x.json', (agent) => edit(agent, shape));
        const wanted = JSON.parse(read('x.json'));
        const { code, stdout, touched } = await watch(back);
        expect(code, stdout).toBe(0);
        const [{ changes }] = JSON.parse(stdout).results;
        expect(touched).toEqual(changes.map(({ path }) => path).sort());
        expect(touched.filter((path) => path in UNRELATED)).toEqual([]);
        for (const [n, { edit, home }] of shape.skills.entries()) {
          const isSpared = edit === 'none' || (home === 'linked' && edit === 'remove');
          const own = touched.filter((path) => path.includes(`/s${n}/`));
          if (isSpared) expect(own).toEqual([]);
        }
        const bySlug = ({ skills }) => Object.fromEntries(skills.map(({ slug, body }) => [slug, body]));
        const now = await exported();
        expect([now.instructions, bySlug(now)]).toEqual([wanted.instructions, bySlug(wanted)]);
      }),
      { seed: 11, numRuns: 20, endOnFailure: true },
    );
  },
  180_000,
);
