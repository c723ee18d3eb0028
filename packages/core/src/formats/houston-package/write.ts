import type { Job } from '../../convert/job.ts';
import type { Draft, Fields } from '../../internal/values/index.ts';
import type { Agent } from '../../model/agent.ts';
import type { Path } from '../../validators/index.ts';
import { writeLearnings, writeRoutines } from '../shared/houston-state.ts';
import { writeName, writeSummary } from '../shared/identity.ts';
import { refuseRestrictions } from '../shared/permissions.ts';
import { writeInstructions } from '../shared/runnable.ts';
import { writeSkills } from '../shared/skill-folders.ts';
import { FORMAT_VERSION, MANIFEST, type PackageManifest } from './read.ts';

export function writePackage(agent: Agent, job: Job): Fields {
  refuseRestrictions(job, agent.tools, agent.deniedTools, agent.readOnly);
  const at = (key: keyof PackageManifest): Path => [MANIFEST, key];
  const manifest: Draft<PackageManifest> = {
    formatVersion: FORMAT_VERSION,
    agentName: writeName(agent, job, at('agentName')),
    description: writeSummary(agent, job, at('description')),
    exporter: job.derive(at('exporter'), 'agentfmt', 'says that agentfmt made it'),
    houstonVersion: job.derive(
      at('houstonVersion'),
      '0.0.0',
      'set to "0.0.0", since no release of Houston made it',
    ),
    createdAt: job.derive(at('createdAt'), job.context.now, 'set to the time of the conversion'),
  };
  return {
    [MANIFEST]: manifest,
    'CLAUDE.md': writeInstructions(agent, job, ['CLAUDE.md']) || undefined,
    ...writeSkills(agent.skills, job, 'skills', false),
    'routines.json': writeRoutines(agent, job, ['routines.json']),
    'learnings.json': writeLearnings(agent, job, ['learnings.json']),
  };
}
