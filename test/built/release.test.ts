// `npm run release` and `npm publish --dry-run` in a scratch clone that has no `dist`, with no registry.
// To be quick, the clone's build copies the libraries from ours. It does build the command, which holds the version.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { INSTALL_TIME, manifest, run } from './app.ts';

const PACKAGES = readdirSync('packages');
const [major, minor] = manifest('.').version.split('.').map(Number);
const NEXT = `${major}.${minor + 1}.0`;

const root = mkdtempSync(join(tmpdir(), 'agentfmt-release-'));
const clone = join(root, 'clone');
const read = (path: string) => readFileSync(join(clone, path), 'utf8');
const npm = (command: string) => run(`npm --offline --registry http://127.0.0.1:9 ${command}`, clone);

function write(path: string, text: string) {
  mkdirSync(dirname(join(clone, path)), { recursive: true });
  writeFileSync(join(clone, path), text);
}

beforeAll(async () => {
  const shared = [
    'package-lock.json',
    'tsconfig.json',
    'tsup.config.ts',
    'CHANGELOG.md',
    '.changeset/config.json',
    'scripts',
    'schemas',
  ];
  for (const path of shared) cpSync(path, join(clone, path), { recursive: true });
  cpSync('packages', join(clone, 'packages'), {
    recursive: true,
    filter: (path) => !/^packages.\w+.(dist|test)$/.test(path),
  });

  // Our tools are found from the folder above. The date keeps setup.mjs from installing them again.
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'));
  write('node_modules/.package-lock.json', '{}');
  utimesSync(join(clone, 'node_modules/.package-lock.json'), new Date(), new Date(Date.now() + INSTALL_TIME));

  const libraries = PACKAGES.filter((name) => name !== 'cli');
  const build = [
    ...libraries.map((name) => `cp -R "${resolve('packages', name, 'dist')}" packages/${name}`),
    'npm run build:cli && mkdir -p dist/cli && cp packages/cli/dist/* dist/cli',
  ].join(' && ');
  const own = manifest('.');
  write('package.json', JSON.stringify({ ...own, scripts: { ...own.scripts, build } }));
  write('.changeset/a.md', "---\n'@agentfmt/rizom': patch\n---\n\nDates are in UTC.\n");
  write(
    '.changeset/b.md',
    "---\n'@agentfmt/core': minor\n---\n\n`run` is new.\n\n`walk` is gone. **To upgrade,** call `run`.\n",
  );
  await npm('run release');
}, INSTALL_TIME);
afterAll(() => rmSync(root, { recursive: true }));

it.each(PACKAGES)('packs @agentfmt/%s with its build, and with exact ranges on the others', async (name) => {
  const folder = join(root, name);
  mkdirSync(folder);
  await run(`tar -xf "${clone}/tarballs/agentfmt-${name}-${NEXT}.tgz" --strip-components 1`, folder);
  const { version, main, bin, dependencies, peerDependencies } = manifest(folder);
  expect(version).toBe(NEXT);
  expect(existsSync(join(folder, main ?? bin.agentfmt))).toBe(true);
  const ranges = Object.entries({ ...dependencies, ...peerDependencies });
  expect(ranges.filter(([other, range]) => other.startsWith('@agentfmt/') && range !== NEXT)).toEqual([]);
  if (bin) expect(await run(`node ${bin.agentfmt} --version`, folder)).toBe(`${NEXT}\n`);
});

it('keeps the package for git URLs and the lock file in step', () => {
  const lock = JSON.parse(read('package-lock.json'));
  expect([manifest(clone).version, lock.version, lock.packages[''].version]).toEqual([NEXT, NEXT, NEXT]);
  for (const name of PACKAGES) {
    const { dependencies } = manifest(join(clone, 'packages', name));
    expect(lock.packages[`packages/${name}`]).toMatchObject({ version: NEXT, dependencies });
  }
});

it('turns the changesets into one changelog, and changes nothing when it runs again', async () => {
  const changelog = read('CHANGELOG.md');
  expect(changelog).toMatch(
    new RegExp(
      `^## ${NEXT}\n\n### Upgrade steps\n[^#]*call \`run\`[^#]*### New[^#]*### Fixes[^#]*UTC[^#]*## `,
      'm',
    ),
  );
  expect(readdirSync(join(clone, '.changeset'))).toEqual(['config.json']);
  expect(PACKAGES.filter((name) => existsSync(join(clone, 'packages', name, 'CHANGELOG.md')))).toEqual([]);
  await run(`"${resolve('node_modules/.bin/tsx')}" scripts/release/version.ts`, clone);
  expect([read('CHANGELOG.md'), manifest(clone).version]).toEqual([changelog, NEXT]);
});

it(
  'builds before `npm publish`, so that each package has its dist',
  async () => {
    for (const folder of ['.', ...PACKAGES.map((name) => `packages/${name}`)])
      rmSync(join(clone, folder, 'dist'), { recursive: true });
    const printed = await npm('publish --dry-run --workspaces --json');
    // npm prints an object for each package.
    const published = Object.assign({}, ...printed.split(/^(?=\{)/m).map((text) => JSON.parse(text)));
    for (const name of PACKAGES) {
      const { version, files } = published[`@agentfmt/${name}`];
      const path = name === 'cli' ? 'dist/agentfmt.cjs' : 'dist/node/index.js';
      expect(version).toBe(NEXT);
      expect(files).toContainEqual(expect.objectContaining({ path }));
    }
  },
  INSTALL_TIME,
);
