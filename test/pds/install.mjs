// Installs the test PDS from its lock file and compiles SQLite for this Node. Does nothing where that is done.
import { execSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = dirname(fileURLToPath(import.meta.url));
const stampFile = join(here, 'node_modules', '.installed');
const stamp = createHash('sha256')
  .update(readFileSync(join(here, 'package-lock.json')))
  .update(`${process.platform} ${process.arch} ${process.versions.modules}`)
  .digest('hex');

if (!existsSync(stampFile) || readFileSync(stampFile, 'utf8') !== stamp) {
  console.error(
    'Installing the test PDS. This compiles SQLite, once, and needs python3, make and a C++ compiler.',
  );
  // Most builds of Node come with their headers, which saves node-gyp a download.
  const prefix = dirname(dirname(process.execPath));
  const headers = existsSync(join(prefix, 'include', 'node', 'node.h')) ? { npm_config_nodedir: prefix } : {};
  const run = (command, cwd) =>
    execSync(command, { cwd, env: { ...process.env, ...headers }, stdio: 'inherit' });

  run('npm ci --ignore-scripts --no-audit --no-fund', here);
  run('npm run build-release', join(here, 'node_modules', 'better-sqlite3'));
  writeFileSync(stampFile, stamp);
}
