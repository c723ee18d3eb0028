// Packs the five packages into tarballs/, or into the folder that is given.
import { execSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

const folder = resolve(process.argv[2] ?? 'tarballs');
mkdirSync(folder, { recursive: true });
// Those of an older version would be installed beside the new ones.
for (const name of readdirSync(folder)) if (/^agentfmt-.*\.tgz$/.test(name)) rmSync(join(folder, name));

const copy = mkdtempSync(join(tmpdir(), 'agentfmt-pack-'));
try {
  cpSync('packages', copy, { recursive: true, filter: (path) => !path.endsWith('node_modules') });
  const names = readdirSync(copy);
  for (const name of names) makeCoreAPeer(join(copy, name, 'package.json'));
  execSync(`npm pack --ignore-scripts --loglevel=warn ${names.map((name) => `./${name}`).join(' ')}`, {
    cwd: copy,
    stdio: 'inherit',
    env: { ...process.env, npm_config_pack_destination: folder },
  });
} finally {
  rmSync(copy, { recursive: true });
}

/** pnpm looks for a dependency in the registry, but takes a peer from the tarball that is installed beside it. */
function makeCoreAPeer(file) {
  const manifest = JSON.parse(readFileSync(file, 'utf8'));
  const { '@agentfmt/core': version, ...dependencies } = manifest.dependencies;
  if (!version) return;
  const peerDependencies = { ...manifest.peerDependencies, '@agentfmt/core': version };
  writeFileSync(file, JSON.stringify({ ...manifest, dependencies, peerDependencies }, null, 2));
}
