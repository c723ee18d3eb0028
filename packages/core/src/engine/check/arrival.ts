// Whether the output says what was meant. The writer's account is only a claim until the output is read back.
import { equal } from '../../internal/values/index.ts';
import { holdsFiles } from '../../kit/format.ts';
import { formatPath, type Path, type ReportEntry } from '../../validators/index.ts';
import { type Change, compare, leavesOf, nodeAt } from '../diff/compare.ts';
import { comparePrivilege } from '../diff/privilege.ts';
import { groundOf, type Leaf, type View, viewOf } from '../diff/view.ts';
import type { Merged } from '../merge/update.ts';
import type { Reading } from '../read/read.ts';

/** The parts by which an agent acts. Any other value describes it. */
const ACTING = /^(instructions|rules|skills|servers|hooks|learnings|routines|files|executable)$/;

/** In the target for a removal, and otherwise in the source. */
const placeOf = (node: View | Leaf | undefined): Path => leavesOf(node)[0]?.[1].path ?? [];

/** A file or a setting goes by its own name. */
function nameOf(path: readonly string[]): string {
  const [kind, name] = path.slice(-2);
  if (name && kind === 'executable') return `the mode of ${name}`;
  return name && (kind === 'files' || kind === 'settings') ? name : formatPath(path);
}

/** A format may trim a text's ends. */
const isSame = (a: Leaf | undefined, b: Leaf | undefined): boolean =>
  typeof a?.value === 'string' && typeof b?.value === 'string'
    ? a.value.trim() === b.value.trim()
    : equal(a?.value, b?.value);

/** Makes a test for a place that some entry speaks of: one at it, above it or below it. */
function indexReport(report: readonly ReportEntry[]): (path: Path) => boolean {
  const startsOf = (path: Path): string[] => path.map((_, index) => path.slice(0, index + 1).join('/'));
  const told = report.filter(({ kind, path }) => kind !== 'defaulted' && path.length > 0);
  const [exact, around] = [
    told.map(({ path }) => path.join('/')),
    told.flatMap(({ path }) => startsOf(path)),
  ].map((keys) => new Set(keys));
  const foldersOf = ([file = '']: Path): string[] => startsOf(String(file).split('/'));
  return (path) =>
    Boolean(around?.has(path.join('/'))) ||
    [...startsOf(path), ...foldersOf(path)].some((key) => exact?.has(key));
}

export interface Arrival extends Pick<Merged, 'chosen' | 'echo'> {
  readonly source: Reading;
  readonly base: Reading | undefined;
  readonly output: Reading;
  /** From the base to the output. */
  readonly changes: readonly Change[];
  /** In a folder: the files that the update writes. */
  readonly written: readonly string[] | undefined;
  readonly hasSupply: boolean;
  /** The output lies in the source's folder, whose files and instructions are then in several places. */
  readonly isBeside: boolean;
}

/** Each value that the input has, or that it changed, and that is neither in the output nor in `report`. */
function findMissing(
  arrival: Arrival,
  edits: readonly Change[],
  report: readonly ReportEntry[],
): ReportEntry[] {
  if (edits.length === 0) return [];
  const { source, base, output } = arrival;
  const ground = groundOf(source.format, output.format);
  const [fresh, old] = [output, base].map((side) => side && viewOf(side.agent, ground));
  const isTold = indexReport(report);
  return edits.flatMap(({ path: start, before, after }) => {
    const isRemoval = after === undefined;
    const isActing = ACTING.test(start[0] ?? '');
    const missing = leavesOf(after ?? before, start).filter(([path, leaf]) => {
      if (leaf.derived || leaf.isOptional || (!base && !isActing)) return false;
      // Beside the source, a skill's files are still where it had them, though the target's reader may not count them.
      if (arrival.isBeside && path[2] === 'files') return false;
      const [now, was] = [fresh, old].map((view) => nodeAt(view, path) as Leaf | undefined);
      // A text with no sections says nothing about its files.
      if (isRemoval)
        return now !== undefined && isSame(now, was) && (holdsFiles(source.format) || path[2] !== 'files');
      return !isSame(now, leaf) && (!base || isSame(now, was)) && !isTold(leaf.path);
    });
    return missing.slice(0, 1).map(([, leaf]): ReportEntry => {
      const what = nameOf(start);
      if (isRemoval)
        return {
          kind: 'dropped',
          impact: 'none',
          path: leaf.path,
          message: `the input lacks ${what}, but the base keeps it`,
        };
      const message = `${what} is not in the output as it was meant, by what ${output.format.label} reads there`;
      return { kind: 'dropped', impact: isActing ? 'breaks' : 'loses', path: leaf.path, message };
    });
  });
}

