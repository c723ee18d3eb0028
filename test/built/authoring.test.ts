// Writing, editing and showing an agent, in an app that has installed the packed packages.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createApp, INSTALL_TIME } from './app.ts';
import { installPacked } from './packed.ts';

const root = mkdtempSync(join(tmpdir(), 'agentfmt-authoring-'));
const app = createApp(join(root, 'app'));
const firstExample = (page: string) => readFileSync(`docs/guide/${page}.md`, 'utf8').split(/```(?:ts)?\n/)[1];

beforeAll(() => installPacked(app.folder), INSTALL_TIME);
afterAll(() => rmSync(root, { recursive: true }));

/** The value of `body`, which has the guide's `agent`, and its conversion `houston`. */
async function evaluate(body: string) {
  app.write({
    'try.mjs': `import * as core from '@agentfmt/core'; import * as h from '@agentfmt/houston';
      import { brainCard } from '@agentfmt/rizom'; import { cogitaeAgent } from '@agentfmt/cogitae';
      ${firstExample('agent').split('console.log')[0]}
      const caught = (action) => { try { action(); } catch (error) { return error.message; } };
      console.log(JSON.stringify(await (async () => { ${body} })()));`,
  });
  return JSON.parse(await app.run('node try.mjs'));
}

it('ships one agent to the three specs, directly and through the builders', async () => {
  expect(
    await evaluate(`const draft = (to, more) => core.convertToDraft(agent, { to, ...more }).output;
      return [houston.verdict, cogitae.output.trigger.source, rizom.output.skills[0].id,
        h.houstonAgent(draft('houston', { dropRestrictions: true })).icon('🌱').build().skills.length,
        cogitaeAgent(draft('cogitae')).onTimer('weekdays at 5pm').build().tools,
        brainCard(draft('rizom')).siteUrl('https://example.com').anchor({ name: 'Lab', category: 'team' }).build().brain.did,
        caught(() => draft('houston')), caught(() => brainCard(agent))];`),
  ).toEqual([
    'breaks',
    'timer',
    'sow',
    2,
    [],
    'did:web:example.com',
    expect.stringContaining('rm *'),
    expect.stringContaining('convertToDraft'),
  ]);
});

it("lists a definition's mistakes", async () => {
  expect(
    await evaluate(`const routines = [{ id: 'a', name: 'A', prompt: 'Go.', cron: 'daily' }];
      return core.validate({ name: 'A', skils: [], routines }, { from: 'agent' }).findings;`),
  ).toMatchObject([
    { code: 'unknown-key', severity: 'error', params: { suggestion: 'skills' } },
    { code: 'unreadable-schedule', path: ['routines', 0, 'cron'] },
  ]);
});

it("edits a skill's files as a conversion keeps them, and renames it", async () => {
  expect(
    await evaluate(`const [{ body }] = houston.output.skills; const skill = h.readSkill(body);
      const added = h.addSkill(houston.output, { name: 'dig', description: 'Digs.', content: 'Run a.sh.', files: [{ path: 'a.sh', text: 'ls' }] });
      const renamed = h.renameSkill(added, 'dig', 'hoe');
      return [skill.content.trim(), skill.files, h.writeSkill(skill) === body, h.readSkill(renamed.skills[2].body).name,
        core.convert(renamed, { to: 'agents-md' }).output['.agents/skills/hoe/a.sh'],
        caught(() => h.renameSkill(added, 'dig', 'sow')), caught(() => h.writeSkill({ content: '', files: [{ path: '../a', text: '' }] }))];`),
  ).toEqual([
    'Run space.sh.',
    [{ path: 'space.sh', text: 'echo 30' }],
    true,
    'hoe',
    'ls',
    expect.stringContaining('another skill is called "sow"'),
    expect.stringContaining('files[0].path'),
  ]);
});

it('combines two agents, takes one skill, and names a clash', async () => {
  expect(
    await evaluate(`const own = houston.output;
      const other = defineAgent({ name: 'B', instructions: 'Weed.', skills: ['sow', 'reap'].map((id) => ({ id, description: 'Works.', body: 'Work.' })) });
      const tried = (options) => { const { skills, instructions } = h.combineAgents(own, other, options).output;
        return skills.map(({ slug, body }) => slug + (body.includes('Work.') ? '*' : '')).join() + ' ' + instructions.includes('Weed.'); };
      return [caught(tried), tried({ skills: ['reap'] }), ...['keep', 'replace', 'rename'].map((onClash) => tried({ onClash }))];`),
  ).toEqual([
    expect.stringContaining('skills[0]: "sow" clashes'),
    'sow,morning,reap* false',
    'sow,morning,reap* true',
    'sow*,morning,reap* true',
    'sow,morning,sow-2*,reap* true',
  ]);
});

it('gives an app what the command prints', async () => {
  const [document, verdict, report, changes] =
    await evaluate(`const made = convert(houston.output, { to: 'agents-md' });
    const text = (body) => '---\\nname: a\\ndescription: Helps.\\n---\\n' + body;
    return [houston.output, core.describeVerdict(made.verdict, core.formatInfo('agents-md')), reportLines(made),
      core.diffLines(core.diff(houston.output, { ...houston.output, instructions: text('Rest.') }))];`);
  app.write({
    'a.json': JSON.stringify(document),
    'b.json': JSON.stringify({ ...document, instructions: '---\nname: a\ndescription: Helps.\n---\nRest.' }),
  });
  const printed = await app.run('node_modules/.bin/agentfmt convert a.json --to agents-md --out made 2>&1');
  expect(printed).toContain([verdict.replace('It ', ''), ...report].join('\n'));
  expect(changes).toContain('    +Rest.');
  expect(await app.run('node_modules/.bin/agentfmt diff a.json b.json; true')).toContain(changes.join('\n'));
});

it('takes a File with its name, and no promise', async () => {
  expect(
    await evaluate(`const file = new File(['---\\nname: sow\\ndescription: Sows.\\n---\\nSow.'], 'SKILL.md');
      return [core.detectFormat(await core.readBlob(file)), caught(() => convert(file, { to: 'houston' })), caught(() => core.validate(core.readBlob(file)))];`),
  ).toEqual(['claude', expect.stringContaining('readBlob'), expect.stringContaining('Await it')]);
  app.write({
    'typed.mts': `import { convert, readBlob } from '@agentfmt/core';
      declare const file: File, unknown: unknown;
      for (const input of [await readBlob(file), 'text']) convert(input, { to: 'houston' });
      convert(unknown, { to: 'houston' }); convert(JSON.parse(''), { to: 'houston' });
      // @ts-expect-error
      convert(file.text(), { to: 'houston' });
      // @ts-expect-error
      convert(file, { to: 'houston' });`,
  });
  expect(
    await app.run(
      `"${resolve('node_modules/.bin/tsc')}" --strict --noEmit --skipLibCheck --module nodenext typed.mts`,
    ),
  ).toBe('');
});

it('publishes from a browser bundle', async () => {
  app.write({ 'web.mjs': "export { applyPublish, planPublish } from '@agentfmt/houston';" });
  await app.run(
    `"${resolve('node_modules/.bin/esbuild')}" web.mjs --bundle --format=esm --outfile=web.out.mjs`,
  );
  expect(
    await evaluate(`const web = await import('./web.out.mjs'); const { StandInStore } = await import('@agentfmt/houston/testing');
      const client = new h.HoustonClient({ baseUrl: 'https://store.example.com', fetch: new StandInStore().fetch, token: 'owner' });
      const plan = async (more) => (await web.planPublish(client, [{ agent: houston.output, ...more }]))[0];
      const { status, slug } = await web.applyPublish(client, await plan());
      return [status, (await plan({ id: slug })).action, await plan({ path: '.' }).catch(({ message }) => message)];`),
  ).toEqual(['created', 'unchanged', expect.stringContaining('houston/node')]);
});

it('gives an outside format the whole command', async () => {
  app.write({
    'notes.mjs': `import { run } from '@agentfmt/cli'; ${firstExample('own-format').split('const { output')[0]} await run({ name: 'notes', converter });`,
    'note.json': '{ "title": "Brief", "text": "Be brief." }',
  });
  const notes = (args: string) => app.run(`node notes.mjs ${args} 2>&1`);
  expect(await notes('validate note.json')).toBe('note.json: valid (note)\n');
  await notes('convert note.json --to note --out project/note.json');
  expect(await notes('diff note.json project/note.json')).toContain('no differences');
  expect(await notes('init project --yes')).toMatch(/Found note.json.*notes sync/s);
  app.write({
    'project/agentfmt.json': JSON.stringify({
      agents: [{ source: '../agent', targets: [{ to: 'note', out: 'made.json', dropRestrictions: true }] }],
    }),
  });
  expect(
    await app.run('cd project && node ../notes.mjs sync 2>&1 && node ../notes.mjs sync --check 2>&1'),
  ).toMatch(/Created made.json.*up to date/s);
});
