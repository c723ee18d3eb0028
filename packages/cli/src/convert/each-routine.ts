import { join } from 'node:path';
import { slugFor } from '@agentfmt/core/internal/text';
import { currentConverter } from '@agentfmt/core/node';
import type { Source, Sources } from '../shared/sources.ts';
import type { ConvertFlags } from './flags.ts';

/** As the value of `--routine`. */
export const EVERY_ROUTINE = '*';

/** One agent for each routine, which has no other and is named after it. */
function splitByRoutine(source: Source, isBatch: boolean, { from }: ConvertFlags): Source[] {
  try {
    const { content, name, path } = source.load();
    // Each gets its slug from its own name.
    const { slug, ...agent } = currentConverter().readAgent(content, { from, name, path });
    if (agent.routines.length === 0) throw new Error(`${source.label} has no routines`);
    return agent.routines.map((routine) => ({
      ...source,
      label: `${source.label} (${routine.name})`,
      place: join(isBatch ? source.place : '.', slugFor(routine.id, 'routine')),
      part: { ...agent, name: [agent.name, routine.name].filter(Boolean).join(': '), routines: [routine] },
    }));
  } catch (error) {
    const load = (): never => {
      throw error;
    };
    return [{ ...source, load }];
  }
}

export function forEachRoutine(found: Sources, flags: ConvertFlags): Sources {
  const sources = found.sources.flatMap((source) => splitByRoutine(source, found.isBatch, flags));
  return { ...found, sources, isBatch: true };
}
