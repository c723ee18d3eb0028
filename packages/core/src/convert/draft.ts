import { compact } from '../internal/values/index.ts';
import type { Agent } from '../model/agent.ts';
import type { Path } from '../validators/index.ts';
import { Job } from './job.ts';
import type { Mapping } from './mapping.ts';
import { mergeDocuments } from './merge-documents.ts';

export interface Drafted {
  /** The target document, before `supply`. */
  readonly draft: unknown;
  /** The same writer's run on the base alone. */
  readonly baseJob?: Job;
}

/**
 * Writes the agent. With a base, this is the second half of a three-way merge: the base's agent is written with
 * and without the edits, and the base takes the difference.
 */
export function writeDraft(target: Mapping, agent: Agent, job: Job): Drafted {
  const edited = compact(target.write(agent, job));
  const { base, supply } = job.context;
  if (!base) return { draft: edited };
  // With no edit and nothing supplied, a second run would only repeat the first.
  if (agent === base.agent && !supply && base.draft) return { draft: base.draft(), baseJob: job };

  const baseJob = new Job({ ...job.context, supply: undefined });
  const plain = compact(target.write(base.agent, baseJob));
  // A default that follows some other field is no edit of the value that the base has in its place.
  const [before, after] = [defaultsOf(baseJob), defaultsOf(job)];
  const isSettled = (path: Path): boolean => before.has(keyOf(path)) && after.has(keyOf(path));
  return { draft: base.draft ? mergeDocuments(base.draft(), plain, edited, isSettled) : edited, baseJob };
}

const keyOf = (path: Path): string => path.join('\n');

const defaultsOf = ({ defaults }: Job): Set<string> => new Set(defaults.map(({ path }) => keyOf(path)));
