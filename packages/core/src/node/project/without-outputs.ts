import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { FileContent, Folder } from '../../internal/files/folder.ts';
import { overlay } from '../../internal/files/overlay.ts';
import { ValidationError } from '../../validators/index.ts';
import { currentConverter } from '../converter.ts';
import { WriteError } from '../write/error.ts';
import { realPath, statsOf } from '../write/paths.ts';
import { pathFrom } from './config.ts';
import { mergeOwnEntries } from './own-entries.ts';
import { pathsOf, readState, type TargetRecord } from './state.ts';

/** The folder at `path` without the files and the settings that `sync` made of that same folder, since they are no part of its agent. */
export function withoutOutputs(path: string, folder: Folder): Folder {
  const root = resolve(path);
  try {
    const records = readState(root).records.filter(({ source }) => resolve(root, source) === root);
    return records.length > 0 ? hideOutputs(root, records, realPath(root), folder) : folder;
  } catch (error) {
    if (error instanceof ValidationError) return folder;
    throw error;
  }
}

/** `folder`, which lies at the real path `root`, without what these records of the project in `project` list. */
export function hideOutputs(
  project: string,
  records: readonly TargetRecord[],
  root: string,
  folder: Folder,
): Folder {
  const removed: string[] = [];
  const rests = new Map<string, FileContent>();
  for (const record of records) {
    const isBeside = realPath(resolve(project, record.out)) === root;
    for (const path of pathsOf(record)) {
      const real = realPath(resolve(project, path));
      const name = pathFrom(root, real);
      const entries = isBeside && record.settings?.[path];
      const rest = entries ? restOf(record, name, rests.get(name) ?? readIfThere(real), entries) : undefined;
      if (rest === undefined) removed.push(name);
      else rests.set(name, rest);
    }
  }
  const view = overlay(folder, { removed });
  return {
    ...view,
    read(path) {
      // The folder still decides what may be read.
      const content = view.read(path);
      return rests.get(path) ?? content;
    },
  };
}

const readIfThere = (real: string): Buffer | undefined =>
  statsOf(real)?.isFile() ? readFileSync(real) : undefined;

/** A file of settings without sync's entries. Undefined where it has no others. */
function restOf(
  record: TargetRecord,
  name: string,
  found: FileContent | undefined,
  entries: readonly string[],
): FileContent | undefined {
  const to = currentConverter().formats.find((id) => id === record.to);
  if (found === undefined || !to) return found;
  try {
    const { content, isEmpty } = mergeOwnEntries({ to, name, path: name, found }, '', entries);
    return isEmpty ? undefined : content;
  } catch (error) {
    // Whoever reads it next names the damage.
    if (error instanceof WriteError) return found;
    throw error;
  }
}