/** What an update did to its base. A kind of part that changed with no edit of the input behind it is a fault. */
function listChanges({ changes, hasSupply }: Arrival, edits: readonly Change[]): ReportEntry[] {
  const edited = new Set(edits.map(({ path }) => path[0]));
  const isRunning = edited.has('skills') || edited.has('hooks') || edited.has('servers');
  return changes.flatMap(({ path, before, after }): ReportEntry[] => {
    const [top = ''] = path;
    const isAskedFor = hasSupply || edited.has(top) || (/^(files|executable|skills)$/.test(top) && isRunning);
    const place = { kind: 'changed', path: placeOf(after ?? before) } as const;
    const what = nameOf(path);
    if (!isAskedFor && before && ACTING.test(top) && !edited.has('routines'))
      return [
        {
          ...place,
          impact: 'breaks',
          message: `the update changes ${what} of the base, though the input does not`,
        },
      ];
    return after
      ? [{ ...place, impact: 'none', message: `the update ${before ? 'changes' : 'adds'} ${what}` }]
      : [];
  });
}

/** In a folder, an edit is listed under the file where it lands, which may be one that another imports. */
function byFile(entries: readonly ReportEntry[], { written }: Arrival): ReportEntry[] {
  if (!written) return [...entries];
  const [files, named] = [new Set(written), new Set(entries.map(({ path }) => path[0]))];
  const message = 'the update changes this file';
  return [
    ...entries.filter(({ impact, path }) => impact !== 'none' || files.has(String(path[0]))),
    ...written.flatMap((file): ReportEntry | [] =>
      named.has(file) ? [] : { kind: 'changed', impact: 'none', path: [file], message },
    ),
  ];
}

/** A loosened limit is refused or reported elsewhere. These are the tightened ones, and those that stay though the input lifts them. */
function listLimits({ source, chosen, echo, base, output }: Arrival): ReportEntry[] {
  if (!base || !echo) return [];
  const made = comparePrivilege(base, output).filter(({ privilege }) => privilege);
  const say = (message: string): ReportEntry => ({ kind: 'changed', impact: 'none', path: [], message });
  const lifted = made.length > 0 ? [] : comparePrivilege(echo, { ...source, agent: chosen });
  return [
    ...made.flatMap(({ privilege }) =>
      privilege?.change === 'lost' ? say(`after the update, ${privilege.description}`) : [],
    ),
    ...lifted.flatMap(({ privilege }) =>
      privilege ? say(`by the input, ${privilege.description}, but the base keeps its own limits`) : [],
    ),
  ];
}

/** The entries that `report` lacks. With no base, everything in the input is an edit. */
export function checkArrival(arrival: Arrival, report: readonly ReportEntry[]): ReportEntry[] {
  const { source, output, chosen, echo } = arrival;
  const ground = groundOf(source.format, output.format);
  const given = viewOf(chosen, ground);
  const nothing: View = new Map(
    [...given].flatMap(([key, node]) => (node instanceof Map ? [[key, new Map()]] : [])),
  );
  const edits = compare(echo ? viewOf(echo.agent, ground) : nothing, given);
  return [
    ...findMissing(
      arrival,
      arrival.isBeside
        ? edits.filter(({ path }) => /^(rules|skills|servers|hooks)$/.test(path[0] ?? ''))
        : edits,
      report,
    ),
    ...byFile(listChanges(arrival, edits), arrival),
    ...listLimits(arrival),
  ];
}
