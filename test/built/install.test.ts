// These install the packed packages as a user would, so they need the npm registry or its cache.
import { exec } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import { publint } from 'publint';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';

const LIBRARIES = ['core', 'houston', 'rizom', 'cogitae'];
const PACKAGES = [...LIBRARIES, 'cli'];
const INSTALL_TIME = 300_000;

const root = mkdtempSync(join(tmpdir(), 'agentfmt-install-'));
const tarballs = join(root, 'tarballs');
const tool = (name) => resolve('node_modules/.bin', name);
const manifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

// Without what `npm test` adds, nothing in the checkout can stand in for what was installed.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/.test(name))),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};
const run = async (command, cwd = '.') =>
  (await promisify(exec)(command, { cwd, env }).catch(({ stdout, message }) => expect.fail(message + stdout)))
    .stdout;

beforeAll(async () => {
  await run(`node scripts/tarballs.mjs "${tarballs}"`);
  await run(`npm pack --ignore-scripts --pack-destination "${root}"`);
}, INSTALL_TIME);
afterAll(() => rmSync(root, { recursive: true }));

const packedIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.tgz'))
    .map((name) => join(folder, name));

describe.each(PACKAGES)('@agentfmt/%s', (name) => {
  const tarball = () => packedIn(tarballs).find((path) => path.includes(`agentfmt-${name}-`));

  it('passes publint, and has its README and licence', async () => {
    const { messages } = await publint({
      pack: { tarball: new Uint8Array(readFileSync(tarball())).buffer },
      level: 'warning',
    });
    expect(messages).toEqual([]);
    expect((await run(`tar -tf "${tarball()}"`)).split('\n')).toEqual(
      expect.arrayContaining(['package/README.md', 'package/LICENSE']),
    );
  });

  if (!LIBRARIES.includes(name)) return;

  it('has the right types for each way to import it', async () => {
    expect(
      await run(`"${tool('attw')}" "${tarball()}" --profile node16 --no-definitely-typed --no-color`),
    ).toMatch(/node16 \(from CJS\)/);
  });
});

it('the package for git URLs depends on all that the others do, in the same versions', () => {
  const needed = Object.assign({}, ...PACKAGES.map((name) => manifest(`packages/${name}`).dependencies));
  expect(manifest('.').dependencies).toEqual(
    Object.fromEntries(Object.entries(needed).filter(([name]) => !name.startsWith('@agentfmt/'))),
  );
});

describe.each([
  ['the tarballs', '@agentfmt', tarballs],
  ['the package for git URLs', 'agentfmt', root],
])('installed from %s', (_, scope, folder) => {
  const app = join(root, `app-${scope.length}`);
  const job = `const { output } = convert(readInput('agent'), { to: 'houston' });
    console.log(AgentIR.parse(output).identity.slug, schema.title, typeof StandInStore);`;
  const imports = `import { convert } from '${scope}/core';
    import { readInput } from '${scope}/core/node';
    import { AgentIR } from '${scope}/houston';
    import { StandInStore } from '${scope}/houston/testing';
    import schema from '${scope}/houston/schema.json' with { type: 'json' };`;
  const requires = imports.replace(/import (.*) from ('.*?').*;/g, 'const $1 = require($2);');

  beforeAll(async () => {
    cpSync('examples/release-notes', join(app, 'agent'), { recursive: true });
    writeFileSync(join(app, 'package.json'), '{}');
    await run(
      `npm install --prefer-offline --no-audit --ignore-scripts ${packedIn(folder)
        .map((path) => `"${path}"`)
        .join(' ')}`,
      app,
    );
  }, INSTALL_TIME);

  it.each([
    ['main.mjs', imports],
    ['main.cjs', requires],
  ])('runs the main job from %s', async (file, head) => {
    writeFileSync(join(app, file), `${head}\n${job}`);
    expect(await run(`node ${file}`, app)).toBe('release-notes AgentIR function\n');
  });

  it('compiles and runs it from TypeScript, with its declarations checked', async () => {
    const typed = `import { convert } from '${scope}/core';
      import { AgentIR, houstonAgent } from '${scope}/houston';
      import type { BrainCard } from '${scope}/rizom';
      import type { CogitaeAgent } from '${scope}/cogitae';
      const agent: AgentIR = houstonAgent('Brief').description('Short.').instructions('').build();
      const runner: CogitaeAgent = convert(agent, { to: 'cogitae', supply: { trigger: { source: 'clipboard' } } }).output;
      // @ts-expect-error: an agent is no card
      const card: BrainCard = agent;
      console.log(AgentIR.is(card), runner.name);`;
    for (const file of ['typed.mts', 'typed.cts']) writeFileSync(join(app, file), typed);
    await run(`"${tool('tsc')}" --strict --module nodenext typed.mts typed.cts`, app);
    expect(await run('node typed.mjs && node typed.cjs', app)).toBe('true Brief\ntrue Brief\n');
  });

  it('runs it from the command', async () => {
    const bin = 'node_modules/.bin/agentfmt';
    await run(`${bin} convert agent --to houston-package --set agentName=Größe --out a.zip`, app);
    expect(
      JSON.parse(await run(`${bin} convert a.zip --to cogitae --routine friday-draft`, app)).trigger.source,
    ).toBe('timer');
    expect(
      JSON.parse(await run(`${bin} houston publish a.zip --dry-run --store http://127.0.0.1:9`, app)).identity
        .slug,
    ).toBe('groesse');
  });

  it('bundles for a browser, and runs where code generation from strings is forbidden', () => {
    const contents = `${LIBRARIES.map((name) => `import * as ${name} from '${scope}/${name}';`).join('')}
      const { output } = core.convert({ 'CLAUDE.md': 'Hi', 'skills/a/SKILL.md': '---\\ndescription: A\\n---\\n' }, { to: 'houston', name: 'Größe' });
      const runner = core.convert(output, { to: 'cogitae', supply: { trigger: { source: 'fileSystem', filter: { pathPatterns: ['/a/*.md'] } } } }).output;
      finish(JSON.stringify([
        houston.lint(output),
        rizom.BrainCard.safeParse({}).success,
        cogitae.matchesTrigger(runner.trigger, { source: 'fileSystem', path: '/a/b.md' }),
        cogitae.scheduleToCron('ct:0 9 * * 1'),
        Object.keys({ ...core, ...houston, ...rizom, ...cogitae }).includes('RizomClient'),
      ]));`;
    const [{ text }] = buildSync({
      stdin: { contents, resolveDir: app },
      bundle: true,
      platform: 'browser',
      write: false,
    }).outputFiles;
    let result: unknown;
    const globals = {
      TextDecoder,
      TextEncoder,
      URL,
      finish: (json) => {
        result = JSON.parse(json);
      },
    };
    runInNewContext(text, globals, { contextCodeGeneration: { strings: false, wasm: false } });
    expect(result).toEqual([[], false, true, '0 9 * * 1', true]);
  });
});
