// Finishes the build: gives each package its data files and licences, and makes the one package that a git URL installs.
import { copyFileSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SUBPATHS } from './entries.ts';
import { writeNotices } from './notices.ts';

/** Each is imported as `@agentfmt/<key>`. */
const DATA_FILES = {
  'houston/schema.json': 'schemas/houston-agent-ir.schema.json',
  'cogitae/schema.json': 'schemas/cogitae-agent.schema.json',
  'rizom/lexicon.json': 'schemas/ai.rizom.brain.card.json',
};

rmSync('dist', { recursive: true, force: true });

for (const name of Object.keys(SUBPATHS)) {
  const dist = `packages/${name}/dist`;
  writeNotices(`${dist}/node`, JSON.parse(readFileSync(`${dist}/node/metafile-cjs.json`, 'utf8')));
  for (const format of ['esm', 'cjs']) rmSync(`${dist}/node/metafile-${format}.json`);
  for (const build of ['node', 'module'])
    cpSync(`${dist}/${build}`, `dist/${build}/${name}`, { recursive: true });
}
for (const name of readdirSync('packages')) copyFileSync('LICENSE', `packages/${name}/LICENSE`);
for (const [path, source] of Object.entries(DATA_FILES)) {
  cpSync(source, `packages/${path.replace('/', '/dist/')}`);
  cpSync(source, `dist/${path}`);
}

// npm installs no workspaces from a git URL. There, the packages reach each other as subpaths of `agentfmt`.
for (const path of readdirSync('dist', { recursive: true, encoding: 'utf8' })) {
  if (!/\.c?[jt]s$/.test(path)) continue;
  const file = join('dist', path);
  writeFileSync(file, readFileSync(file, 'utf8').replace(/(["'])@agentfmt\//g, '$1agentfmt/'));
}

// Last, since scripts/setup.mjs takes the command's date for that of a finished build.
cpSync('packages/cli/dist', 'dist/cli', { recursive: true });
