// The packed packages in the tools that apps use. tools/package.json pins their versions.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { createApp, INSTALL_TIME, PUBLIC_ENTRIES, tool, tsc } from './app.ts';
import { installPacked } from './packed.ts';
import { expectedAnywhere, expectedOnNode, nodeProgram, preamble, workerFiles } from './programs.ts';

const root = mkdtempSync(join(tmpdir(), 'agentfmt-tools-'));
const app = createApp(join(root, 'app'));

beforeAll(async () => {
  await installPacked(app.folder);
  app.write({ ...workerFiles, 'server.mjs': nodeProgram('module') });
}, INSTALL_TIME);
afterAll(() => rmSync(root, { recursive: true }));

it('runs in Jest with no config', async () => {
  app.write({
    'app.test.js': `${preamble('commonjs')}
      test('the app', async () => {
        expect(await exercise.onNode(packages)).toEqual(${JSON.stringify(expectedOnNode)});
      }, 60000);`,
  });
  expect(JSON.parse(await app.run(`${tool('.bin/jest')} --json`))).toMatchObject({ numPassedTests: 1 });
});

/** Each gives the command that bundles worker.mjs for the web, or server.mjs for Node, into a folder. */
const bundlers = {
  esbuild(out: string, forNode: boolean) {
    const esbuild = `"${resolve('node_modules/.bin/esbuild')}" --bundle --log-level=warning`;
    return forNode
      ? `${esbuild} server.mjs --platform=node --outfile=${out}/main.js`
      : // The conditions are those that Wrangler sets.
        `${esbuild} worker.mjs --format=esm --conditions=workerd,worker,browser --outfile=${out}/main.js`;
  },
  Vite(out: string, forNode: boolean) {
    const rolldownOptions = {
      input: forNode ? 'server.mjs' : 'worker.mjs',
      preserveEntrySignatures: 'strict',
      // This advice is about the index file of @atcute/lexicons.
      checks: { ineffectiveChunkOptimization: false },
      output: { entryFileNames: 'main.js', format: forNode ? 'cjs' : 'es' },
    };
    const build = { outDir: out, assetsDir: '', ssr: forNode, modulePreload: false, rolldownOptions };
    const config = {
      build: { ...build, emptyOutDir: false, chunkSizeWarningLimit: 2000 },
      ssr: { noExternal: true },
    };
    app.write({ 'vite.config.mjs': `export default ${JSON.stringify(config)};` });
    return `${tool('.bin/vite')} build --logLevel warn`;
  },
  webpack(out: string, forNode: boolean) {
    const output = { path: join(app.folder, out), filename: 'main.js' };
    const config = forNode
      ? { entry: './server.mjs', target: 'node', output }
      : {
          entry: './worker.mjs',
          experiments: { outputModule: true },
          output: { ...output, publicPath: './', library: { type: 'module' } },
        };
    const quick = { mode: 'production', performance: false, optimization: { minimize: false } };
    app.write({
      'webpack.cjs': `require(${tool('webpack')})(${JSON.stringify({ ...config, ...quick })}, (error, stats) => {
        process.stdout.write(error?.stack ?? stats.toString('errors-warnings').replace(/^webpack compiled successfully$/, ''));
      });`,
    });
    return 'node webpack.cjs';
  },
};

describe.each(Object.entries(bundlers))('bundled by %s with no warning', (name, command) => {
  it('for the web, it runs in workerd, which has no Node built-ins and no eval', async () => {
    const out = `${name}-web`;
    expect(await app.run(`${command(out, false)} 2>&1`)).toBe('');
    const chunks = readdirSync(join(app.folder, out)).filter((file) => file !== 'main.js');
    const modules = ['main.js', ...chunks].map(
      (file) => `(name = "${file}", esModule = embed "${out}/${file}")`,
    );
    app.write({
      'worker.capnp': `using Workerd = import "/workerd/workerd.capnp";
        const config :Workerd.Config = (services = [
          (name = "app", worker = (modules = [${modules}], compatibilityDate = "2025-01-01")),
          (name = "internet", network = (allow = [])),
        ]);`,
    });
    const printed = await app.run(`${tool('.bin/workerd')} test worker.capnp 2>&1`);
    expect(printed).toContain(JSON.stringify(expectedAnywhere));
  });

  it('for Node, it runs away from node_modules', async () => {
    const out = `../${name}-node`;
    expect(await app.run(`${command(out, true)} 2>&1`)).toBe('');
    expect(JSON.parse(await app.run(`node ${out}/main.js`))).toEqual(expectedOnNode);
  });
});

describe('TypeScript, with our declarations checked', () => {
  const source = `${PUBLIC_ENTRIES.map((entry, index) => `export * as entry${index} from '@agentfmt/${entry}';`).join('\n')}
    import { convert } from '@agentfmt/core';
    import { type AgentIR, houstonAgent } from '@agentfmt/houston';
    const agent: AgentIR = houstonAgent('Brief').description('Short.').instructions('Write.').build();
    const packageBytes = convert(agent, { to: 'houston-package' }).output;
    export const download = new Response(packageBytes);
    // @ts-expect-error: bytes are not text
    export const text: string = packageBytes;`;

  it.each([
    ['5.4', 'node10', '--module commonjs typed.ts'],
    ['5.4', 'node16', '--module node16 typed.mts typed.cts'],
    ['5.9', 'node10', '--module commonjs typed.ts'],
    ['5.9', 'bundler', '--module esnext typed.ts'],
  ])('%s compiles an app with moduleResolution %s', async (version, resolution, rest) => {
    app.write({ 'typed.ts': source, 'typed.mts': source, 'typed.cts': source });
    const compiler = tsc(`test/built/tools/node_modules/typescript-${version}`, resolution === 'node10');
    const flags = '--strict --noEmit --skipDefaultLibCheck --target es2022';
    expect(await app.run(`${compiler} ${flags} --moduleResolution ${resolution} ${rest}`)).toBe('');
  });
});
