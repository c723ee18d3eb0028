import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished } from 'vitest';
import { bin } from './command.ts';

// Node cannot open a pseudo-terminal by itself. Python is needed anyway, to build the test PDS.
const IN_PTY = 'import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))';

export const keys = { enter: '\r', ctrlC: '\u0003', ctrlD: '\u0004' };

/**
 * Runs the built command in a real pseudo-terminal, with only `env` as its environment. Each answer's keys are typed
 * once its question is on the screen.
 */
export async function inTerminal(
  args: string[],
  answers: [question: string, keys: string][],
  { cwd, env = {} }: { cwd?: string; env?: Record<string, string> } = {},
) {
  const variables = Object.entries(env).map(([name, value]) => `${name}=${value}`);
  const shell = ['sh', '-c', 'stty cols 200 rows 50 && exec env -i "$@"', 'sh'];
  const child = spawn('python3', ['-c', IN_PTY, ...shell, ...variables, process.execPath, bin, ...args], {
    cwd,
  });
  onTestFinished(() => void child.kill());
  const waiting = [...answers];
  let output = '';
  let answeredAt = 0;
  child.stdout.setEncoding('utf8').on('data', (text) => {
    output += text;
    const [next] = waiting;
    if (!next || !stripVTControlCharacters(output.slice(answeredAt)).includes(next[0])) return;
    answeredAt = output.length;
    waiting.shift();
    child.stdin.write(next[1]);
  });
  const [code] = await once(child, 'close');
  return { code, screen: stripVTControlCharacters(output).replaceAll('\r', ''), unasked: waiting.length };
}
