import { editJson } from '../internal/files/edit-json.ts';
import { type FileContent, type Folder, parentOf } from '../internal/files/folder.ts';
import type { Tree } from '../internal/files/tree.ts';
import { issueAt } from '../internal/issues/index.ts';
import { decodeText, restyle } from '../internal/text/index.ts';
import { equal, valueAt } from '../internal/values/index.ts';
import type { Fix, FormatDefinition } from '../model/format.ts';
import type { ReadOptions } from '../model/options.ts';
import { Reader } from '../model/reader.ts';
import { type Path, ValidationError } from '../validators/index.ts';
import { attempt, openGroup } from './group.ts';
import { contentOf, type Input, loadInput } from './input.ts';
import { masked } from './laws/privacy.ts';
import { meaningOf } from './laws/restrictions.ts';
import { type Place, place } from './locate.ts';
import { type Identified, identify } from './open.ts';
import { acceptAndRead } from './read.ts';
import { type Validation, validate } from './validate.ts';

/** A repair that was made, and its place in the input as it was given. */
export interface AppliedFix extends Place {
  readonly path: Path;
  /** What was done: "put in quotes". */
  readonly change: string;
  /** The path, and then the change. */
  readonly message: string;
}

/** Its `findings` are those that are left. */
export interface Fixed<Id extends string = string> extends Validation<Id> {
  readonly fixes: AppliedFix[];
  /** The mended text of a file, or the mended copy of a document. Absent for a folder, and where nothing was mended. */
  readonly output?: string | object;
  /** The files of a folder that were mended, by their paths. A zip is not mended. */
  readonly files: Readonly<Record<string, string>>;
}

type Mended = Omit<Fixed, keyof Validation>;

const NOTHING: Mended = { fixes: [], files: {} };

export function fix(formats: readonly FormatDefinition[], given: unknown, options: ReadOptions): Fixed {
  const { mended, result } = mend(formats, given, options);
  return { ...validate(formats, result, options), ...mended, fixes: mended.fixes.map(masked) };
}

function mend(
  formats: readonly FormatDefinition[],
  given: unknown,
  options: ReadOptions,
): { mended: Mended; result: unknown } {
  const { input, members } = openGroup(formats, given, options);
  const unchanged = { mended: NOTHING, result: given };
  if (!input || (input.kind === 'folder' ? input.isZipped : members)) return unchanged;
  if (input.kind !== 'folder' || !members) {
    const hasFindings = validate(formats, given, options).findings.length > 0;
    const mended = hasFindings && attempt(() => mendOne(identify(formats, given, options)));
    if (!mended || mended instanceof ValidationError || mended.fixes.length === 0) return unchanged;
    return { mended, result: input.kind === 'folder' ? withFiles(input.tree, mended.files) : mended.output };
  }
  const [fixes, files]: [AppliedFix[], Map<string, string>] = [[], new Map()];
  for (const member of members) {
    const { mended } = member.input === undefined ? unchanged : mend(formats, member.input, member.options);
    const earlier = new Set(mended.fixes.filter(({ file }) => files.has(member.pathOf(file) ?? '')));
    for (const one of mended.fixes) {
      const file = member.pathOf(one.file);
      if (!file || earlier.has(one) || !isInside(input.tree, file)) continue;
      files.set(file, String(one.file ? mended.files[one.file] : mended.output));
      fixes.push({ ...one, ...describe([file, ...one.path.slice(one.file ? 1 : 0)], one.change), file });
    }
  }
  const mended = { fixes, files: Object.fromEntries(files) };
  return { mended, result: withFiles(input.tree, mended.files) };
}

const describe = (path: Path, change: string): AppliedFix => ({
  path,
  change,
  message: issueAt('fixed', path, change).message,
});

