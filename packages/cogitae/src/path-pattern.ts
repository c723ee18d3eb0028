import { issueAt, quote } from '@agentfmt/core/internal/issues';
import { ValidationError } from '@agentfmt/core/validators';
import { matchesGlob } from './glob.ts';

/** macOS's `PATH_MAX`. */
const MAX_PATTERN_LENGTH = 1024;

/** A Mac's disk ignores letter case and Unicode normal form by default. */
const foldCase = (text: string): string => text.normalize('NFC').toLowerCase();

/** Without `.`, `..`, and doubled or final slashes. The root is the empty string. */
function normalizePath(path: string): string {
  const [root = '', ...rest] = foldCase(path).split('/');
  const names: string[] = [];
  for (const name of rest) {
    if (name === '..' && names.length > 0 && names.at(-1) !== '..') names.pop();
    else if (name !== '.' && name !== '') names.push(name);
  }
  return [root, ...names].join('/');
}

const inHome = (path: string): boolean => path === '~' || path.startsWith('~/');

const isWithin = (folder: string, path: string): boolean => `${path}/`.startsWith(`${folder}/`);

/** `path` with its home folder spelt as the pattern spells it. A home folder's own name is thus never read as a glob. */
function align(path: string, pattern: string, home: string | undefined): string {
  if (home === undefined) {
    if (inHome(pattern) ? !path.startsWith('/') : !(inHome(path) && pattern.startsWith('/')))
      return normalizePath(path);
    throw new TypeError(`Pass the home option to compare ${quote(path)} with ${quote(pattern)}`);
  }
  const full = normalizePath(inHome(path) ? home + path.slice(1) : path);
  return inHome(pattern) && isWithin(normalizePath(home), full)
    ? `~${full.slice(normalizePath(home).length)}`
    : full;
}

/** Whether one of a trigger's `pathPatterns` covers `path`. */
export function matchesPath(pattern: string, path: string, home: string | undefined): boolean {
  if (pattern.length > MAX_PATTERN_LENGTH) {
    const problem = `${quote(pattern)} is over the limit of ${MAX_PATTERN_LENGTH} characters`;
    throw new ValidationError([issueAt('too-large', ['trigger', 'filter', 'pathPatterns'], problem)]);
  }
  if (pattern === '') return false;
  const glob = normalizePath(pattern);
  const target = align(path, pattern, home);
  if (isWithin(glob, target)) return true;
  return matchesGlob(glob, glob.includes('/') ? target : target.slice(target.lastIndexOf('/') + 1));
}
