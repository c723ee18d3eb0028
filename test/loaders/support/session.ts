import { execFile, execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { scratch } from '../../support/scratch.ts';
import { type Script, startModel } from './model.ts';

export type Files = Record<string, string | Uint8Array>;

/** How to start one program so that it talks to the mock model at `url`. */
export type Launcher = (places: { url: string; project: string }) => {
  command: string[];
  env?: Record<string, string>;
  /** Files for its home folder. */
  home?: Files;
};

const TIMEOUT_MS = 150_000;

/** run.mjs makes the namespace. This keeps a test that is started in another way from running without it. */
function requireLoopbackOnly() {
  const devices = [...readFileSync('/proc/net/dev', 'utf8').matchAll(/^\s*(\S+):/gm)].map(([, name]) => name);
  if (devices.join() !== 'lo') {
    throw new Error('These tests need a network with only loopback. Run: npm run test:loaders');
  }
}

/** Runs a program once, in a new git project that holds `files`, with a scratch home and a bare environment. */
export async function runSession(launch: Launcher, files: Files, script: Script = () => undefined) {
  requireLoopbackOnly();
  const model = await startModel(script);
  const project = scratch(files);
  const {
    command: [program = '', ...args],
    env,
    home,
  } = launch({ url: model.url, project });
  const base = {
    HOME: scratch(home),
    TMPDIR: scratch(),
    PATH: `${dirname(process.execPath)}:/usr/bin:/bin`,
    NO_COLOR: '1',
  };
  execFileSync('git', ['init', '--quiet'], { cwd: project, env: base });

  const options = { cwd: project, env: { ...base, ...env }, timeout: TIMEOUT_MS, maxBuffer: 2 ** 26 };
  const result = await new Promise<{ code: number | null; output: string }>((resolve) => {
    const child = execFile(program, args, options, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, output: stdout + stderr }),
    );
    child.stdin?.end();
  });
  model.stop();
  return { ...result, turns: model.turns, path: (file: string) => join(project, file) };
}

export type Session = Awaited<ReturnType<typeof runSession>>;

/** The first request that the model was sent. Where there is none, the error has what the program printed. */
export function firstTurn({ turns: [turn], output }: Session) {
  if (!turn) throw new Error(`The agent did not run:\n${output}`);
  return turn;
}
