import { dirname, posix, resolve } from 'node:path';
import type { Difference } from '../../engine/diff/difference.ts';
import type { Folder } from '../../internal/files/folder.ts';
import { overlay } from '../../internal/files/overlay.ts';
import { isPrivatePath, isSettingsPath } from '../../internal/files/private-paths.ts';
import { currentConverter } from '../converter.ts';
import { blame } from '../write/error.ts';
import { isInside, nearestExisting, realPath, statsOf } from '../write/paths.ts';
import type { Built, Job, OutputFile } from './build.ts';
import { CONFIG_FILE, pathFrom } from './config.ts';
import { type Input, type Inputs, ifValid, upFrom } from './inputs.ts';
import { STATE_FILE } from './state.ts';

interface Claim {
  readonly job: Job;
  readonly file: OutputFile;
}

/** Of the private files, sync writes only a target's settings, and those in no private folder. */
export const isNeverWritten = ({ path, name }: Pick<OutputFile, 'path' | 'name'>): boolean =>
  isPrivatePath(isSettingsPath(name) ? `${posix.dirname(path)}/` : path);

/** Makes a check of where a target's files would land, which gives the first problem. It remembers those that passed. */
export function placementCheck(
  folder: string,
  inputs: Inputs,
): (job: Job, built: Built) => string | undefined {
  // Many disks ignore letter case, and the project may be checked out on one.
  const fold = (path: string): string => path.toLowerCase();
  const root = realPath(folder);
  const reserved = new Set([CONFIG_FILE, STATE_FILE].map((name) => fold(realPath(resolve(folder, name)))));
  const claimedFiles = new Map<string, Claim>();
  const claimedFolders = new Map<string, Claim>();

  function problemOf(job: Job, file: OutputFile): string | undefined {
    const { path, real } = file;
    if (reserved.has(fold(real))) return `${path} is one of the project's own files`;
    if (isNeverWritten(file)) return `${path} is private, and is never written`;
    const places = upFrom(fold(real));
    const rival =
      claimedFolders.get(fold(real)) ?? places.flatMap((place) => claimedFiles.get(place) ?? [])[0];
    // Two folder formats may share a folder, and the files on which they agree.
    const isShared =
      rival?.file.real === real && rival.job.to !== job.to && rival.file.comparable === file.comparable;
    if (rival && !isShared)
      return `${path} would clash with ${rival.file.path}, which the ${rival.job.to} target of ${rival.job.source} writes`;
    const above = nearestExisting(dirname(real));
    if (!statsOf(above)?.isDirectory()) return `${pathFrom(root, above)} exists, but is not a folder`;
    if (blame(path, () => statsOf(real))?.isFile() === false) return `${path} exists, but is not a file`;
    claimedFiles.set(fold(real), { job, file });
    for (const place of places.slice(1)) claimedFolders.set(place, { job, file });
    return undefined;
  }

  return (job, { files, isBeside }) => {
    const out = realPath(resolve(folder, job.out));
    for (const input of new Set(files.flatMap(({ real }) => inputs.around(real)))) {
      // Such an output has been held against the source's files already.
      if (isBeside && input === job.input) continue;
      if (out === input.real || !isInside(input.real, out))
        return `the output would land on ${input.path}, which sync reads; give it a place of its own`;
      if (!staysApart(input, files))
        return `the output would replace or become a part of the agent in ${input.path}; give it a place of its own`;
    }
    for (const file of files) {
      const problem = problemOf(job, file);
      if (problem) return problem;
    }
    return undefined;
  };
}

/** Whether the agent in a folder is the same with these files as without them. */
function staysApart(input: Input, files: readonly OutputFile[]): boolean {
  const folder = ifValid(() => input.open());
  if (!folder || folder instanceof Uint8Array) return false;
  const inside = Object.fromEntries(files.map(({ real, content }) => [pathFrom(input.real, real), content]));
  const { options } = input;
  const changes = (view: Folder): Difference[] | undefined =>
    ifValid(() =>
      currentConverter().detectFormat(view, options) === currentConverter().detectFormat(folder, options)
        ? currentConverter().diff(folder, view, { before: options, after: options })
        : undefined,
    );
  // Any file may matter in a lone skill, a plugin or an app's own folder. There it is enough that sync leaves its outputs unread.
  const isLoneSkill = folder.list('').some(({ name }) => /^skill\.md$/i.test(name));
  const isBareFile = ({ path }: Difference): boolean => path[isLoneSkill ? 2 : 0] === 'files';
  // So it is for a project's instructions in a subfolder, which a tool loads only for the files there.
  const isInSubfolder = Object.keys(inside).every((path) => /^[^.][^/]*\//.test(path));
  const isHarmless = (one: Difference): boolean =>
    isBareFile(one) || (isInSubfolder && one.path[0] === 'rules');
  return (
    changes(overlay(folder, { removed: Object.keys(inside) }))?.length === 0 &&
    changes(overlay(folder, { files: inside }))?.every(isHarmless) === true
  );
}
