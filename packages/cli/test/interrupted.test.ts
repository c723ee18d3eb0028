import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { agentfmt, bin } from '../../../test/support/command.ts';
import { scratch } from '../../../test/support/scratch.ts';
import { snapshot } from '../../../test/support/snapshot.ts';
import { houston, skill, subagent } from '../../core/test/convert/samples.ts';

const UPDATE = 'convert new.json --to claude --base p --out p --force'.split(' ');

const agent = (text, count = 60) =>
  JSON.stringify(
    houston({
      instructions: `${text}\n`,
      skills: Array.from({ length: count }, (_, n) => ({ slug: `s${n}`, body: skill(`s${n}`, text) })),
    }),
  );

/** A project `p`, an edit of all its files, and the folder before and after that update. */
async function project(text = 'New.') {
  const cwd = scratch({ 'old.json': agent('Old.'), 'new.json': agent(text) });
  await agentfmt('convert old.json --to claude --out p'.split(' '), { cwd });
  const copy = scratch();
  cpSync(cwd, copy, { recursive: true });
  expect((await agentfmt(UPDATE, { cwd: copy })).code).toBe(0);
  return { cwd, folder: join(cwd, 'p'), before: snapshot(join(cwd, 'p')), after: snapshot(join(copy, 'p')) };
}

/** Sends the signal as soon as a name that fits appears in the folder. */
async function interrupt(cwd, signal, name) {
  const child = spawn(process.execPath, [bin, ...UPDATE], { cwd, env: {}, stdio: 'ignore' });
  const watcher = watch(join(cwd, 'p'), (_, changed) => name.test(changed) && child.kill(signal));
  await once(child, 'exit');
  watcher.close();
}

/** Runs the command where no file may grow past 4 KB or so, which fails as a full disk does. */
const withoutRoom = (cwd, line) =>
  new Promise((resolve) => {
    const script = `ulimit -f 8; exec "$0" "$1" ${line}`;
    execFile('sh', ['-c', script, process.execPath, bin], { cwd }, (error, _, stderr) =>
      resolve({ code: error?.code ?? 0, stderr }),
    );
  });

describe.skipIf(process.platform === 'win32')('a write that is cut off', () => {
  const moments = [/^\.agentfmt/, /^CLAUDE\.md$/];

  it.each(['SIGINT', 'SIGTERM'].flatMap((signal) => moments.map((moment) => [signal, moment])))(
    'by %s at %s leaves the old folder or the new one',
    async (signal, moment) => {
      const { cwd, folder, before, after } = await project();
      await interrupt(cwd, signal, moment);
      expect([before, after]).toContainEqual(snapshot(folder));
    },
  );

  it.each(moments)(
    'by SIGKILL at %s leaves each file old or new, and the next run tidies up',
    async (moment) => {
      const { cwd, folder, before, after } = await project();
      await interrupt(cwd, 'SIGKILL', moment);
      const now = snapshot(folder);
      for (const path of Object.keys(before)) expect([before[path], after[path]]).toContain(now[path]);
      expect((await agentfmt(UPDATE, { cwd })).code).toBe(0);
      expect(snapshot(folder)).toEqual(after);
    },
  );

  it('by a full disk leaves the old folder', async () => {
    const { cwd, folder, before } = await project('Long. '.repeat(2000));
    expect(await withoutRoom(cwd, UPDATE.join(' '))).toEqual({
      code: 1,
      stderr: expect.stringContaining('was not written: file too large'),
    });
    expect(snapshot(folder)).toEqual(before);
  });

  it.each(['', '--json'])('on stdout is a failure, with the cause %s', async (flag) => {
    const cwd = scratch({ 'big.md': subagent() + 'Long. '.repeat(3000) });
    expect(await withoutRoom(cwd, `convert big.md --to houston ${flag} > f`)).toEqual({
      code: 1,
      stderr: expect.stringMatching(/cut short: .*file too large/),
    });
  });
});

it.each(['b.json', 'a.json'])(
  'of two commands that write one folder at once, one is refused (a.json and %s)',
  async (other) => {
    const cwd = scratch({ 'a.json': agent('A.', 20), 'b.json': agent('B.', 20) });
    for (const out of ['x', 'y', 'z']) {
      const runs = await Promise.all(
        ['a.json', other].map((input) =>
          agentfmt(['convert', input, '--to', 'claude', '--out', out], { cwd }),
        ),
      );
      expect(runs.map(({ code }) => code).sort()).toEqual([0, 1]);
      const texts = Object.values(snapshot(join(cwd, out))).join('');
      expect(texts.includes('A.\n') && texts.includes('B.\n')).toBe(false);
    }
    expect(readdirSync(cwd)).toEqual(['a.json', 'b.json', 'x', 'y', 'z']);
  },
);
