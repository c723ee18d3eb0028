import type { Job, JobContext } from '../../convert/job.ts';
import { slugFor } from '../../internal/text/index.ts';
import type { Draft } from '../../internal/values/index.ts';
import type { Agent, Sourced } from '../../model/agent.ts';
import type { Path } from '../../validators/index.ts';
import { anchorKindFor, isAnchorCategory } from '../rizom/rules/index.ts';
import { type CardSkillLimits, withholdPrivate, writeCardSkills, writeVersion } from '../shared/cards.ts';
import { deriveDescription, NO_LIMIT, writeName, writeSummary } from '../shared/identity.ts';
import {
  type A2aCard,
  type A2aCardV1,
  type A2aCardV03,
  type A2aExtension,
  type A2aSkill,
  ANCHOR_EXTENSION,
} from './card.ts';

type Endpoint =
  Pick<A2aCardV03, 'url' | 'protocolVersion' | 'preferredTransport'> | Pick<A2aCardV1, 'supportedInterfaces'>;

const ANY_COUNT = { maxItems: Number.POSITIVE_INFINITY };
const SKILL_LIMITS: CardSkillLimits = {
  id: NO_LIMIT,
  name: NO_LIMIT,
  description: NO_LIMIT,
  tags: ANY_COUNT,
  examples: ANY_COUNT,
};

export const writesV1 = ({ options, base }: Pick<JobContext<unknown>, 'options' | 'base'>): boolean =>
  (base?.options?.a2aVersion ?? options.a2aVersion) === '1.0';

export function writeA2a(agent: Agent, job: Job): Draft<A2aCard> {
  withholdPrivate(agent, job);
  const isV1 = writesV1(job.context);
  const name = writeName(agent, job, ['name']);
  const description =
    writeSummary(agent, job, ['description']) ?? deriveDescription(agent, job, ['description']);
  const modes = (field: Sourced<readonly string[]> | undefined, key: string): readonly string[] =>
    field?.value.length ? job.carry(field, [key]) : job.derive([key], ['text/plain'], 'set to plain text');
  const { icon } = agent;
  const skills = writeSkills(agent, job, isV1);
  return {
    name,
    description,
    ...writeEndpoint(agent, job, isV1),
    version: writeVersion(agent, job),
    iconUrl:
      icon?.value.kind === 'url'
        ? job.change(icon, ['iconUrl'], icon.value.url, 'became the iconUrl')
        : undefined,
    documentationUrl: job.carry(agent.homepage, ['documentationUrl']),
    capabilities: {
      streaming: job.carry(agent.streaming, ['capabilities', 'streaming']),
      pushNotifications: job.carry(agent.pushNotifications, ['capabilities', 'pushNotifications']),
      extensions: writeAnchor(agent, job),
    },
    defaultInputModes: modes(agent.inputModes, 'defaultInputModes'),
    defaultOutputModes: modes(agent.outputModes, 'defaultOutputModes'),
    skills:
      isV1 && skills.length === 0
        ? job.derive(
            ['skills'],
            [wholeAgent(name, description)],
            'A2A 1.0 needs a skill, so this one restates the agent',
          )
        : skills,
  };
}

function writeEndpoint({ endpoint, site, transport }: Agent, job: Job, isV1: boolean): Draft<Endpoint> {
  const at = (v03: string, v1: string): Path => (isV1 ? ['supportedInterfaces', 0, v1] : [v03]);
  const urlAt = at('url', 'url');
  const origin = site && URL.canParse(site.value) ? new URL(site.value).origin : undefined;
  const url =
    job.carry(endpoint, urlAt) ??
    (site &&
      origin &&
      job.change(site, urlAt, `${origin}/a2a`, 'became the endpoint, at /a2a as on every Rizom brain')) ??
    job.missing(urlAt, 'a card needs the address at which the agent answers A2A requests');
  const transportAt = at('preferredTransport', 'protocolBinding');
  const binding =
    job.carry(transport, transportAt) ??
    job.derive(transportAt, 'JSONRPC', 'set to "JSONRPC", the usual transport');
  const versionAt = at('protocolVersion', 'protocolVersion');
  const protocolVersion = job.derive(
    versionAt,
    isV1 ? '1.0' : '0.3.0',
    "set to the card's own version; check that the endpoint speaks it",
  );
  return isV1
    ? { supportedInterfaces: [{ url, protocolBinding: binding, protocolVersion }] }
    : { url, protocolVersion, preferredTransport: binding };
}

/** Rizom drops an anchor whose kind and category don't come together, or whose category it does not know. */
function writeAnchor(
  { author, authorCategory, authorKind }: Agent,
  job: Job,
): Draft<A2aExtension>[] | undefined {
  if (!author) return undefined;
  const at = (key: string): Path => ['capabilities', 'extensions', 0, 'params', key];
  const category =
    authorCategory && isAnchorCategory(authorCategory.value)
      ? job.carry(authorCategory, at('category'))
      : undefined;
  const kind =
    category &&
    (job.carry(authorKind, at('kind')) ??
      job.derive(at('kind'), anchorKindFor(category), "Rizom's usual kind for the category"));
  return [{ uri: ANCHOR_EXTENSION, params: { name: job.carry(author, at('name')), kind, category } }];
}

function writeSkills({ skills }: Agent, job: Job, isV1: boolean): A2aSkill[] {
  return writeCardSkills(skills, job, SKILL_LIMITS).map((skill, index) => ({
    ...skill,
    tags:
      skill.tags ??
      job.derive(
        ['skills', index, 'tags'],
        isV1 ? [skill.id] : [],
        isV1 ? "A2A 1.0 needs a tag, so it is the skill's id" : 'left empty, since the skill has no tags',
      ),
  }));
}

function wholeAgent(name = '', description = ''): A2aSkill {
  const id = slugFor(name, 'skill');
  return { id, name, description, tags: [id] };
}
