import { getSystemErrorMap } from 'node:util';
import { brand } from '../../internal/brand/index.ts';

/**
 * - `exists`: a file would be replaced without `force`.
 * - `path`: a path leaves its folder, or something else is in its way.
 * - `changed`: the disk is no longer as it was read or planned.
 * - `busy`: another process kept writing in the folder.
 * - `interrupted`: a signal came, and the process handles it itself.
 * - `failed`: the system refused, as on a full disk.
 */
type Code = 'exists' | 'path' | 'changed' | 'busy' | 'interrupted' | 'failed';

/** A write was refused or undone, so every file is as it was. */
export class WriteError extends Error {
  static {
    brand(WriteError, 'WriteError');
  }

  override readonly name = 'WriteError';
  readonly code: Code;
  readonly path: string;

  constructor(code: Code, path: string, problem: string, options?: ErrorOptions) {
    super(`${path} ${problem}`, options);
    this.code = code;
    this.path = path;
  }
}

/** Reports a system error for the path that the caller knows, which is seldom the one that failed. */
export function blame<Result>(path: string, action: () => Result): Result {
  try {
    return action();
  } catch (cause) {
    const { errno, message } = cause as NodeJS.ErrnoException;
    if (errno === undefined) throw cause;
    const problem = getSystemErrorMap().get(errno)?.[1] ?? message;
    throw new WriteError('failed', path, `was not written: ${problem}`, { cause });
  }
}
