import { existsSync, realpathSync } from 'node:fs';
import {
  type Conversion,
  ConversionError,
  type ConvertOptions,
  type FileContent,
  type FileMap,
  type Gain,
  type ReportEntry,
  readAgent,
  toFileContent,
  ValidationError,
  zipFolder,
} from '@agentfmt/core';
import { issueAt } from '@agentfmt/core/internal/issues';
import { type DiskBase, readBase, type WriteTarget } from '@agentfmt/core/node';
import type { TargetFlags } from './conversion-flags.ts';
import { withFlagName } from './conversion-options.ts';
import { namesZip } from './destinations.ts';
import { UsageError } from './exit.ts';
import { diskPathOf } from './inputs.ts';
import { containerOf } from './output.ts';
import { checkOverlay } from './overlay.ts';

/** Where a command's output goes, and what it updates. */
export interface Destination extends TargetFlags {
  /** Absent for standard output. */
  readonly out: string | undefined;
  readonly opened: DiskBase | undefined;
}

/** A conversion, and the write that would store it. */
export interface Delivery {
  readonly from: string;
  readonly report: readonly ReportEntry[];
  /** The document, the folder's files, or the zip. */
  readonly output: unknown;
  /** Absent for a folder. */
  readonly content?: FileContent;
  readonly target?: WriteTarget;
  /** For the user, and safe to print. */
  readonly notes?: readonly string[];
}

/** Checks the flags about the output, and opens the base. */
export function openDestination(flags: Omit<Destination, 'out' | 'opened'> & { out?: string }): Destination {
  const { to, base } = flags;
  const out = flags.out === '-' ? undefined : flags.out;
  if (out === '') throw new UsageError('--out is empty');
  if (flags.prune && base === undefined) throw new UsageError('--prune needs --base');
  if (flags.zip && containerOf(flags) !== 'zip')
    throw new UsageError(`--zip is for folders, and ${to} is one file`);
  const opened = base === undefined ? undefined : withFlagName(`--base ${base}`, Error, () => readBase(base));
  return { ...flags, out, opened, zip: flags.zip || (out !== undefined && namesZip(out)) };
}

/** Runs a conversion and works out what to write at `path`, but writes nothing. An update in place is only its changes. */
export function prepare(
  path: string | undefined,
  destination: Destination,
  run: (options: Pick<ConvertOptions, 'base' | 'prune'>) => Conversion<unknown>,
): Delivery {
  const { to, opened: base, prune = false } = destination;
  const isInPlace = path !== undefined && base !== undefined && isSamePlace(path, base.path);
  if (isInPlace && base.content instanceof Uint8Array && containerOf({ to }) === 'folder')
    throw new Error(`${path} is a zip, and is not updated in place; unpack it, or choose another --out`);

  const conversion = withBaseErrors(destination, () =>
    run({ base: base?.content, prune: prune || !isInPlace }),
  );
  const { from, modes = {}, changes, leftInBase = [] } = conversion;
  const isCopied = !isInPlace && (path !== undefined || !destination.json);
  const report = [...(isCopied ? reportLeftInBase(leftInBase, destination) : []), ...conversion.report];

  if (containerOf(destination) !== 'folder') {
    const isPacked = containerOf({ to }) === 'folder';
    const output = isPacked ? zipFolder(conversion.output as FileMap, modes) : conversion.output;
    const content = toFileContent(output, base?.content instanceof Uint8Array ? base.content : undefined);
    return { from, report, output, content, ...(path && { target: { writes: [{ path, content }], base } }) };
  }

  const output = conversion.output as FileMap;
  if (path === undefined) return { from, report, output };
  const { written = Object.keys(output), removed = [] } = (isInPlace && changes) || {};
  const writes = written.map((file) => ({
    path: file,
    content: output[file] as FileContent,
    mode: Object.hasOwn(modes, file) ? modes[file] : undefined,
  }));
  const target = { folder: isInPlace ? diskPathOf(path) : path, writes, removals: removed, base };
  return { from, report, output, target, notes: isInPlace ? [] : checkOverlay(path, output, to) };
}

const isSamePlace = (a: string, b: string): boolean =>
  existsSync(a) && realpathSync.native(diskPathOf(a)) === realpathSync.native(diskPathOf(b));

/** Names `--base` in the error, if the base is what cannot be read. */
function withBaseErrors<Result>({ to, opened }: Destination, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof ValidationError && opened)
      withFlagName(`--base ${opened.path}`, Error, () => readAgent(opened.content, { from: to }));
    throw error;
  }
}

/** A base's private files are never copied, so a copy elsewhere lacks the restrictions that they hold. */
function reportLeftInBase(gains: readonly Gain[], { dropRestrictions }: Destination): ReportEntry[] {
  const explain = (gain: Gain): string =>
    `the base's private settings are not copied, so ${gain.description}`;
  if (dropRestrictions || gains.length === 0)
    return gains.map((gain) => ({
      kind: 'dropped',
      impact: 'breaks',
      path: [],
      message: explain(gain),
      gain,
    }));
  const remedy = { option: 'dropRestrictions' } as const;
  throw new ConversionError(
    gains.map((gain) => ({ ...issueAt('restrictions', [], explain(gain)), remedy, gain })),
  );
}