function mendOne(found: Identified): Mended {
  const { format, input, name } = found;
  const read = (): ReturnType<FormatDefinition['read']> => {
    const { agent, origin } = acceptAndRead(format, input, new Reader(name));
    return { ...agent, origin };
  };
  const proposed = format.fix?.(contentOf(input), read) ?? [];
  const { made, ...result } =
    input.kind === 'folder' ? editFolder(input.tree, proposed) : editOne(input, proposed);
  const after = input.kind === 'folder' ? withFiles(input.tree, result.files) : result.output;
  if (made.length === 0 || !keepsRestrictions(found, loadInput(after, format))) return NOTHING;
  const fixes = made.map(({ path, key, change }) => describe(key ? [...path, key] : path, change));
  return { ...result, fixes: place(fixes, input) };
}

type Edited = Omit<Mended, 'fixes'> & { readonly made: readonly Fix[] };

function editOne(input: Exclude<Input, { kind: 'folder' }>, made: readonly Fix[]): Edited {
  const output =
    input.content === undefined
      ? (setValues(contentOf(input), made) as object)
      : editFile(input.content, made);
  return output === undefined ? { made: [], files: {} } : { made, files: {}, output };
}

function editFolder(tree: Tree, proposed: readonly Fix[]): Edited {
  const byFile = new Map<string, Fix[]>();
  for (const { path, ...rest } of proposed) {
    const file = tree.storedAt(String(path[0]));
    if (!byFile.has(file)) byFile.set(file, []);
    byFile.get(file)?.push({ ...rest, path: path.slice(1) });
  }
  const edits = [...byFile].flatMap(([file, fixes]) => {
    const text = isInside(tree, file) ? editFile(tree.content(file), fixes) : undefined;
    return text === undefined ? [] : { file, text, fixes };
  });
  return {
    made: edits.flatMap(({ file, fixes }) => fixes.map((one) => ({ ...one, path: [file, ...one.path] }))),
    files: Object.fromEntries(edits.map(({ file, text }) => [file, text])),
  };
}

/** Undefined for JSON with damage that its app forgives, since that cannot be edited around. */
function editFile(content: FileContent, fixes: readonly Fix[]): string | undefined {
  const whole = fixes.findLast(({ path }) => path.length === 0);
  if (whole) return restyle(content, String(whole.value));
  const text = decodeText(content);
  try {
    return restyle(content, editJson(text, setValues(JSON.parse(text), fixes)));
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}

function setValues(document: unknown, fixes: readonly Fix[]): unknown {
  const copy: unknown = JSON.parse(JSON.stringify(document));
  for (const { path, value } of fixes) {
    const [parent, key = ''] = [valueAt(copy, path.slice(0, -1)) as object, path.at(-1)];
    if (value === undefined) Reflect.deleteProperty(parent, key);
    else Reflect.set(parent, key, value);
  }
  return copy;
}

/** What a link leads to outside the folder is someone else's. */
function isInside(tree: Tree, path: string): boolean {
  const entry = tree.find(path);
  return !path || (entry !== undefined && !(entry.isLink && !entry.target) && isInside(tree, parentOf(path)));
}

/** The folder as it will be. */
function withFiles(tree: Tree, files: Mended['files']): Folder {
  const { files: stale, ...folder } = tree.folder;
  const stored = new Map(Object.entries(files).map(([path, text]) => [tree.storedAt(path), text]));
  return {
    ...folder,
    list: (path) => tree.folder.list(path),
    read: (path) => stored.get(path) ?? tree.folder.read(path),
  };
}

/** Whatever a format proposes, an agent that could be read must still be, with the same restrictions. */
function keepsRestrictions({ format, input, name }: Identified, edited: Input): boolean {
  const [before, after] = [input, edited].map((version) =>
    attempt(() => {
      const { agent } = acceptAndRead(format, version, new Reader(name));
      const ofParts = [agent, ...agent.skills].map(({ restrictions = [] }) =>
        restrictions.map(({ value }) => meaningOf(value, format)),
      );
      return [ofParts, agent.routines.map(({ value }) => value.isOff)];
    }),
  );
  return before instanceof ValidationError || equal(before, after);
}
