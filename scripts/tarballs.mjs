// Packs the five packages into tarballs/, or into the folder that is given.
import { execSync } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';

const folder = resolve(process.argv[2] ?? 'tarballs');
mkdirSync(folder, { recursive: true });
// Those of an older version would be installed beside the new ones.
for (const name of readdirSync(folder)) if (/^agentfmt-.*\.tgz$/.test(name)) rmSync(join(folder, name));
execSync('npm pack --workspaces --loglevel=warn', {
  stdio: 'inherit',
  env: { ...process.env, npm_config_pack_destination: folder },
});
