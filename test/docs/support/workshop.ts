import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { bin } from '../../support/command.ts';
import { root } from './blocks.ts';

const SERVICES = ['HOUSTON_STORE_URL', 'RIZOM_PLC_URL', 'RIZOM_HANDLE_RESOLVER_URL', 'RIZOM_RELAY_URL'];

const OFFLINE = 'echo "This command may need the network. Mark its block check-only." >&2; exit 70';

const PROGRAMS = {
  agentfmt: `exec node '${bin}' "$@"`,
  npx: `[ "$1" = agentfmt ] && exec "$@"; ${OFFLINE}`,
  npm: OFFLINE,
  curl: OFFLINE,
};

async function closedPort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** False where no process of the group is left. */
function signalGroup(pid: number, signal: NodeJS.Signals | 0) {
  try {
    return process.kill(-pid, signal);
  } catch {
    return false;
  }
}

/** A temporary folder in which the built packages and the command are installed, and no service can be reached. */
export async function openWorkshop() {
  const folder = mkdtempSync(join(tmpdir(), 'agentfmt-examples-'));
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'));
  mkdirSync(join(folder, 'bin'));
  for (const [name, script] of Object.entries(PROGRAMS))
    writeFileSync(join(folder, 'bin', name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });

  const nowhere = `127.0.0.1:${await closedPort()}`;
  const env = {
    ...Object.fromEntries(SERVICES.map((name) => [name, `http://${nowhere}`])),
    RIZOM_JETSTREAM_URL: `ws://${nowhere}`,
    PATH: [join(folder, 'bin'), dirname(process.execPath), process.env.PATH].join(delimiter),
    NODE_OPTIONS: `--import=${new URL('loopback-only.mjs', import.meta.url)}`,
  };
  const leftRunning: number[] = [];

  /** In a process group of its own, so that what it leaves running can be ended. */
  async function bash(args: string[], home: string) {
    const options = { cwd: home, env: { ...env, HOME: home }, detached: true };
    const child = spawn('bash', args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    const timer = setTimeout(() => signalGroup(child.pid, 'SIGKILL'), 50_000);
    let output = '';
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text) => {
        output += text;
      });
    const [code] = await once(child, 'close');
    clearTimeout(timer);
    if (signalGroup(child.pid, 0)) leftRunning.push(child.pid);
    return { code: code as number | null, output };
  }

  return {
    folder,
    /** A reader's first working folder, which is also their home. */
    newDesk() {
      const desk = mkdtempSync(join(folder, 'desk-'));
      cpSync(join(root, 'examples'), join(desk, 'examples'), { recursive: true });
      writeFileSync(`${desk}.sh`, '');
      return desk;
    },
    /** As in one terminal, a script starts in the folder and with the exported variables that the last one left. */
    run(script: string, desk: string) {
      const save = `{ export -p; printf 'cd %q' "$PWD"; } > "$0"`;
      return bash(
        [
          '-eo',
          'pipefail',
          '-c',
          `. "$0"; exec 2>&1; save() { ${save}; }; trap save EXIT; ${script}`,
          `${desk}.sh`,
        ],
        desk,
      );
    },
    parse: (script: string) => bash(['-n', '-c', script], folder),
    close() {
      for (const pid of leftRunning) signalGroup(pid, 'SIGTERM');
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
