import { join, resolve } from 'node:path';
import type { Format } from '../../default-converter.ts';
import { ConversionError } from '../../engine/conversion-error.ts';
import type { FileMap } from '../../internal/files/folder.ts';
import { type Issue, type Remedy, ValidationError } from '../../validators/index.ts';
import { currentConverter } from '../converter.ts';
import { statsOf } from '../write/paths.ts';
import { CONFIG_FILE } from './config.ts';
import type { ProjectAgent, ProjectTarget } from './schema.ts';
import { planProject } from './sync.ts';

export type WantedTarget = Omit<ProjectTarget, 'out'>;

/** A file that `init` did not take for an agent, or a target that `sync` would fail to make. */
export interface LeftOut {
  readonly source: string;
  readonly target?: ProjectTarget;
  readonly issues: readonly (Issue & { readonly remedy?: Remedy })[];
}

/** A source, before it has targets. */
export interface Candidate extends Omit<ProjectAgent, 'targets'> {
  /** What the path of each output starts with. */
  readonly stem: string;
  readonly format: Format | undefined;
  /** The other coding tools that have files in its folder. Their targets go there too. */
  readonly tools: readonly Format[];
  /** Present where it is not on disk yet. */
  readonly files: FileMap | undefined;
}

/** A target of the source, and what would stop `sync` from making it. */
export type Trial = Required<LeftOut>;

/**
 * Tries each target that is wanted. By default it tries the tools that are in use there. Where none of those can be
 * made, it tries the formats that run, up to the first that holds the agent.
 */
export function tryTargets(
  folder: string,
  candidate: Candidate,
  wanted: readonly WantedTarget[] | undefined,
): Trial[] {
  const { source, stem, tools } = candidate;
  const beside: ProjectTarget[] = [];
  const attempt = ({ to, ...rest }: WantedTarget): Trial => {
    const out = tools.includes(to)
      ? source
      : freePath(folder, `${stem}.${to}`, currentConverter().formatInfo(to).extension, () => false);
    const target = { to, out, ...rest };
    // Targets in one folder may clash with each other.
    const issues = issuesOf(folder, candidate, out === source ? beside : [], target);
    if (out === source && issues.length === 0) beside.push(target);
    return { source, target, issues };
  };
  if (wanted) return wanted.map(attempt);
  const inPlace = tools.map((to) => attempt({ to }));
  return beside.length > 0 ? inPlace : [...inPlace, ...tryUsual(candidate, attempt)];
}

function tryUsual(candidate: Candidate, attempt: (target: WantedTarget) => Trial): Trial[] {
  const { formats, formatInfo } = currentConverter();
  // An app's converter may have neither of the usual two.
  const first = (['houston', 'claude', ...formats] as const).find(
    (to) => to !== candidate.format && formats.includes(to),
  );
  if (!first) return [];
  const usual = attempt({ to: first });
  if (usual.issues.length === 0 || !candidate.format) return [usual];
  for (const to of formats) {
    const isOther =
      to !== usual.target.to &&
      to !== candidate.format &&
      !candidate.tools.includes(to) &&
      !formatInfo(to).isCard;
    const other = isOther && attempt({ to });
    if (other && other.issues.length === 0) return [usual, other];
  }
  return [usual];
}

/** The first of `stem`, `stem-2` and so on, with `ending`, at which there is nothing, or something that `fits`. */
export function freePath(
  folder: string,
  stem: string,
  ending: string,
  fits: (path: string) => boolean,
): string {
  for (let count = 1; ; count++) {
    const path = `${stem}${count > 1 ? `-${count}` : ''}${ending}`;
    if (!statsOf(join(folder, path)) || fits(path)) return path;
  }
}

function issuesOf(
  folder: string,
  { source, from, name, files }: Candidate,
  others: readonly ProjectTarget[],
  target: ProjectTarget,
): Trial['issues'] {
  try {
    if (files) {
      currentConverter().convert(files, {
        to: target.to,
        supply: target.supply,
        path: resolve(folder, source),
      });
      return [];
    }
    const agents = [{ source, ...(from && { from }), ...(name && { name }), targets: [...others, target] }];
    const plan = planProject({ folder, agents, place: (issue) => ({ ...issue, file: CONFIG_FILE }) }, {});
    return plan.targets.flatMap(({ issues }) => issues);
  } catch (error) {
    if (error instanceof ValidationError || error instanceof ConversionError) return error.issues;
    throw error;
  }
}
