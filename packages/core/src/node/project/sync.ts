import { join, resolve } from 'node:path';
import { stepsOf } from '../../engine/report/report.ts';
import { groupBy, inOneRun } from '../../internal/values/index.ts';
import { ValidationError } from '../../validators/index.ts';
import { applyWrites, planWrites, WriteError, type WriteTarget } from '../write/index.ts';
import { isInside } from '../write/paths.ts';
import { type Built, build, type Failed, hasDigest, type Job, misplaced } from './build.ts';
import { type Comparison, type Leftover, Written } from './compare.ts';
import { containerAt, type Project, readProject } from './config.ts';
import { rememberedConsent } from './consent.ts';
import { describeEdit, type HandEdit } from './edits.ts';
import { routesOf } from './find-routes.ts';
import { Inputs } from './inputs.ts';
import { placementCheck } from './placement.ts';
import { keyOf, readState, stateWrites, type TargetRecord } from './state.ts';
import type { SyncOptions, SyncPlan, SyncTarget } from './sync-plan.ts';

type Made = Built & Comparison & { readonly job: Job };
type Outcome = Made | (Failed & { readonly job: Job });

/**
 * Converts every target of a folder's `agentfmt.json` in memory, and holds it against the disk. It writes nothing.
 * @throws ValidationError where `agentfmt.json` or the state file is not valid. Its issues are `ProjectIssue`s.
 *
 * @example
 * const plan = planSync('.');
 * if (!plan.isCurrent) await applySync(plan);
 */
export function planSync(folder: string, options: SyncOptions = {}): SyncPlan {
  return planProject(readProject(folder), options);
}

/** The same for a project that need not be on disk yet. */
export const planProject = (project: Project, options: SyncOptions): SyncPlan =>
  inOneRun(() => planTargets(project, options));

function planTargets(project: Project, { force, prune, now = new Date() }: SyncOptions): SyncPlan {
  const { folder } = project;
  const state = readState(folder);
  const { routes, skipped } = routesOf(project, state.records);
  const inputs = new Inputs(project, routes, state.records);
  const written = new Written(folder, state.records);
  const jobs = routes.map(
    (route): Job => ({ ...route, input: inputs.get(route), base: inputs.baseOf(route) }),
  );
  const consentOf = rememberedConsent(state.records, jobs);
  const checkPlace = placementCheck(folder, inputs);
  // The agents of one target get names that differ.
  const takenNames = new Map(jobs.map(({ target }) => [target, new Set<string>()]));

  // Reading shows where a source's links lead, so every target is built before any is placed.
  const outcomes = jobs
    .map((job) => ({ job, ...build(project, job, consentOf(job), now, takenNames.get(job.target)) }))
    .map(({ job, ...built }): Outcome => {
      if ('issues' in built) return { job, ...built };
      const problem = checkPlace(job, built);
      if (problem) return { job, ...misplaced(project, job, problem) };
      try {
        return { job, ...built, ...written.compare(job, built, now) };
      } catch (error) {
        // A file of settings is damaged, or has no place for a rule.
        if (error instanceof WriteError && error.code === 'path')
          return { job, ...misplaced(project, job, error.message) };
        throw error;
      }
    });
  const made = outcomes.filter((outcome) => 'files' in outcome);
  const hasFailed = made.length < outcomes.length;
  const produced = new Set(made.flatMap(({ files }) => files.map(({ real }) => real)));
  const leftovers = hasFailed ? [] : written.leftovers(produced, inputs);

  const isSettled = (job: Job): boolean => {
    const again = build(project, job, consentOf(job), now);
    return 'files' in again && written.compare(job, again, now).conflicts.length === 0;
  };
  const editOf = editFinder(folder, state.records, leftovers, now, isSettled);
  const targets = withWholeConsent(outcomes).map((outcome) => summarise(outcome, editOf));
  const plan = {
    targets,
    skipped,
    leftovers: leftovers.map(({ path, isEdited }) => ({ path, isEdited })),
    isCurrent: leftovers.length === 0 && targets.every(({ status }) => status === 'current'),
  };
  const [removed, kept] = prune ? [leftovers, []] : [[], leftovers];
  const needsForce = targets.some(({ edit }) => edit) || removed.some(({ isEdited }) => isEdited);
  if (hasFailed || (needsForce && !force)) return plan;
  const writes = planWrites([
    ...removed.map(({ removal }) => removal),
    ...made.flatMap((each) => (each.writes.length > 0 ? writesOf(folder, each) : [])),
    { writes: stateWrites(folder, state, recordsOf(made, kept)) },
  ]);
  return { ...plan, writes };
}

