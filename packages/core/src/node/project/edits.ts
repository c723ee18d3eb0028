import { basename, resolve } from 'node:path';
import type { ConvertOptions, Format } from '../../default-converter.ts';
import { ConversionError } from '../../engine/conversion-error.ts';
import type { Difference } from '../../engine/diff/difference.ts';
import { changedLines } from '../../engine/diff/lines.ts';
import { toFileContent } from '../../engine/write/output.ts';
import { type FileContent, type FileMap, memoryFolder } from '../../internal/files/folder.ts';
import { overlay } from '../../internal/files/overlay.ts';
import { textOf } from '../../internal/text/index.ts';
import { ValidationError } from '../../validators/index.ts';
import { currentConverter } from '../converter.ts';
import { readInput } from '../read-input.ts';
import { bytesOf } from '../write/plan.ts';
import type { Built, Job, OutputFile } from './build.ts';
import { containerAt } from './config.ts';
import { comparable } from './content.ts';
import { type Input, ifValid } from './inputs.ts';

/** The conversion that takes an edit back: from the target, with `base` as its base and as its output. */
export interface MergeBack extends Pick<ConvertOptions, 'skills' | 'skip' | 'toolMap'> {
  readonly from: Format;
  readonly to: Format;
  /** The source's path, from the project's folder. */
  readonly base: string;
  /** Whether the edit removes something. */
  readonly prune: boolean;
}

/**
 * Why a merge would do harm, or nothing.
 * - `both-changed`: the source has changed too, or another target's edit is to go first. A merge would undo that.
 * - `brings-more`: it would also change the source where the target was not edited.
 * - `no-place`: the source has no place for all of the edit, or would refuse it.
 */
export type MergeObstacle = 'both-changed' | 'brings-more' | 'no-place';

/** Files that hold something other than what sync left in them. */
export interface HandEdit {
  /**
   * `before` is what sync would write, and `after` what is there. Both are absent where one is not text, and for a file
   * of settings, which may hold credentials.
   */
  readonly files: readonly ({
    readonly path: string;
    readonly before?: string;
    readonly after?: string;
    /** For a file of settings: the dotted keys whose values `force` would replace. Its other entries stay. */
    readonly keys?: readonly string[];
  } & Pick<Difference, 'lines'>)[];
  /** The same by meaning. Empty where the target cannot be read, or means the same. */
  readonly differences: readonly Difference[];
  /** It has been tried in memory, and carries all of the edit and nothing else. */
  readonly merge?: MergeBack;
  readonly obstacle?: MergeObstacle;
}

export interface Conflict {
  readonly file: OutputFile;
  readonly found: FileContent;
  /** Present for a file of settings. */
  readonly keys?: readonly string[];
}

type Source = ReturnType<Input['open']>;

/** `isSettledBy` tells whether sync would find no edit, if the source were another. */
export function describeEdit(
  folder: string,
  job: Job,
  built: Built,
  conflicts: readonly Conflict[],
  known: MergeObstacle | undefined,
  isSettledBy: (source: Source) => boolean,
): HandEdit {
  const files = conflicts.map(({ file: { path, content }, found, keys }) => {
    if (keys) return { path, keys };
    const [before, after] = [textOf(content), textOf(found)];
    if (before === undefined || after === undefined) return { path };
    const lines = changedLines(before, after);
    return { path, before, after, ...(lines && { lines }) };
  });
  // Such an output is not a whole agent, so it has no meaning of its own to compare.
  if (built.isBeside && known) return { files, differences: [], obstacle: known };
  const path = resolve(folder, job.out);
  const options = { from: job.to, name: basename(path) };
  const fresh =
    containerAt(job) === 'folder'
      ? memoryFolder(built.files.map(({ name, content }) => [name, content]))
      : built.files[0]?.content;
  const edited = ifValid(() => readInput(path));
  const differences =
    ifValid(() => currentConverter().diff(fresh, edited, { before: options, after: options })) ?? [];
  if (known) return { files, differences, obstacle: known };

  const { skills, skip, toolMap } = job.target;
  const merge = { from: job.to, to: built.from, base: job.input.path, skills, skip, toolMap };
  const attempt = (input: unknown, prune: boolean): Merged =>
    tryMerge(input, { ...merge, ...options, prune }, job.input.open());
  const first = attempt(edited, false);
  const merged = first === 'removes' ? attempt(edited, true) : first;
  if (typeof merged === 'string') return { files, differences, obstacle: 'no-place' };
  if (attempt(fresh, false) !== 'same') return { files, differences, obstacle: 'brings-more' };
  if (!isSettledBy(merged)) return { files, differences, obstacle: 'no-place' };
  return { files, differences, merge: { ...merge, prune: first === 'removes' } };
}

/** The source after a merge, or why there is no new one. */
type Merged = Source | 'same' | 'removes' | 'refused';

function tryMerge(input: unknown, options: ConvertOptions, base: Source): Merged {
  const { container } = currentConverter().formatInfo(options.to);
  // A zipped folder cannot be updated in place.
  if (container === 'folder' && base instanceof Uint8Array) return 'refused';
  try {
    const {
      output,
      modes,
      changes: { written = [], removed = [] } = {},
    } = currentConverter().convert(input, { ...options, base, inPlace: true });
    if (base instanceof Uint8Array) {
      const merged = bytesOf(toFileContent(output, base));
      const [before, after] = [base, merged].map((content) => comparable({ path: '', content }, container));
      return before === after ? 'same' : merged;
    }
    if (written.length + removed.length === 0) return 'same';
    const files = Object.fromEntries(written.map((path) => [path, (output as FileMap)[path] ?? '']));
    return overlay(base, { files, modes, removed });
  } catch (error) {
    if (error instanceof ConversionError)
      return error.issues.every(({ code }) => code === 'removes') ? 'removes' : 'refused';
    if (error instanceof ValidationError) return 'refused';
    throw error;
  }
}
