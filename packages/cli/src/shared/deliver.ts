import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import {
  type Conversion,
  type ConvertOptions,
  type Difference,
  type FileContent,
  type FileMap,
  isPrivatePath,
  toFileContent,
  ValidationError,
  zipFolder,
} from '@agentfmt/core';
import { isSettingsPath } from '@agentfmt/core/internal/files';
import {
  besideSource,
  currentConverter,
  type DiskBase,
  readBase,
  WriteError,
  type WriteTarget,
  withKeptSettings,
} from '@agentfmt/core/node';
import type { TargetFlags } from './conversion-flags.ts';
import { withFlagName } from './conversion-options.ts';
import { namesZip } from './destinations.ts';
import { UsageError } from './exit.ts';
import { diskPathOf, type Input } from './inputs.ts';
import { containerOf } from './output.ts';
import { checkOverlay } from './overlay.ts';
import type { Summary } from './report.ts';

/** Where a command's output goes, and what it updates. */
export interface Destination extends TargetFlags {
  /** Absent for standard output. */
  readonly out: string | undefined;
  readonly opened: DiskBase | undefined;
}

/** A conversion, and the write that would store it. */
export interface Delivery extends Summary {
  readonly from: string;
  /** For an update: from its base to the output. */
  readonly differences?: readonly Difference[] | undefined;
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

/** Runs a conversion and works out what to write at `path`, but writes nothing. An update in place is only its changes,
 * and beside the `source` goes only what is lacking there. */
export function prepare(
  path: string | undefined,
  destination: Destination,
  run: (options: Pick<ConvertOptions, 'base' | 'prune' | 'inPlace' | 'beside'>) => Conversion<unknown>,
  source?: Input & Pick<ConvertOptions, 'from'>,
): Delivery {
  const { to, opened: base, prune = false } = destination;
  const isInPlace = path !== undefined && base !== undefined && isSamePlace(path, base.path);
  if (isInPlace && base.content instanceof Uint8Array && containerOf({ to }) === 'folder')
    throw new Error(`${path} is a zip, and is not updated in place; unpack it, or choose another --out`);

  const lacking = path !== undefined && !base && source ? besideOf(path, destination, source) : undefined;

  const conversion = withBaseErrors(destination, () =>
    run({
      base: base?.content,
      prune: prune || !isInPlace,
      inPlace: isInPlace,
      beside: lacking !== undefined,
    }),
  );
  const { from, verdict, steps, report, differences, modes = {}, changes } = conversion;
  const told = { from, verdict, steps, report, differences };

  if (containerOf(destination) !== 'folder') {
    if (path !== undefined && isSettingsFile(path))
      throw new WriteError(
        'path',
        path,
        "holds an app's settings, so it is not replaced; choose another --out",
      );
    const isPacked = containerOf({ to }) === 'folder';
    const output = isPacked ? zipFolder(conversion.output as FileMap, modes) : conversion.output;
    const content = toFileContent(output, base?.content instanceof Uint8Array ? base.content : undefined);
    return { ...told, output, content, ...(path && { target: { writes: [{ path, content }], base } }) };
  }

  const output = lacking?.(conversion.output as FileMap) ?? (conversion.output as FileMap);
  if (path === undefined) return { ...told, output };
  const files = isInPlace ? output : withKeptSettings(path, output, to);
  const { written = Object.keys(files), removed = [] } = (isInPlace && changes) || {};
  const holdsWork = (file: string): boolean =>
    conversion.seeds?.includes(file) === true && existsSync(resolve(path, file));
  const writes = written
    .filter((file) => !holdsWork(file))
    .map((file) => ({
      path: file,
      content: files[file] as FileContent,
      mode: Object.hasOwn(modes, file) ? modes[file] : undefined,
    }));
  const target = { folder: isInPlace ? diskPathOf(path) : path, writes, removals: removed, base };
  if (lacking) return { ...told, output, target };
  if (!isInPlace) return { ...told, output, target, notes: checkOverlay(path, output, to) };
  // The base's own settings keep their credentials, which `--json` must not print.
  const shown = Object.entries(output).filter(([file]) => !isPrivatePath(file) && !isSettingsPath(file));
  return { ...told, output: Object.fromEntries(shown), target };
}

function besideOf(
  out: string,
  destination: Destination,
  { content, ...options }: Input & Pick<ConvertOptions, 'from'>,
): ReturnType<typeof besideSource> {
  if (typeof content === 'string' || content instanceof Uint8Array || containerOf(destination) !== 'folder')
    return undefined;
  const isThere = options.path !== undefined && existsSync(options.path) && isSamePlace(out, options.path);
  return isThere ? besideSource(out, content, { ...options, to: destination.to }) : undefined;
}

/** A bare `settings.json` may be anyone's. */
const isSettingsFile = (path: string): boolean => {
  const [name, parent] = [basename(path).replace('.local.', '.'), basename(dirname(resolve(path)))];
  return (
    (isSettingsPath(`${parent}/${name}`) || (name !== 'settings.json' && isSettingsPath(name))) &&
    existsSync(path)
  );
};

const isSamePlace = (a: string, b: string): boolean =>
  existsSync(a) && realpathSync.native(diskPathOf(a)) === realpathSync.native(diskPathOf(b));

/** Names `--base` in the error, if the base is what cannot be read. */
function withBaseErrors<Result>({ to, opened }: Destination, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof ValidationError && opened)
      withFlagName(`--base ${opened.path}`, Error, () =>
        currentConverter().readAgent(opened.content, { from: to }),
      );
    throw error;
  }
}
