// Installs the packed packages as a user would, which needs the npm registry or its cache.
import { exec } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect } from 'vitest';
import { internalSubpaths, SUBPATHS } from '../../scripts/build/entries.ts';

/** Such as `core` and `core/node`. */
export const PUBLIC_ENTRIES = Object.entries(SUBPATHS).flatMap(([name, subpaths]) => [
  name,
  ...subpaths.map((subpath) => `${name}/${subpath}`),
]);
export const ENTRIES = [...PUBLIC_ENTRIES, ...internalSubpaths('core').map((subpath) => `core/${subpath}`)];

export const INSTALL_TIME = 600_000;

// Without what `npm test` adds, nothing in the checkout can stand in for what was installed.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(npm_|NODE_(ENV|PATH)$)/.test(name)),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

export const manifest = (folder: string) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

/** A file of a package in tools/package.json, quoted for the shell. */
export const tool = (path: string) => `"${resolve('test/built/tools/node_modules', path)}"`;

/** The command of the TypeScript in `folder`. Without `checksValibot` it is three times as quick: see compile.cjs. */
export const tsc = (folder: string, checksValibot: boolean) =>
  checksValibot
    ? `node "${resolve(folder, 'bin/tsc')}"`
    : `node "${resolve('test/built/compile.cjs')}" "${resolve(folder)}"`;

export async function run(command: string, cwd = '.', environment: NodeJS.ProcessEnv = env) {
  const running = promisify(exec)(command, { cwd, env: environment });
  return (await running.catch(({ stdout, message }) => expect.fail(message + stdout))).stdout;
}

/** An empty project that holds the example agent and exercise.cjs. */
export function createApp(folder: string) {
  const app = {
    folder,
    write(files: Record<string, string>) {
      for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
    },
    install: (command: string) => run(`${command} --prefer-offline --ignore-scripts`, folder),
    /** The app is its own home, and sees none of our environment. */
    run: (command: string) => run(command, folder, { PATH: env.PATH, HOME: folder, TMPDIR: folder }),
  };
  mkdirSync(folder);
  cpSync('examples/release-notes', join(folder, 'agent'), { recursive: true });
  cpSync('test/built/exercise.cjs', join(folder, 'exercise.cjs'));
  app.write({ 'package.json': '{}' });
  return app;
}
