// Installs the programs that load what we write, then runs their tests with no network but loopback.
// Arguments go on to vitest.
import { execSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const here = import.meta.dirname;
const root = join(here, '..', '..');

/** Runs a command in a new network. Its processes are apart too, so none that it leaves behind lives on. */
function isolated(command, options) {
  const namespaces = ['--map-root-user', '--net', '--pid', '--mount-proc', '--kill-child'];
  const withLoopback = ['sh', '-c', 'PATH="$PATH:/usr/sbin:/sbin" ip link set lo up && exec "$@"', 'sh'];
  return spawnSync('unshare', [...namespaces, ...withLoopback, ...command], options);
}

function install() {
  const stampFile = join(here, 'node_modules', '.installed');
  const stamp = createHash('sha256')
    .update(readFileSync(join(here, 'package-lock.json')))
    .update(process.arch)
    .digest('hex');
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === stamp) return;
  console.error('Installing Claude Code, Codex, Copilot, Gemini, OpenCode and pi, once. They take 1.8 GB.');
  execSync('npm ci --ignore-scripts --no-audit --no-fund --loglevel=error', {
    cwd: here,
    stdio: ['ignore', 2, 2],
  });
  writeFileSync(stampFile, stamp);
}

const probe = isolated(['true'], { encoding: 'utf8' });
if (probe.status !== 0) {
  console.error(
    "These tests run other vendors' programs, and only where those cannot reach the network.\n" +
      'That needs Linux with user namespaces, unshare (util-linux) and ip (iproute2).\n' +
      (probe.error?.message ?? probe.stderr.trim()),
  );
  process.exit(1);
}

install();
const vitest = join(root, 'node_modules', 'vitest', 'vitest.mjs');
const options = ['--config', join(here, 'vitest.config.ts'), ...process.argv.slice(2)];
const { status } = isolated([process.execPath, vitest, 'run', ...options], { cwd: root, stdio: 'inherit' });
process.exit(status ?? 1);
