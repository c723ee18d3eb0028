// A source that stands for several agents: a folder of them, a marketplace or a glob.

import { existsSync } from 'node:fs';
import { posix, resolve } from 'node:path';
import type { Folder } from '../../internal/files/folder.ts';
import { slugify } from '../../internal/text/index.ts';
import { groupBy } from '../../internal/values/index.ts';
import { currentConverter } from '../converter.ts';
import { readInput } from '../read-input.ts';
import { isInside, realPath, statsOf } from '../write/paths.ts';
import { bytesOf } from '../write/plan.ts';
import type { Project } from './config.ts';
import { findMatches, splitGlob } from './glob.ts';
import { ifValid, withoutSkillFile } from './inputs.ts';
import type { Found } from './route.ts';
import type { ProjectAgent } from './schema.ts';
import type { TargetRecord } from './state.ts';
import type { SkippedAgent } from './sync-plan.ts';
import { hideOutputs } from './without-outputs.ts';

export interface Collection {
  /** The outputs mirror the agents' paths from here. */
  readonly base: string;
  readonly isGlob: boolean;
  readonly found: readonly Found[];
  readonly skipped: readonly SkippedAgent[];
}

/** Undefined where the source is one agent, or cannot be read. */
export function collectionOf(
  project: Project,
  { source, from, targets }: ProjectAgent,
  records: readonly TargetRecord[],
): Collection | undefined {
  const full = (path: string): string => resolve(project.folder, path);
  const open = (path: string): Uint8Array | Folder | undefined =>
    ifValid(() => withoutSynced(project, records, path, readInput(full(path))));
  const inside = (path: string): Pick<Collection, 'found' | 'skipped'> | undefined => {
    const content = open(path);
    const members =
      (content && ifValid(() => currentConverter().findAgents(content, { from, path: full(path) }))) ?? [];
    if (members.every(({ input }) => input === undefined)) return undefined;
    const byPath = groupBy(members, (member) => member.path);
    const found = members.flatMap(({ path: own, name, input }): Found | [] => {
      if (input === undefined) return [];
      const isShared = own === '' || byPath.get(own)?.length !== 1;
      const place = posix.join(path, own, isShared ? slugify(name) || 'agent' : '');
      const stats = content instanceof Uint8Array || isShared ? undefined : statsOf(full(place));
      if (stats && input instanceof Uint8Array) return { source: place };
      const part = typeof input === 'string' ? bytesOf(input) : input;
      return { source: place, part: { name, content: part, isWhole: stats?.isDirectory() === true } };
    });
    const skipped = members.flatMap(({ name, input, problem = '' }) =>
      input === undefined ? { source: path, name, problem } : [],
    );
    return { found, skipped };
  };

  const glob = existsSync(full(source)) ? undefined : splitGlob(source);
  const base = glob?.base ?? source;
  const root = glob && open(base);
  const matches = glob && root && !(root instanceof Uint8Array) ? findMatches(root, glob.pattern) : [];
  const all = glob
    ? matches
        .map((match) => withoutSkillFile(posix.join(base, match)))
        .map((path) => inside(path) ?? { found: [{ source: path }], skipped: [] })
    : [inside(source) ?? []].flat();
  if (!glob && all.length === 0) return undefined;
  // What lies in a target's own folder is no source, even where the state has been lost.
  const outs = targets.map(({ out }) => full(out)).filter((out) => !isInside(out, full(base)));
  const found = all.flatMap((each) => each.found);
  const apart = found.filter((each) => !outs.some((out) => isInside(out, full(each.source))));
  return {
    base,
    isGlob: glob !== undefined,
    found: apart.length > 0 ? apart : found,
    skipped: all.flatMap(({ skipped }) => skipped),
  };
}

/** The outputs of a target that has gone still count as outputs, unless they have taken the place of their source. */
function withoutSynced(
  { folder, agents }: Project,
  records: readonly TargetRecord[],
  path: string,
  content: Uint8Array | Folder,
): Uint8Array | Folder {
  if (content instanceof Uint8Array) return content;
  const holds = (outer: string, inner: string): boolean =>
    isInside(resolve(folder, outer), resolve(folder, inner));
  const targets = agents.flatMap((agent) => agent.targets);
  const hidden = records.filter(
    ({ source, to, out }) =>
      holds(path, out) &&
      (holds(path, source) || targets.some((each) => each.to === to && holds(each.out, out))),
  );
  return hideOutputs(folder, hidden, realPath(resolve(folder, path)), content);
}
