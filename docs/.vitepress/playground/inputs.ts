import { isPrivatePath } from '@agentfmt/core';
import type { Edits, Input } from './messages.ts';

/** What stands for the name of a document that has none. */
export const UNNAMED = 'the pasted text';

export const isEmpty = (input: Input): boolean => input.kind === 'text' && input.text === '';

/** Whether there is nothing to read. */
export const isBlank = (input: Input): boolean => input.kind === 'absent' || isEmpty(input);

export function editsOf(input: Input): Edits {
  if (input.kind === 'absent') return input.edits;
  const files = input.kind === 'folder' ? [...input.files] : [];
  return files.filter((file): file is [string, string] => typeof file[1] === 'string');
}

export const looksLikeJson = (text: string): boolean => /^\s*[{[]/.test(text);

/** `a`, `a/b` and `a/b/c` for the last. */
export const prefixesOf = (path: string): string[] =>
  path.split('/').map((_, index, steps) => steps.slice(0, index + 1).join('/'));

/** A folder of installed packages, which is too large to list. */
export const isInstalled = (path: string): boolean => /(^|\/)(node_modules|\.?venv)$/.test(path);

/** The one file of `.git` that the engine needs: a clone's own ignore rules. */
export const GIT_EXCLUDE = '.git/info/exclude';

/**
 * Whether the page must neither show nor store a file. The engine may still look into it, for restrictions and the
 * names of servers. Any folder on its path may be an agent's root, as in a marketplace.
 */
export const isPrivate = (path: string): boolean =>
  !path.endsWith(GIT_EXCLUDE) &&
  (isPrivatePath(path) || isPrivatePath(path.slice(path.lastIndexOf('/') + 1)));
