import { chmodSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect } from 'vitest';
import { agentfmt } from '../../../test/support/command.ts';
import { scratch } from '../../../test/support/scratch.ts';
import { snapshot } from '../../../test/support/snapshot.ts';

/** The paths at which two snapshots differ. */
export const differing = (before, after) =>
  Object.keys({ ...before, ...after })
    .filter((path) => before[path] !== after[path])
    .sort();

/** A temporary folder to run `convert` in. */
export function workspace(files, { links = {}, modes = {} } = {}) {
  const cwd = scratch(files);
  for (const [path, target] of Object.entries(links)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    symlinkSync(target, join(cwd, path));
  }
  for (const [path, mode] of Object.entries(modes)) chmodSync(join(cwd, path), mode);
  const read = (path) => readFileSync(join(cwd, path), 'utf8');
  const run = (line) => agentfmt(['convert', ...line.split(' ')], { cwd });
  return {
    cwd,
    read,
    run,
    /** Runs a command that must succeed. */
    async must(line) {
      const result = await run(line);
      expect(result.code, result.stderr).toBe(0);
      return result;
    },
    /** Runs a command, and tells which paths it touched. */
    async watch(line) {
      const before = snapshot(cwd);
      const result = await run(line);
      return { ...result, touched: differing(before, snapshot(cwd)) };
    },
    replace(path, from, to) {
      const edited = read(path).replace(from, to);
      expect(edited).not.toBe(read(path));
      writeFileSync(join(cwd, path), edited);
    },
    editJson(path, edit) {
      const document = JSON.parse(read(path));
      edit(document);
      writeFileSync(join(cwd, path), JSON.stringify(document));
    },
  };
}
