import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { StandInStore } from '@agentfmt/houston/testing';
import { buildSync } from 'esbuild';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { addA2aBrain } from '../../packages/rizom/test/a2a-server.ts';
import { setUp } from '../../packages/rizom/test/set-up.ts';
import { createApp, INSTALL_TIME, PUBLIC_ENTRIES } from './app.ts';
import { installPacked } from './packed.ts';

const root = mkdtempSync(join(tmpdir(), 'agentfmt-calling-'));
const app = createApp(join(root, 'app'));

beforeAll(async () => {
  await installPacked(app.folder);
  app.write({
    'loaded.cjs': `const session = new (require('node:inspector').Session)();
      let isLoaded = false;
      session.connect();
      session.on('Debugger.scriptParsed', ({ params }) => { isLoaded ||= params.url.includes('@a2a-js'); });
      session.post('Debugger.enable');
      process.on('exit', () => console.log('A2A loaded:', isLoaded));`,
  });
}, INSTALL_TIME);
afterAll(() => rmSync(root, { recursive: true }));

const COMMAND = 'node -r ./loaded.cjs node_modules/@agentfmt/cli/bin/agentfmt.cjs';

const IMPORTS = `import { brainCard, RizomClient } from '@agentfmt/rizom';
  import { StandInNetwork } from '@agentfmt/rizom/testing';`;
const ON_THE_STAND_IN = `(async () => {
  const network = new StandInNetwork();
  const card = brainCard('Library').siteUrl('https://example.com').role('Librarian').purpose('Finds books.')
    .anchor({ name: 'Example Library', category: 'team' }).build();
  const { handle, password } = network.createAccount();
  await network.addSite(card, { account: handle, answer: (message) => message.toUpperCase() });
  const client = new RizomClient(network.options);
  await client.login({ identifier: handle, password });
  const { status } = await client.publishCard(card);
  console.log(status, (await client.ask('https://example.com', 'hello')).text);
})();`;

it('publishes to the stand-in network and asks its brain, as ESM, as CommonJS and bundled for a browser', async () => {
  const requires = IMPORTS.replace(/import (.*) from (.*);/g, 'const $1 = require($2);');
  app.write({ 'ask.mjs': IMPORTS + ON_THE_STAND_IN, 'ask.cjs': requires + ON_THE_STAND_IN });
  buildSync({
    absWorkingDir: app.folder,
    entryPoints: ['ask.mjs'],
    bundle: true,
    format: 'esm',
    outfile: 'bundled.mjs',
  });
  for (const program of ['ask.mjs', '--no-experimental-require-module ask.cjs', 'bundled.mjs'])
    expect(await app.run(`node ${program}`)).toBe('created HELLO\n');
});

it("asks the A2A SDK's server from the command, and loads that SDK for nothing else", async () => {
  const { network } = await setUp();
  const brain = addA2aBrain(network, ({ start, status }) => [start(), status('COMPLETED', 'Shelf 4.')]);
  const flags = `--allow-local --plc-url ${network.url} --handle-resolver-url ${network.url}`;
  expect(await app.run(`${COMMAND} rizom ask ${brain.handle} Where ${flags}`)).toBe(
    'Shelf 4.\nA2A loaded: true\n',
  );
  expect(await app.run(`${COMMAND} rizom verify ${brain.handle} ${flags}`)).toMatch(/A2A loaded: false\n$/);
  app.write({ 'all.mjs': PUBLIC_ENTRIES.map((entry) => `import '@agentfmt/${entry}';`).join('\n') });
  expect(await app.run('node -r ./loaded.cjs all.mjs')).toBe('A2A loaded: false\n');
});

it('gives the A2A SDK to no bundle but that of the client, and there as a chunk of its own', () => {
  const chunksWithSdk = (contents: string, splitting: boolean) => {
    const stdin = { contents, resolveDir: app.folder };
    const { metafile } = buildSync({
      stdin,
      bundle: true,
      format: 'esm',
      splitting,
      outdir: 'out',
      metafile: true,
      write: false,
    });
    return Object.values(metafile.outputs)
      .filter(({ inputs }) => Object.keys(inputs).some((path) => path.includes('@a2a-js')))
      .map(({ entryPoint }) => entryPoint);
  };
  expect(chunksWithSdk(`export { RizomClient } from '@agentfmt/rizom';`, true)).toEqual([
    expect.stringContaining('@a2a-js'),
  ]);
  const others = `export { BrainCard, brainCard, siteFiles } from '@agentfmt/rizom';
    export * as testing from '@agentfmt/rizom/testing';
    export * as core from '@agentfmt/core';
    export * as houston from '@agentfmt/houston';`;
  expect(chunksWithSdk(others, false)).toEqual([]);
});

it('gives the install links after a publish, and asks for a public listing', async () => {
  const store = new StandInStore();
  const { url, close } = await store.listen();
  onTestFinished(close);
  const said = await app.run(
    `HOUSTON_TOKEN=owner ${COMMAND} houston publish agent --public --yes --store ${url} 2>&1`,
  );
  expect(said).toContain('houston://store/install?slug=release-notes\nAsked for a public listing.');
  expect(store.reviewQueue).toHaveLength(1);

  app.write({
    'links.mjs': `import { HoustonClient, houstonAgent } from '@agentfmt/houston';
      const client = new HoustonClient({ baseUrl: '${url}', appUrl: 'https://app.example.com', token: 'owner' });
      const agent = houstonAgent('Brief').description('Short.').instructions('Write.').build();
      const { agentId, installUrl, webInstallUrl } = await client.create(agent, { publish: true });
      console.log(installUrl, webInstallUrl, (await client.requestPublic(agentId)).visibility);`,
  });
  expect(await app.run('node links.mjs')).toBe(
    'houston://store/install?slug=brief https://app.example.com/?install=brief unlisted\n',
  );
  expect(store.reviewQueue).toHaveLength(2);
});
