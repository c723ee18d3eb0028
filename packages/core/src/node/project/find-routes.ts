import { extname, relative, resolve } from 'node:path';
import { issueAt, quote } from '../../internal/issues/index.ts';
import { countOf } from '../../internal/text/index.ts';
import type { Issue, Path } from '../../validators/index.ts';
import { batchPaths } from '../batch-paths.ts';
import { currentConverter } from '../converter.ts';
import { type Collection, collectionOf } from './collection.ts';
import { CONFIG_FILE, containerAt, type Project, pathFrom } from './config.ts';
import { invalid } from './json-file.ts';
import type { Found, Route } from './route.ts';
import type { ProjectTarget } from './schema.ts';
import { keyOf, type TargetRecord } from './state.ts';
import type { SkippedAgent } from './sync-plan.ts';

/** @throws ValidationError where a target does not fit the number of agents in its source. */
export function routesOf(
  project: Project,
  records: readonly TargetRecord[],
): { routes: Route[]; skipped: SkippedAgent[] } {
  const { folder } = project;
  const known = new Set(records.map(keyOf));
  const issues: Issue[] = [];
  const skipped: SkippedAgent[] = [];
  const routes = project.agents.flatMap((agent, index) => {
    const { source, from, name } = agent;
    const collection = collectionOf(project, agent, records);
    skipped.push(...(collection?.skipped ?? []));
    if (collection?.found.length === 0)
      issues.push(issueAt('path', ['agents', index, 'source'], `${source} matches nothing`));
    return agent.targets.flatMap((target, place): Route[] => {
      const at = ['agents', index, 'targets', place];
      const { to, out } = target;
      // A collection of one goes where one agent would, if `out` names a file or has been its output.
      const isOne =
        collection?.found.length === 1 &&
        !collection.isGlob &&
        (namesFile(target) || known.has(keyOf({ out, to, source })));
      if (!collection || isOne) {
        issues.push(...loneIssues(at, target));
        return [{ source, from, name, to, out, target, at, isMember: false }];
      }
      issues.push(...batchIssues(at, target, collection));
      const inputs = collection.found.map((each) =>
        relative(resolve(folder, collection.base), resolve(folder, each.source)),
      );
      return batchPaths(inputs, resolve(folder, out), to).map((path, member) => ({
        ...(collection.found[member] as Found),
        from,
        to,
        out: pathFrom(folder, path),
        target,
        at,
        isMember: true,
      }));
    });
  });
  if (issues.length > 0) throw invalid(CONFIG_FILE, issues.map(project.place));
  return { routes, skipped };
}

const namesFile = (target: ProjectTarget): boolean =>
  containerAt(target) !== 'folder' && !target.out.endsWith('/') && extname(target.out) !== '';

function loneIssues(at: Path, { to, out }: ProjectTarget): Issue[] {
  if (!out.endsWith('/')) return [];
  const { label, extension } = currentConverter().formatInfo(to);
  return [
    issueAt(
      'path',
      [...at, 'out'],
      `${label} is one file, so name it, such as ${quote(`${out}agent${extension}`)}`,
    ),
  ];
}

function batchIssues(at: Path, target: ProjectTarget, { found }: Collection): Issue[] {
  const cause = `the source stands for ${countOf(found.length, 'agent')}`;
  return [
    ...(namesFile(target)
      ? [issueAt('path', [...at, 'out'], `${cause}, so name a folder for their outputs; it may end in /`)]
      : []),
    ...(target.base ? [issueAt('path', [...at, 'base'], `${cause}, and a base is for one`)] : []),
  ];
}
