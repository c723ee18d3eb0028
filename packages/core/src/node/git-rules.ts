import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { IgnoreFile } from '../internal/files/folder.ts';
import { enforceLimit } from '../internal/files/limits.ts';
import { oncePerRun } from '../internal/values/index.ts';

export const isRepository = (folder: string): boolean => existsSync(join(folder, '.git'));

/** The ignore files that hold for a folder from outside it, in git's order. None where it is in no repository. */
export function ignoreFilesAround(folder: string): IgnoreFile[] {
  const files: [base: string, file: string][] = [];
  let top = folder;
  while (!isRepository(top)) {
    if (dirname(top) === top) return [];
    top = dirname(top);
    files.push([top, join(top, '.gitignore')]);
  }
  // Starting git takes longer than converting an agent.
  const usersFile = oncePerRun([usersIgnoreFile, top], () => usersIgnoreFile(top));
  files.push([top, join(commonFolder(top), 'info', 'exclude')], [top, usersFile]);
  return files.flatMap(([base, file]) => {
    const text = textIn(file);
    return text ? { prefix: relative(base, folder).split(sep).join('/'), text } : [];
  });
}

/** In a submodule or a linked work tree, `.git` is a file that says where the real one is. */
function commonFolder(top: string): string {
  const own = resolve(top, /^gitdir: (.*)/.exec(textIn(join(top, '.git')))?.[1] ?? '.git');
  return resolve(own, textIn(join(own, 'commondir')).trim());
}

/** Only git knows all the places of its settings. Reading one runs nothing that a repository defines. */
function usersIgnoreFile(top: string): string {
  const { stdout } = spawnSync('git', ['-C', top, 'config', '--path', 'core.excludesFile'], {
    // Windows would run a git.exe that lies in the working folder.
    cwd: dirname(process.execPath),
    stdio: ['ignore', 'pipe', 'ignore'],
    encoding: 'utf8',
    timeout: 10_000,
    windowsHide: true,
  });
  const usual = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'git', 'ignore');
  return resolve(top, stdout?.trim() || usual);
}

function textIn(file: string): string {
  const stats = existsSync(file) ? statSync(file) : undefined;
  if (!stats?.isFile()) return '';
  enforceLimit('fileSize', stats.size);
  return readFileSync(file, 'utf8');
}
