import { execFile } from 'node:child_process';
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
  return {
    folder,
    /** A reader's working folder, which is also their home. */
    newDesk() {
      const desk = mkdtempSync(join(folder, 'desk-'));
      cpSync(join(root, 'examples'), join(desk, 'examples'), { recursive: true });
      return desk;
    },
    run: (program: string, args: string[], cwd: string) =>
      new Promise<{ code: number | null; output: string }>((resolve) => {
        const options = { cwd, env: { ...env, HOME: cwd }, timeout: 50_000 };
        const child = execFile(program, args, options, (_, stdout, stderr) =>
          resolve({ code: child.exitCode, output: stdout + stderr }),
        );
        child.stdin.end();
      }),
    close: () => rmSync(folder, { recursive: true, force: true }),
  };
}
