import type { Job } from '../../convert/job.ts';
import { applySupply } from '../../convert/supply.ts';
import type { Draft, Fields } from '../../internal/values/index.ts';
import type { Agent } from '../../model/agent.ts';
import type { Path } from '../../validators/index.ts';
import { writeLearnings, writeRoutines } from '../shared/houston-state.ts';
import { deriveDescription, writeName } from '../shared/identity.ts';
import { agentSlug } from '../shared/ids.ts';
import { refuseRestrictions } from '../shared/permissions.ts';
import { writeInstructions } from '../shared/runnable.ts';
import { writeSkills } from '../shared/skill-folders.ts';
import {
  type HoustonLayout,
  type HoustonManifest,
  MANIFEST,
  SKILLS_FOLDER,
  STORE_CATEGORIES,
  type StateName,
  statePath,
} from './layout.ts';

export function writeHoustonFolder(agent: Agent, job: Job<HoustonLayout>): Fields {
  const { manifest = MANIFEST, places = {} } = job.context.base?.layout ?? {};
  const placeOf = (name: StateName): Path => places[name] ?? [statePath(name)];
  const instructionsAt = places.instructions ?? ['CLAUDE.md'];
  const parts: [Path, unknown][] = [
    [instructionsAt, writeInstructions(agent, job, instructionsAt) || undefined],
    [placeOf('learnings'), writeLearnings(agent, job, placeOf('learnings'))],
    [placeOf('routines'), writeRoutines(agent, job, placeOf('routines'))],
    [placeOf('config'), writeConfig(agent, job, placeOf('config'))],
  ];
  const files = {
    [manifest]: writeManifest(agent, job, manifest),
    ...writeSkills(agent.skills, job, SKILLS_FOLDER, true),
  };
  return parts.reduce<unknown>(
    (draft, [path, value]) => applySupply(draft, nest(path, value)),
    files,
  ) as Fields;
}

function nest(path: Path, value: unknown): unknown {
  return value === undefined
    ? undefined
    : path.reduceRight<unknown>((inner, key) => ({ [key]: inner }), value);
}

/** What Houston's own `mode` and `model` mean is known only for Houston, so only its own folders pass them on. */
function writeConfig(
  { tools, deniedTools, readOnly, model }: Agent,
  job: Job<HoustonLayout>,
  target: Path,
): Fields | undefined {
  const isOwn = job.context.from === 'houston-folder';
  const mode = isOwn || job.isKept(readOnly) ? job.carry(readOnly, target) : undefined;
  refuseRestrictions(job, tools, deniedTools, mode ? undefined : readOnly);
  const config = { model: isOwn || job.isKept(model) ? job.carry(model, target) : undefined, mode };
  return (config.model ?? config.mode) === undefined ? undefined : config;
}

function writeManifest(agent: Agent, job: Job<HoustonLayout>, file: string): Draft<HoustonManifest> {
  const at = (key: keyof HoustonManifest): Path => [file, key];
  const name = writeName(agent, job, at('name'));
  const { category } = agent;
  const [templateCategory] = [...STORE_CATEGORIES].find(([, slug]) => slug === category?.value) ?? [];
  return {
    id: agentSlug(agent, name ?? job.suppliedText(...at('name')), job, at('id')),
    name,
    tagline: job.carry(agent.tagline, at('tagline')),
    description:
      job.carry(agent.description, at('description')) ?? deriveDescription(agent, job, at('description')),
    version: job.carry(agent.version, at('version')),
    color: job.carry(agent.color, at('color')),
    category:
      category && templateCategory
        ? job.change(category, at('category'), templateCategory, 'respelt as a template spells it')
        : job.drop(category, "a template's categories are not the store's"),
    author: job.carry(agent.author, at('author')),
    tags: agent.tags.map((tag) => job.carry(tag, at('tags'))),
    integrations: agent.integrations.map((name) =>
      job.change(
        name,
        at('integrations'),
        name.value.toLowerCase(),
        'respelt in lower case, as a template spells integrations',
      ),
    ),
  };
}
