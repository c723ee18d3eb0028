import { mappingFor } from '../formats/index.ts';
import { compact, type Fields } from '../internal/values/index.ts';
import type { Agent } from '../model/agent.ts';
import type { Extra } from '../model/source.ts';
import type { ReportEntry } from '../validators/index.ts';
import { removals } from './base-losses.ts';
import { Job, type JobContext } from './job.ts';
import type { Reading } from './mapping.ts';
import { ECHO_TIME, mergeAgents, unchanged } from './merge-agents.ts';
import { withSkills } from './selection.ts';

/** What is to be written, and the part of the source that has no way there. */
interface Plan {
  readonly agent: Agent;
  readonly extras: readonly Extra[];
  readonly notes: readonly ReportEntry[];
}

/**
 * The first half of a three-way merge. The base is converted to the input's format and read again. Where the
 * input differs from this echo, someone edited it, and only those edits are applied to the base's agent.
 */
export function planUpdate(input: Reading, base: Reading, context: JobContext<unknown>): Plan {
  const { to, skills } = context.options;
  const source = mappingFor(context.from);
  const echoJob = new Job({
    options: { ...input.options, to: context.from },
    from: to,
    fromCard: Boolean(mappingFor(to).isCard),
    label: source.label,
    now: ECHO_TIME,
  });
  const draft = compact({
    ...source.write(base.agent, echoJob),
    ...(input.lacks && { [input.lacks]: undefined }),
  }) as Fields;
  const echo = source.read(source.render?.(draft, echoJob.context) ?? draft, input.agent.name?.value);
  const agent = mergeAgents(
    base.agent,
    withSkills(echo.agent, skills),
    withSkills(input.agent, skills),
    echoJob,
  );

  const echoed = new Map(echo.extras.map(({ path, value }) => [JSON.stringify(path), value]));
  const isEdit = ({ path, value }: Extra): boolean =>
    !echoed.has(JSON.stringify(path)) || !unchanged(echoed.get(JSON.stringify(path)), value);
  return { agent, extras: input.extras.filter(isEdit), notes: removals(base.agent, agent, echoJob) };
}
