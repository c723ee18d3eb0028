import { execFile, execFileSync } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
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
  /** Runs it in a terminal, where it would wait for more, and ends it when its model has finished. */
  terminal?: boolean;
};

/** What a test can set for any program. */
export interface Setting {
  script?: Script | undefined;
  /** The user's variables. */
  env?: Record<string, string>;
  /** The name of the project's folder. */
  name?: string;
  /** The project's subfolder to start in. */
  folder?: string;
  /** More files for the home folder. */
  home?: (project: string) => Files;
}

export const PATH = `${dirname(process.execPath)}:/usr/bin:/bin`;
const TIMEOUT_MS = 150_000;

/** run.mjs makes the namespace. This keeps a test that is started in another way from running without it. */
function requireLoopbackOnly() {
  const devices = [...readFileSync('/proc/net/dev', 'utf8').matchAll(/^\s*(\S+):/gm)].map(([, name]) => name);
  if (devices.join() !== 'lo') {
    throw new Error('These tests need a network with only loopback. Run: npm run test:loaders');
  }
}

const quote = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;

/** `script`, of util-linux, gives a command a terminal. */
function inTerminal(command: string[]) {
  const line = `stty cols 120 rows 40; exec ${command.map(quote).join(' ')}`;
  return ['script', '--quiet', '--command', line, '/dev/null'];
}

function writeProject(files: Files, name = 'project') {
  const entries = Object.entries({ '.keep': '', ...files });
  const parent = scratch(Object.fromEntries(entries.map(([path, content]) => [join(name, path), content])));
  for (const [path, content] of entries) {
    if (Buffer.from(content).indexOf('#!') === 0) chmodSync(join(parent, name, path), 0o755);
  }
  return join(parent, name);
}

const textsIn = (folder: string): Record<string, string> =>
  Object.fromEntries(
    readdirSync(folder, { withFileTypes: true }).map((entry) => [
      entry.name,
      entry.isFile() ? readFileSync(join(folder, entry.name), 'utf8') : '',
    ]),
  );

/** Runs a program once, in a new git project that holds `files`, with a scratch home and a bare environment. */
export async function runSession(launch: Launcher, files: Files, setting: Setting = {}) {
  requireLoopbackOnly();
  let onFinished = () => {};
  const model = await startModel((turn) => {
    const call = setting.script?.(turn);
    if (!call && turn.tools.length > 0) onFinished();
    return call;
  });
  const project = writeProject(files, setting.name);
  const { command, env, home, terminal } = launch({ url: model.url, project });
  const [program = '', ...args] = terminal ? inTerminal(command) : command;
  const base = {
    HOME: scratch({ ...home, ...setting.home?.(project) }),
    TMPDIR: scratch(),
    PATH,
    NO_COLOR: '1',
  };
  execFileSync('git', ['init', '--quiet'], { cwd: project, env: base });

  const options = {
    cwd: join(project, setting.folder ?? ''),
    env: { ...base, ...env, ...setting.env },
    timeout: TIMEOUT_MS,
    maxBuffer: 2 ** 26,
  };
  const result = await new Promise<{ code: number | null; output: string }>((resolve) => {
    const child = execFile(program, args, options, (_, stdout, stderr) =>
      resolve({ code: child.exitCode, output: stdout + stderr }),
    );
    if (terminal) onFinished = () => child.kill();
    else child.stdin?.end();
  });
  model.stop();
  return {
    ...result,
    turns: model.turns,
    path: (file: string) => join(project, file),
    /** What the project's own folder held at the end. The folder goes with the test, and this stays. */
    left: textsIn(project),
  };
}

export type Session = Awaited<ReturnType<typeof runSession>>;

/** The first request that the model was sent. Where there is none, the error has what the program printed. */
export function firstTurn({ turns: [turn], output }: Session) {
  if (!turn) throw new Error(`The agent did not run:\n${output}`);
  return turn;
}

/** The last request, which has all that happened before it. */
export const lastPrompt = (session: Session) => (session.turns.at(-1) ?? firstTurn(session)).prompt;

/** Which of these files the session made. */
export const made = ({ left }: Session, ...files: string[]) => files.filter((file) => file in left);

/** One session for several tests. The first that asks for it runs it. */
export function shared(start: () => Promise<Session>) {
  let session: Promise<Session> | undefined;
  return () => {
    session ??= start();
    return session;
  };
}
