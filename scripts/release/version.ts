// Turns the waiting changesets into a version: in the five packages, the package for git URLs, the lock file and the changelog.
// It works on the current folder, and asks no registry.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { withRelease } from './changelog.ts';

const CHANGELOG = 'CHANGELOG.md';
const RANGE_FIELDS = ['dependencies', 'devDependencies', 'peerDependencies', 'optionalDependencies'];

const read = (path: string): string => readFileSync(path, 'utf8');
const readJson = (path: string) => JSON.parse(read(path));
const writeJson = (path: string, value: unknown): void =>
  writeFileSync(path, `${JSON.stringify(value, null, 2)}\n`);

// Read first, since `changeset version` deletes them.
const changelog = read(CHANGELOG);
const changesets = readdirSync('.changeset')
  .filter((name) => name.endsWith('.md') && name !== 'README.md')
  .sort()
  .map((name) => read(`.changeset/${name}`));

if (changesets.length > 0) {
  const changeset = createRequire(import.meta.url).resolve('@changesets/cli/bin.js');
  execFileSync(process.execPath, [changeset, 'version'], { stdio: 'inherit' });
}

// Changesets knows neither the root package nor the lock file.
const { version } = readJson('packages/core/package.json');
const root = readJson('package.json');
if (root.version !== version) {
  const lock = readJson('package-lock.json');
  for (const name of readdirSync('packages')) {
    const manifest = readJson(`packages/${name}/package.json`);
    const locked = lock.packages[`packages/${name}`];
    locked.version = manifest.version;
    for (const field of RANGE_FIELDS) if (locked[field]) Object.assign(locked[field], manifest[field]);
  }
  lock.packages[''].version = version;
  writeJson('package-lock.json', { ...lock, version });
  writeJson('package.json', { ...root, version });
}

if (!changelog.split(/\r?\n/).includes(`## ${version}`)) {
  if (changesets.length > 0) writeFileSync(CHANGELOG, withRelease(changelog, version, changesets));
  else
    console.warn(`${CHANGELOG} has no section for ${version}, and no changeset is left to write one from.`);
}
