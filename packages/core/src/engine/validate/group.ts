import { isFileContent, joinPath, nameOf } from '../../internal/files/folder.ts';
import { textOf } from '../../internal/text/index.ts';
import type { FormatDefinition, Member } from '../../kit/format.ts';
import type { ReadOptions } from '../../kit/options.ts';
import { ValidationError } from '../../validators/index.ts';
import { match } from '../read/detect.ts';
import { type Input, loadInput } from '../read/input.ts';
import { findMembers } from '../read/members.ts';
import { formatById } from '../read/open.ts';

/** One of the agents that an input stands for, as `validate` and `fix` take it. */
export interface GroupMember extends Member {
  readonly options: ReadOptions;
  /**
   * The path from the input's root of one of its files, or else of itself. Undefined for a file that is not there as
   * the member shows it, such as a manifest that was made from a marketplace's entry.
   */
  pathOf(file?: string): string | undefined;
}

export interface Group {
  /** Absent where it cannot be decoded. */
  readonly input?: Input | undefined;
  /** Absent where the input is one agent, or none. */
  readonly members?: readonly GroupMember[] | undefined;
}

/** Runs a step that may refuse its input, and returns the refusal. */
export function attempt<Result>(step: () => Result): Result | ValidationError {
  try {
    return step();
  } catch (error) {
    if (error instanceof ValidationError) return error;
    throw error;
  }
}

/** A fault in the input is not thrown: it comes up again when that is opened as one agent. */
export function openGroup(formats: readonly FormatDefinition[], given: unknown, options: ReadOptions): Group {
  const { from } = options;
  const path = (options.path ?? options.name ?? '').replaceAll('\\', '/');
  const named = from === undefined ? undefined : formatById(formats, from);
  const candidates = named ? [named] : formats;
  const found = attempt(() => {
    const input = loadInput(candidates, given, { fileName: options.name ?? nameOf(path) });
    return match(candidates, input, path);
  });
  if (found instanceof ValidationError) return {};
  const { input } = found;
  const members = attempt(() => findMembers(candidates, found, path));
  if (members instanceof ValidationError) return { input };
  return {
    input,
    members: members?.map((member) => ({
      ...member,
      options: { from, name: member.name, path: joinPath(path, member.path) },
      pathOf: pathFinder(input, member),
    })),
  };
}

function pathFinder(root: Input, { path, input }: Member): GroupMember['pathOf'] {
  if (root.kind !== 'folder' || input === undefined) return () => undefined;
  const own = isFileContent(input) ? input : root.tree.afresh(input);
  const isHeld = (file: string, full: string): boolean => {
    if (!root.tree.file(full)) return root.tree.find(full) !== undefined;
    return textOf(root.tree.content(full)) === textOf(isFileContent(own) ? own : own.content(file));
  };
  const known = new Map<string, string | undefined>();
  return (file = '') => {
    const full = isFileContent(own) ? path : joinPath(path, file);
    if (!known.has(full)) known.set(full, attempt(() => isHeld(file, full)) === false ? undefined : full);
    return known.get(full);
  };
}
