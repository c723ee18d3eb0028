import { parseUrl, slugFor } from '../../internal/text/index.ts';
import type { Draft } from '../../internal/values/index.ts';
import {
  type Agent,
  type CardSkillLimits,
  type Sourced,
  type Text,
  type Writer,
  writeCardSkills,
  writeDescription,
  writeName,
  writeVersion,
} from '../../kit/index.ts';
import { anchorKindFor, isAnchorCategory } from '../../specs/rizom/index.ts';
import type { Path } from '../../validators/index.ts';
import {
  type A2aCard,
  type A2aCardV1,
  type A2aCardV03,
  type A2aExtension,
  type A2aSkill,
  ANCHOR_EXTENSION,
} from './card.ts';
import { writesV1 } from './version.ts';
import { withSecurity } from './write-security.ts';

type Endpoint =
  Pick<A2aCardV03, 'url' | 'protocolVersion' | 'preferredTransport'> | Pick<A2aCardV1, 'supportedInterfaces'>;

const ANY_LENGTH = { maxLength: Number.POSITIVE_INFINITY };
const ANY_COUNT = { maxItems: Number.POSITIVE_INFINITY };
const SKILL_LIMITS: CardSkillLimits = {
  id: ANY_LENGTH,
  name: ANY_LENGTH,
  tags: ANY_COUNT,
  examples: ANY_COUNT,
};

export function writeA2a(agent: Agent, out: Writer): Draft<A2aCard> {
  const isV1 = writesV1(out);
  const name = writeName(agent, out, ['name']);
  const description = writeDescription(agent, out, ['description'], { isRequired: true });
  const modes = (field: Sourced<readonly string[]> | undefined, key: string): readonly string[] =>
    field?.value.length ? out.carry(field, [key]) : out.derive([key], ['text/plain'], 'set to plain text');
  const { icon } = agent;
  const skills = writeSkills(agent, out, isV1);
  const extensions = [
    ...(writeAnchor(agent, out) ?? []),
    ...(out.carry(agent.extensions, ['capabilities', 'extensions']) ?? []),
  ];
  const card = {
    name,
    description,
    ...writeEndpoint(agent, out, isV1),
    version: writeVersion(agent, out),
    iconUrl:
      icon?.value.kind === 'url'
        ? out.change(icon, ['iconUrl'], icon.value.url, 'became the iconUrl')
        : undefined,
    documentationUrl: out.carry(agent.homepage, ['documentationUrl']),
    capabilities: {
      streaming: out.carry(agent.streaming, ['capabilities', 'streaming']),
      pushNotifications: out.carry(agent.pushNotifications, ['capabilities', 'pushNotifications']),
      extensions: extensions.length > 0 ? (extensions as Draft<A2aExtension>[]) : undefined,
    },
    defaultInputModes: modes(agent.inputModes, 'defaultInputModes'),
    defaultOutputModes: modes(agent.outputModes, 'defaultOutputModes'),
    skills:
      isV1 && skills.length === 0
        ? out.derive(
            ['skills'],
            [wholeAgent(name, description)],
            'A2A 1.0 needs a skill, so this one restates the agent',
          )
        : skills,
  };
  return withSecurity(card, agent, out, isV1 ? '1.0' : '0.3');
}

function writeEndpoint({ endpoint, site, transport }: Agent, out: Writer, isV1: boolean): Draft<Endpoint> {
  const at = (v03: string, v1: string): Path => (isV1 ? ['supportedInterfaces', 0, v1] : [v03]);
  const urlAt = at('url', 'url');
  const origin = site && parseUrl(site.value)?.origin;
  const url =
    out.carry(endpoint, urlAt) ??
    (site &&
      origin &&
      out.change(site, urlAt, `${origin}/a2a`, 'became the endpoint, at /a2a as on every Rizom brain')) ??
    out.missing(urlAt, 'a card needs the address at which the agent answers A2A requests', {
      field: 'url',
      example: 'https://example.com/a2a',
    });
  const transportAt = at('preferredTransport', 'protocolBinding');
  const binding =
    out.carry(transport, transportAt) ??
    out.derive(transportAt, 'JSONRPC', 'set to "JSONRPC", the usual transport');
  const versionAt = at('protocolVersion', 'protocolVersion');
  const protocolVersion = out.derive(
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
  out: Writer,
): Draft<A2aExtension>[] | undefined {
  if (!author) return undefined;
  const at = (key: string): Path => ['capabilities', 'extensions', 0, 'params', key];
  const category =
    authorCategory && isAnchorCategory(authorCategory.value)
      ? out.carry(authorCategory, at('category'))
      : undefined;
  const kind =
    category &&
    (out.carry(authorKind, at('kind')) ??
      out.derive(at('kind'), anchorKindFor(category), "Rizom's usual kind for the category"));
  return [{ uri: ANCHOR_EXTENSION, params: { name: out.carry(author, at('name')), kind, category } }];
}

function writeSkills({ skills }: Agent, out: Writer, isV1: boolean): A2aSkill[] {
  const describe = (description: Text, _: string, target: Path): string =>
    out.carry(description, target) ||
    out.derive(target, '', 'left empty, since the skill has no description');
  return writeCardSkills(skills, out, SKILL_LIMITS, describe).map((skill, index) => ({
    ...skill,
    tags:
      skill.tags ??
      out.derive(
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