/**
 * Writes every target and the state file, or nothing.
 * @throws ValidationError where a target failed.
 * @throws WriteError where the plan needed `force` (`exists`), or the disk has changed since it was made.
 */
export async function applySync({ targets, leftovers, writes }: SyncPlan): Promise<void> {
  if (writes) return applyWrites(writes, { force: true });
  const issues = targets.flatMap((target) => target.issues);
  if (issues.length > 0) throw new ValidationError(issues, 'Not every target can be made:');
  const [first] = [
    ...targets.flatMap(({ edit }) => edit?.files ?? []),
    ...leftovers.filter(({ isEdited }) => isEdited),
  ];
  throw new WriteError('exists', first?.path ?? '', 'holds something that sync did not write');
}

/** The agents of one target share its `dropRestrictions`, so the list to paste there is for them all. */
function withWholeConsent(outcomes: readonly Outcome[]): Outcome[] {
  const idsOf = (each: Outcome): readonly string[] => ('issues' in each ? each.consent : each.agreed) ?? [];
  const lists = new Map(
    [...groupBy(outcomes, ({ job }) => job.target)].map(([target, group]) => [
      target,
      [...new Set(group.flatMap(idsOf))].sort(),
    ]),
  );
  return outcomes.map((each) =>
    'consent' in each ? { ...each, consent: lists.get(each.job.target) ?? [] } : each,
  );
}

/** A merge takes the whole target for the truth, so it is safe only while the source is as the last sync found it. */
function editFinder(
  folder: string,
  records: readonly TargetRecord[],
  leftovers: readonly Leftover[],
  now: Date,
  isSettled: (job: Job) => boolean,
): (made: Made) => HandEdit {
  const digests = new Map(records.map((record) => [keyOf(record), record.digest]));
  for (const { record } of leftovers) digests.delete(keyOf(record));
  const merging = new Set<string>();
  return (made) => {
    const { job, conflicts } = made;
    // A digest does not cover modes.
    const hasChanged =
      !hasDigest(job, made, digests.get(keyOf(job)), now) ||
      made.writes.some(({ changesMode }) => changesMode) ||
      merging.has(job.input.real);
    const holdsProject = isInside(resolve(folder, job.out), resolve(folder));
    const bringsMore = holdsProject || made.isShared || made.isBeside || !job.input.isWhole;
    const obstacle = hasChanged ? 'both-changed' : bringsMore ? 'brings-more' : undefined;
    const edit = describeEdit(folder, job, made, conflicts, obstacle, (source) =>
      isSettled({ ...job, input: { ...job.input, open: () => source } }),
    );
    if (edit.merge) merging.add(job.input.real);
    return made.isForeign ? { files: edit.files, differences: edit.differences } : edit;
  };
}

function summarise(outcome: Outcome, editOf: (made: Made) => HandEdit): SyncTarget {
  const { source, to, out } = outcome.job;
  if ('issues' in outcome) {
    const { job, ...failure } = outcome;
    return { source, to, out, status: 'failed', changes: [], steps: [], report: [], ...failure };
  }
  const { writes, conflicts, isForeign, verdict, report } = outcome;
  const rest = {
    changes: writes.map(({ action, file }) => ({ action, path: file.path })),
    verdict,
    steps: stepsOf(report),
    report,
    issues: [],
  };
  if (conflicts.length === 0)
    return { source, to, out, status: writes.length > 0 ? 'stale' : 'current', ...rest };
  return { source, to, out, status: isForeign ? 'foreign' : 'edited', ...rest, edit: editOf(outcome) };
}

function writesOf(folder: string, { job, writes }: Made): WriteTarget {
  const out = join(folder, job.out);
  const files = writes.map(({ file: { name, content, mode } }) => ({ path: name || out, content, mode }));
  // A file that is only replaced keeps its permissions.
  const removals = writes.flatMap(({ file, changesMode }) => (changesMode && file.name) || []);
  return { folder: containerAt(job) === 'folder' ? out : undefined, writes: files, removals };
}

/** A leftover stays in the state until it is pruned, even where its target has gone. */
function recordsOf(made: readonly Made[], leftovers: readonly Leftover[]): TargetRecord[] {
  const records = new Map<string, TargetRecord>(
    made.map(({ job, digest, agreed, record }) => [keyOf(job), { ...job, digest, agreed, ...record }]),
  );
  for (const { record, path } of leftovers) {
    const kept = records.get(keyOf(record)) ?? { ...record, files: {}, settings: {} };
    const key = record.settings?.[path] ? 'settings' : 'files';
    Object.assign(kept[key] ?? {}, { [path]: record[key]?.[path] });
    records.set(keyOf(record), kept);
  }
  return [...records.values()];
}
