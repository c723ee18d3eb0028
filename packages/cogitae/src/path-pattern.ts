import { issueAt, quote } from '@agentfmt/core/internal/issues';
import { ValidationError } from '@agentfmt/core/validators';
import { matchesGlob } from './glob.ts';

/** macOS's `PATH_MAX`. */
const MAX_PATTERN_LENGTH = 1024;

/** A Mac's disk ignores letter case and Unicode normal form by default. */
const fold = (text: string): string => text.normalize('NFC').toLowerCase();

/** Without `.`, `..`, and doubled or final slashes. The root is the empty string. */
function tidy(path: string): string {
  const [root = '', ...rest] = fold(path).split('/');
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
      return tidy(path);
    throw new TypeError(`Pass the home option to compare ${quote(path)} with ${quote(pattern)}`);
  }
  const full = tidy(inHome(path) ? home + path.slice(1) : path);
  return inHome(pattern) && isWithin(tidy(home), full) ? `~${full.slice(tidy(home).length)}` : full;
}

/** Whether one of a trigger's `pathPatterns` covers `path`. */
export function matchesPath(pattern: string, path: string, home: string | undefined): boolean {
  if (pattern.length > MAX_PATTERN_LENGTH) {
    const problem = `${quote(pattern)} is past the limit of ${MAX_PATTERN_LENGTH} characters`;
    throw new ValidationError([issueAt('too-large', ['trigger', 'filter', 'pathPatterns'], problem)]);
  }
  if (pattern === '') return false;
  const glob = tidy(pattern);
  const target = align(path, pattern, home);
  if (isWithin(glob, target)) return true;
  return matchesGlob(glob, glob.includes('/') ? target : target.slice(target.lastIndexOf('/') + 1));
}
