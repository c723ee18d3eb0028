import type { Job } from '../../convert/job.ts';
import { isLexiconUri } from '../../internal/issues/index.ts';
import { measure, shorten } from '../../internal/text/index.ts';
import type { Draft } from '../../internal/values/index.ts';
import type { Agent, Text } from '../../model/agent.ts';
import {
  type Anchor,
  type Brain,
  type BrainCard,
  type BrainSkill,
  type Path,
  rizomLimits,
} from '../../validators/index.ts';
import { withholdPrivate, writeCardSkills, writeVersion } from '../shared/cards.ts';
import { writeName } from '../shared/identity.ts';
import {
  anchorDidFor,
  anchorKindFor,
  brainDidFits,
  brainDidFor,
  CARD_COLLECTION,
  isAnchorCategory,
  isDid,
  MAX_CARD_BYTES,
  rizomDefaults,
} from './rules/index.ts';

export function writeRizom(agent: Agent, job: Job): Draft<BrainCard> {
  withholdPrivate(agent, job);
  job.drop(agent.model, "a card's model names an application, never an LLM");
  const siteUrl = writeSite(agent, job);
  const site = job.suppliedText('siteUrl') ?? siteUrl;
  const card: Draft<BrainCard> = {
    $type: CARD_COLLECTION,
    siteUrl,
    brain: writeBrain(agent, job, site),
    anchor: writeAnchor(agent, job, site),
    skills: [],
    model:
      job.carry(agent.application, ['model']) ??
      job.derive(
        ['model'],
        rizomDefaults.model,
        `set to "${rizomDefaults.model}", as Rizom does for an unnamed application`,
      ),
    version: writeVersion(agent, job),
    createdAt:
      job.carry(agent.createdAt, ['createdAt']) ??
      job.derive(['createdAt'], job.context.now, 'set to the time of the conversion'),
    updatedAt: job.carry(agent.updatedAt, ['updatedAt']),
  };
  const room = MAX_CARD_BYTES - sizeOf(card) - sizeOf({ ...(job.context.supply ?? {}), skills: undefined });
  return { ...card, skills: writeSkills(agent, job, room) };
}

const sizeOf = (value: object): number => measure(JSON.stringify(value), 'bytes');

function writeSite({ site }: Agent, job: Job): string | undefined {
  const url = site && isLexiconUri(site.value) && URL.canParse(site.value) ? new URL(site.value) : undefined;
  if (url?.protocol === 'https:' && !url.username && !url.password) return job.carry(site, ['siteUrl']);
  job.drop(site, 'Rizom takes only an https site, with no user name or password');
  return job.missing(['siteUrl'], 'a card needs the https address of the site that vouches for it');
}

function writeDid(
  did: Text | undefined,
  job: Job,
  party: 'brain' | 'anchor',
  site: string | undefined,
): string | undefined {
  const target = [party, 'did'];
  const isUsable = site !== undefined && URL.canParse(site) && new URL(site).hostname !== '';
  const fits = did && (party === 'brain' && isUsable ? brainDidFits(did.value, site) : isDid(did.value));
  if (fits) return job.carry(did, target);
  job.drop(did, party === 'brain' ? "it is not the site's own did:web" : 'it is no DID');
  // Without a usable site, the fault to report is the site's.
  if (!isUsable) return 'did:web:unknown';
  return job.derive(
    target,
    party === 'brain' ? brainDidFor(site) : anchorDidFor(site),
    "made from the site's host",
  );
}

function writeBrain(agent: Agent, job: Job, site: string | undefined): Draft<Brain> {
  const limits = rizomLimits.brain;
  const describe = (key: 'role' | 'purpose', own: Text | undefined, other: Text | undefined): string => {
    const origin = other
      ? `taken from the ${key === 'role' ? 'description' : 'tagline'}`
      : 'left empty, since the source has no tagline or description';
    return (
      job.shorten(own, ['brain', key], limits[key], 'bytes') ??
      job.derive(['brain', key], shorten(other?.value ?? '', limits[key].maxLength, 'bytes'), origin)
    );
  };
  const target: Path = ['brain', 'values'];
  const { maxItems, items } = limits.values;
  for (const value of agent.values.slice(maxItems)) job.drop(value, `a Rizom card takes ${maxItems} values`);
  const values = agent.values
    .slice(0, maxItems)
    .map((value) => job.shorten(value, target, items, 'bytes') ?? '');
  return {
    did: writeDid(agent.did, job, 'brain', site),
    name: writeName(agent, job, ['brain', 'name'], limits.name, 'bytes'),
    role: describe('role', agent.tagline, agent.description),
    purpose: describe('purpose', agent.description, agent.tagline),
    values: values.length > 0 ? values : job.derive(target, [], 'left empty, since the source states none'),
  };
}

function writeAnchor(
  { author, authorDid, authorCategory, authorKind }: Agent,
  job: Job,
  site: string | undefined,
): Draft<Anchor> {
  const limits = rizomLimits.anchor;
  const at = (key: keyof Anchor): Path => ['anchor', key];
  const categories = limits.category.values.join(', ');
  const name =
    job.shorten(author, at('name'), limits.name, 'bytes') ??
    job.missing(at('name'), 'a card needs the name of who runs the agent, and the source names no author');
  const category =
    authorCategory && isAnchorCategory(authorCategory.value)
      ? job.carry(authorCategory, at('category'))
      : (job.drop(authorCategory, `Rizom takes only ${categories}`) ??
        job.missing(at('category'), `a card says who runs the agent: ${categories}`));
  const chosen = job.suppliedText(...at('category')) ?? category;
  return {
    did: writeDid(authorDid, job, 'anchor', site),
    name,
    category,
    kind:
      job.shorten(authorKind, at('kind'), limits.kind, 'bytes') ??
      (chosen && job.derive(at('kind'), anchorKindFor(chosen), "Rizom's usual kind for the category")),
  };
}

/** As many skills as the lexicon allows, and as discovery will fetch. `room` is in bytes. */
function writeSkills({ skills }: Agent, job: Job, room: number): BrainSkill[] {
  const { maxItems, items } = rizomLimits.skills;
  for (const skill of skills.slice(maxItems)) job.dropItem(skill, `a Rizom card takes ${maxItems} skills`);
  let used = 0;
  const written = writeCardSkills(skills.slice(0, maxItems), job, items);
  const count = written.findIndex((skill) => {
    used += sizeOf(skill) + ','.length;
    return used > room;
  });
  if (count < 0) return written;
  for (const skill of skills.slice(count, maxItems))
    job.dropItem(skill, 'with it, the card would be too large for discovery to fetch');
  return written.slice(0, count);
}
