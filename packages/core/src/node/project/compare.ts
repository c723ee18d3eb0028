import { readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { EXECUTABLE } from '../../internal/files/folder.ts';
import { isSettingsPath } from '../../internal/files/private-paths.ts';
import type { Container } from '../../kit/role.ts';
import { currentConverter } from '../converter.ts';
import { blame } from '../write/error.ts';
import type { WriteTarget } from '../write/index.ts';
import { isInside, realPath, statsOf } from '../write/paths.ts';
import type { Built, Job, OutputFile } from './build.ts';
import { containerAt, pathFrom } from './config.ts';
import { comparable, digestOf, executablesIn, FORMS, isSameOutput } from './content.ts';
import type { Conflict } from './edits.ts';
import type { Inputs } from './inputs.ts';
import { mergeOwnEntries } from './own-entries.ts';
import { isNeverWritten } from './placement.ts';
import { pathsOf, type TargetRecord } from './state.ts';

interface Write {
  readonly action: 'create' | 'change';
  readonly file: OutputFile;
  /** Whether it must become executable, or stop being so. */
  readonly changesMode: boolean;
}

export interface Comparison {
  readonly writes: readonly Write[];
  readonly conflicts: readonly Conflict[];
  /** Whether a conflict is with a file that sync never wrote. */
  readonly isForeign: boolean;
  /** Whether a file of settings holds entries that are not the target's. */
  readonly isShared: boolean;
  /** What the state should say once the writes are made. */
  readonly record: Pick<TargetRecord, 'files' | 'settings'>;
}

export interface Leftover {
  readonly record: TargetRecord;
  readonly path: string;
  readonly isEdited: boolean;
  /** From a file of settings, it takes only the entries that sync put there. */
  readonly removal: WriteTarget;
}

const readIfThere = (real: string, path: string): Buffer | undefined =>
  blame(path, () => (statsOf(real)?.isFile() ? readFileSync(real) : undefined));

function hasOtherMode({ real, mode, content }: OutputFile, found: Uint8Array, container: Container): boolean {
  if (process.platform === 'win32') return false;
  if (container === 'zip') return executablesIn(found) !== executablesIn(content);
  return mode !== undefined && ((mode ^ (statsOf(real)?.mode ?? mode)) & EXECUTABLE) > 0;
}

/** What sync left on disk, held against what is there now. */
export class Written {
  readonly #folder: string;
  readonly #files = new Map<string, { record: TargetRecord; path: string }>();

  constructor(folder: string, records: readonly TargetRecord[]) {
    this.#folder = folder;
    for (const record of records)
      for (const path of pathsOf(record)) this.#files.set(realPath(resolve(folder, path)), { record, path });
  }

  compare(job: Job, built: Built, now: Date): Comparison {
    const writes: Write[] = [];
    const conflicts: Conflict[] = [];
    const files = new Map<string, string>();
    const settings = new Map<string, readonly string[]>();
    let isShared = false;
    for (const file of built.files) {
      const found = readIfThere(file.real, file.path);
      const action = found ? 'change' : 'create';
      if (isSettingsPath(file.name)) {
        const merged = mergeOwnEntries(
          { ...file, to: job.to, found },
          file.content,
          this.#ownEntries(file.real),
          // What lies beside a source may be the source's own.
          !built.isBeside,
        );
        settings.set(file.path, merged.own);
        isShared ||= merged.hasOthers;
        if (merged.content === found) continue;
        writes.push({ action, file: { ...file, content: merged.content }, changesMode: false });
        // A project is expected to have settings of its own.
        const isStrange = !built.isBeside && !this.#files.has(file.real);
        if (found && (merged.displaced.length > 0 || isStrange))
          conflicts.push({ file, found, keys: merged.displaced });
        continue;
      }
      const old = found && comparable({ path: file.path, content: found }, containerAt(job));
      const isSame = old !== undefined && isSameOutput(old, file.comparable, now.toISOString());
      if (file.isSeed && found && !isSame && !this.#isAsLeft(file.real, found)) continue;
      const changesMode = found !== undefined && hasOtherMode(file, found, containerAt(job));
      const isCurrent = isSame && !changesMode;
      files.set(file.path, digestOf(isCurrent ? old : file.comparable));
      if (!isCurrent) writes.push({ action, file, changesMode });
      if (found && !isSame && !this.#isAsLeft(file.real, found)) conflicts.push({ file, found });
    }
    const isForeign = conflicts.some(({ file }) => !this.#files.has(file.real));
    const record = { files: Object.fromEntries(files), settings: Object.fromEntries(settings) };
    return { writes, conflicts, isForeign, isShared, record };
  }

  /** The files that are still there, though no target makes them. One that has become part of an input is not ours. */
  leftovers(produced: ReadonlySet<string>, inputs: Inputs): Leftover[] {
    return [...this.#files].flatMap(([real, { record, path }]) => {
      const [out, full] = [resolve(this.#folder, record.out), resolve(this.#folder, path)];
      const name = pathFrom(out, full);
      const to = currentConverter().formats.find((id) => id === record.to);
      if (produced.has(real) || isNeverWritten({ path, name })) return [];
      const isOurs = isInside(out, full) && inputs.around(real).every(({ hidden }) => hidden.has(record));
      const found = isOurs && readIfThere(real, path);
      if (!found) return [];
      const rest =
        to && isSettingsPath(name) && mergeOwnEntries({ to, name, path, found }, '', this.#ownEntries(real));
      if (rest && rest.content === found) return [];
      if (rest && !rest.isEmpty) {
        const writes = [{ path: name, content: rest.content }];
        return { record, path, isEdited: false, removal: { folder: join(this.#folder, record.out), writes } };
      }
      // From the folder above, so that a target's folder goes with its last file.
      const isPlain = statsOf(out)?.isSymbolicLink() === false && !isInside(out, resolve(this.#folder));
      const top = isPlain || out === full ? dirname(out) : out;
      const removal = {
        folder: join(this.#folder, pathFrom(this.#folder, top)),
        removals: [pathFrom(top, full)],
      };
      return { record, path, isEdited: !rest && !this.#isAsLeft(real, found), removal };
    });
  }

  #ownEntries(real: string): readonly string[] {
    const entry = this.#files.get(real);
    return entry?.record.settings?.[entry.path] ?? [];
  }

  #isAsLeft(real: string, found: Uint8Array): boolean {
    const entry = this.#files.get(real);
    const to = currentConverter().formats.find((id) => id === entry?.record.to);
    if (!entry || !to) return false;
    const { out, files } = entry.record;
    const file = { path: entry.path, content: found };
    return FORMS.some((form) => files[entry.path] === digestOf(form(file, containerAt({ to, out }))));
  }
}
