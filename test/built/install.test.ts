import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { publint } from 'publint';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { SUBPATHS } from '../../scripts/build/entries.ts';
import { createApp, ENTRIES, INSTALL_TIME, manifest, run, tool, tsc } from './app.ts';
import { installPacked, TARBALLS } from './packed.ts';
import { expectedOnNode, nodeProgram } from './programs.ts';

const PACKAGES = readdirSync('packages');

const root = mkdtempSync(join(tmpdir(), 'agentfmt-install-'));
const byNpm = createApp(join(root, 'npm'));

beforeAll(async () => {
  await installPacked(byNpm.folder);
  await run(`npm pack --ignore-scripts --pack-destination "${root}"`);
}, INSTALL_TIME);
afterAll(() => rmSync(root, { recursive: true }));

describe.each(PACKAGES)('@agentfmt/%s', (name) => {
  const tarball = join(TARBALLS, `agentfmt-${name}-${manifest(`packages/${name}`).version}.tgz`);

  it('passes publint, and has its README and licence', async () => {
    const { messages } = await publint({
      pack: { tarball: new Uint8Array(readFileSync(tarball)).buffer },
      level: 'warning',
    });
    expect(messages).toEqual([]);
    expect((await run(`tar -tf "${tarball}"`)).split('\n')).toEqual(
      expect.arrayContaining(['package/README.md', 'package/LICENSE']),
    );
  });

  if (!(name in SUBPATHS)) return;

  it('has the right types for each way to import it', async () => {
    const attw = `"${resolve('node_modules/.bin/attw')}" --no-definitely-typed --no-color`;
    expect(await run(`${attw} "${tarball}" --entrypoints . ${SUBPATHS[name].join(' ')}`)).toMatch(
      'No problems found',
    );
  });
});

it('the package for git URLs depends on all that the others do, in the same versions', () => {
  const needed = Object.assign({}, ...PACKAGES.map((name) => manifest(`packages/${name}`).dependencies));
  expect(manifest('.').dependencies).toEqual(
    Object.fromEntries(Object.entries(needed).filter(([name]) => !name.startsWith('@agentfmt/'))),
  );
});

describe.each([
  ['the tarballs by npm', '@agentfmt', undefined],
  ['the tarballs by pnpm', '@agentfmt', `${tool('.bin/pnpm')} add "${TARBALLS}"/*.tgz --store-dir ../store`],
  ['the package for git URLs', 'agentfmt', 'npm install ../*.tgz'],
])('installed from %s', (title, scope, command) => {
  const app = command ? createApp(join(root, title.replaceAll(' ', '-'))) : byNpm;
  if (command) beforeAll(() => app.install(command), INSTALL_TIME);

  const job = `const { output } = convert(readInput('agent'), { to: 'houston' });
    console.log(AgentIR.parse(output).identity.slug, schema.title);`;
  const imports = `import { convert } from '${scope}/core';
    import { readInput } from '${scope}/core/node';
    import { AgentIR } from '${scope}/houston';
    import schema from '${scope}/houston/schema.json' with { type: 'json' };
    ${ENTRIES.map((entry) => `import '${scope}/${entry}';`).join('\n')}`;
  const requires = imports
    .replace(/import (.*) from ('.*?').*;/g, 'const $1 = require($2);')
    .replace(/import ('.*');/g, 'require($1);');

  it.each([
    ['module', 'mjs', imports],
    ['commonjs', 'cjs', requires],
  ])('has every entry, and runs the main job and every library, as %s', async (system, extension, head) => {
    app.write({ [`main.${extension}`]: `${head}\n${job}`, [`all.${extension}`]: nodeProgram(system, scope) });
    expect(await app.run(`node main.${extension}`)).toBe('release-notes AgentIR\n');
    expect(JSON.parse(await app.run(`node all.${extension}`))).toEqual(expectedOnNode);
  });

  it('compiles and runs it from TypeScript, with its declarations checked', async () => {
    const typed = `import { convert } from '${scope}/core';
      import { AgentIR, houstonAgent } from '${scope}/houston';
      import type { BrainCard } from '${scope}/rizom';
      import type { CogitaeAgent } from '${scope}/cogitae';
      const agent: AgentIR = houstonAgent('Brief').description('Short.').instructions('Write.').build();
      const runner: CogitaeAgent = convert(agent, { to: 'cogitae', supply: { trigger: { source: 'clipboard' } } }).output;
      // @ts-expect-error: an agent is not a card
      const card: BrainCard = agent;
      console.log(AgentIR.is(card), runner.name);`;
    app.write({ 'typed.mts': typed, 'typed.cts': typed });
    const compiler = tsc('node_modules/typescript', app === byNpm);
    await app.run(`${compiler} --strict --skipDefaultLibCheck --module nodenext typed.mts typed.cts`);
    expect(await app.run('node typed.mjs && node typed.cjs')).toBe('true Brief\ntrue Brief\n');
  });

  it('runs it from the command', async () => {
    const agentfmt = (args: string) => app.run(`node_modules/.bin/agentfmt ${args}`);
    await agentfmt('convert agent --to houston-package --set agentName=Größe --out a.zip');
    const runner = JSON.parse(await agentfmt('convert a.zip --to cogitae --routine friday-draft'));
    expect(runner.trigger.source).toBe('timer');
    const listing = JSON.parse(await agentfmt('houston publish a.zip --dry-run --store http://127.0.0.1:9'));
    expect(listing.identity.slug).toBe('groesse');
  });
});
