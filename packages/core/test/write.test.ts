import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { applyWrites, planWrites, readBase } from '@agentfmt/core/node';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../../test/support/scratch.ts';
import { snapshot } from '../../../test/support/snapshot.ts';

const file = (path, content = 'new', mode = undefined) => ({ path, content, mode });
const write = async (...targets) => applyWrites(planWrites(targets), { force: true });
const read = (...path) => readFileSync(join(...path), 'utf8');
const modeOf = (...path) => statSync(join(...path)).mode & 0o777;

it('plans first, then writes across folders and files', async () => {
  const root = scratch({ 'p/same': 'new', 'p/old': 'old', 'p/a/b/gone': 'x' });
  const { ino } = statSync(join(root, 'p/same'));
  const before = snapshot(root);
  const plan = planWrites([
    {
      folder: join(root, 'p'),
      writes: [file('same'), file('old'), file('c/d')],
      removals: ['a/b/gone', 'absent'],
    },
    { writes: [file(join(root, 'q/lone'))] },
  ]);
  expect(plan.steps.map(({ action }) => action)).toEqual([
    'remove',
    'unchanged',
    'change',
    'create',
    'create',
  ]);
  await expect(applyWrites(plan)).rejects.toMatchObject({ code: 'exists', path: join(root, 'p/old') });
  expect(snapshot(root)).toEqual(before);

  await applyWrites(plan, { force: true });
  expect(readdirSync(root, { recursive: true }).sort()).toEqual([
    'p',
    'p/c',
    'p/c/d',
    'p/old',
    'p/same',
    'q',
    'q/lone',
  ]);
  expect([read(root, 'p/old'), statSync(join(root, 'p/same')).ino]).toEqual(['new', ino]);
});

it('keeps the mode of a replaced file, and gives a new one the mode asked for', async () => {
  const folder = scratch({ old: 'x' });
  chmodSync(join(folder, 'old'), 0o640);
  await write({
    folder,
    writes: [file('old', 'y', 0o755), file('tool', 'z', 0o755), file('text', '#!', 0o644)],
  });
  expect(['old', 'tool', 'text'].map((name) => modeOf(folder, name))).toEqual([0o640, 0o755, 0o644]);
});

it('takes back the moves that it made when a later one fails', async () => {
  const folder = scratch({ old: 'old', gone: 'x' });
  const before = snapshot(folder);
  const clash = { folder, writes: [file('old'), file('a/b')], removals: ['gone'] };
  // Only the last look at the disk is left, and it cannot see a folder that holds none of our files.
  const base = {
    path: folder,
    content: new Uint8Array(),
    hasChanged: () => mkdirSync(join(folder, 'a')) ?? false,
  };
  await expect(write({ ...clash, base })).rejects.toMatchObject({
    code: 'changed',
    path: join(folder, 'a/b'),
  });
  rmSync(join(folder, 'a'), { recursive: true });
  expect(snapshot(folder)).toEqual(before);
});

describe('links', () => {
  const linked = () => {
    const root = scratch({ 'p/real/a': 'a', 'outside/b': 'b' });
    symlinkSync('real', join(root, 'p/in'));
    symlinkSync('../outside', join(root, 'p/out'));
    return { root, folder: join(root, 'p') };
  };

  it('go without what they point at, and may give way to files', async () => {
    const { root, folder } = linked();
    await write({ folder, removals: ['in', 'out'], writes: [file('out/b')] });
    expect([read(root, 'p/real/a'), read(root, 'outside/b'), read(root, 'p/out/b')]).toEqual([
      'a',
      'b',
      'new',
    ]);
    expect(lstatSync(join(folder, 'in'), { throwIfNoEntry: false })).toBeUndefined();
  });

  it.each([
    [{ removals: ['in/a'] }, /through/],
    [{ removals: ['real'] }, /is a folder/],
    [{ removals: ['../outside/b'] }, /leads out/],
    [{ writes: [file('out/c')] }, /leads out/],
    [{ writes: [file('../c')] }, /leads out/],
    [{ writes: [file('in/a', '1'), file('real/a', '2')] }, /same file/],
  ])('refuse %j', (target, message) => {
    expect(() => planWrites([{ folder: linked().folder, ...target }])).toThrow(message);
  });
});

describe('another writer', () => {
  it('loses, or wins, where both make the same files', async () => {
    const folder = join(scratch(), 'out');
    const plans = ['1', '2'].map((text) =>
      planWrites([{ folder, writes: [file('a', text), file('b/c', text)] }]),
    );
    const results = await Promise.allSettled(plans.map((plan) => applyWrites(plan)));
    expect(results.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect(read(folder, 'a')).toBe(read(folder, 'b/c'));
  });

  it('only waits, where it makes other files', async () => {
    const folder = join(scratch(), 'out');
    await Promise.all(['a', 'b', 'c'].map((name) => write({ writes: [file(join(folder, name))] })));
    expect(readdirSync(folder)).toEqual(['a', 'b', 'c']);
  });

  it('makes an update from the old base fail', async () => {
    const folder = scratch({ a: 'old', b: 'old' });
    const base = readBase(folder);
    base.content.list('');
    base.content.read('b');
    writeFileSync(join(folder, 'b'), 'odd');
    await expect(write({ folder, writes: [file('a')], base })).rejects.toMatchObject({ code: 'changed' });
    expect([read(folder, 'a'), readdirSync(folder)]).toEqual(['old', ['a', 'b']]);
  });

  it('on another host blocks nothing once it has been idle', async () => {
    const folder = scratch({ '.agentfmt-00000000-1-abcdef/0': 'left' });
    utimesSync(join(folder, '.agentfmt-00000000-1-abcdef'), 0, 0);
    await write({ folder, writes: [file('a')] });
    expect(readdirSync(folder)).toEqual(['a']);
  });
});
