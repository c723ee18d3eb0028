import { issueAt } from '../../internal/issues/index.ts';
import { equal } from '../../internal/values/index.ts';
import type { Fix, FormatDefinition, ReadResult } from '../../kit/format.ts';
import type { ReadOptions } from '../../kit/options.ts';
import { Reader } from '../../kit/reader.ts';
import { createAgent } from '../../model/agent.ts';
import { meaningOf } from '../../model/permissions/limits.ts';
import { type Path, ValidationError } from '../../validators/index.ts';
import { holdersOf } from '../diff/holders.ts';
import { afresh, contentOf, type Input, loadInput } from '../read/input.ts';
import { type Identified, identify } from '../read/open.ts';
import { acceptAndRead } from '../read/read.ts';
import { masked } from '../report/mask.ts';
import { applyFixes, isInside, withFiles } from './apply-fixes.ts';
import { attempt, openGroup } from './group.ts';
import { type Place, place } from './locate.ts';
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
  const shared = applyFixes(
    input,
    formats.flatMap((format) => format.project?.fix?.(input.tree) ?? []),
  );
  const [fixes, files] = [describeAll(shared.made, input), new Map(Object.entries(shared.files))];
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

function describeAll(made: readonly Fix[], input: Input): AppliedFix[] {
  const fixes = made.map(({ path, key, change }) => describe(key ? [...path, key] : path, change));
  return place(fixes, input);
}

function mendOne(found: Identified): Mended {
  const { format, input } = found;
  const proposed = format.checks?.fix?.(contentOf(input), () => readAfresh(found, input)) ?? [];
  const { made, ...result } = applyFixes(input, proposed);
  const after = input.kind === 'folder' ? withFiles(input.tree, result.files) : result.output;
  if (made.length === 0 || !keepsRestrictions(found, loadInput([format], after, { named: format })))
    return NOTHING;
  return { ...result, fixes: describeAll(made, input) };
}

function readAfresh({ format, name }: Identified, input: Input): ReadResult {
  const { agent, origin } = acceptAndRead(format, afresh(input), new Reader(name));
  return { ...agent, origin };
}

/** Whatever a format proposes, an agent that could be read must still be, with the same restrictions. */
function keepsRestrictions(found: Identified, edited: Input): boolean {
  const [before, after] = [found.input, edited].map((version) =>
    attempt(() => {
      const holders = holdersOf(createAgent(readAfresh(found, version)), found.format, found.format);
      // A mended path may bring a part to light.
      return [...holders.values()].flatMap(({ limits }) =>
        limits.length > 0 ? [limits.map(meaningOf)] : [],
      );
    }),
  );
  return before instanceof ValidationError || equal(before, after);
}
