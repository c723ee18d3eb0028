import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Folder } from '../internal/files/folder.ts';
import { enforceLimit } from '../internal/files/limits.ts';
import { isPrivatePath } from '../internal/files/private-paths.ts';
import { issueAt } from '../internal/issues/index.ts';
import { ValidationError } from '../validators/index.ts';
import { openFolder } from './open-folder.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EACCES: 'permission to read it was denied',
  ELOOP: 'it is a link that leads in a circle',
};

/**
 * What is at a path, ready for `convert` or `validate`: a file's bytes, or a folder. A `SKILL.md` stands for
 * its folder, since a skill needs the files beside it.
 * @throws ValidationError where it cannot be read, is too large, or is private.
 */
export function readInput(path: string): Uint8Array | Folder {
  try {
    const stats = statSync(path);
    if (stats.isDirectory()) return openFolder(path);
    if (/^skill\.md$/i.test(basename(path))) return openFolder(dirname(path));
    if (stats.isFile() && isPrivatePath(`given/${basename(realpathSync.native(path))}`)) {
      throw new ValidationError([issueAt('withheld', [], 'this file is private, and is never read')]);
    }
    enforceLimit('fileSize', stats.size);
    return readFileSync(path);
  } catch (error) {
    if (error instanceof ValidationError) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new ValidationError([issueAt('unreadable', [], CAUSES[code] ?? message)]);
  }
}
