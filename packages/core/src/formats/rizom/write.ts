import { isLexiconUri } from '../../internal/issues/index.ts';
import { measure, parseUrl, shorten } from '../../internal/text/index.ts';
import type { Draft } from '../../internal/values/index.ts';
import {
  type Agent,
  type Text,
  type TextLimit,
  type Writer,
  writeCardSkills,
  writeName,
  writeVersion,
} from '../../kit/index.ts';
import { toBrainPurpose, toBrainText } from '../../specs/rizom/brain-text.ts';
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
} from '../../specs/rizom/index.ts';
import {
  type Anchor,
  type Brain,
  type BrainCard,
  type BrainSkill,
  type Path,
  rizomLimits,
} from '../../validators/index.ts';

export function writeRizom(agent: Agent, out: Writer): Draft<BrainCard> {
  out.drop(agent.model, "a card's model names an application, never an LLM");
  const siteUrl = writeSite(agent, out);
  const site = out.suppliedText('siteUrl') ?? siteUrl;
  const card: Draft<BrainCard> = {
    $type: CARD_COLLECTION,
    siteUrl,
    brain: writeBrain(agent, out, site),
    anchor: writeAnchor(agent, out, site),
    skills: [],
    model:
      out.carry(agent.application, ['model']) ??
      out.derive(
        ['model'],
        rizomDefaults.model,
        `set to "${rizomDefaults.model}", as Rizom does for an unnamed application`,
      ),
    version: writeVersion(agent, out),
    createdAt: out.carry(agent.createdAt, ['createdAt']) ?? out.now(['createdAt']),
    updatedAt: out.carry(agent.updatedAt, ['updatedAt']),
  };
  const room = MAX_CARD_BYTES - sizeOf(card) - sizeOf({ ...(out.supply ?? {}), skills: undefined });
  return { ...card, skills: writeSkills(agent, out, room) };
}

const sizeOf = (value: object): number => measure(JSON.stringify(value), 'bytes');

const inBytes = ({ maxLength }: TextLimit): TextLimit => ({ maxLength, unit: 'bytes' });

/** Brains cut or delete some text as they read it, so it is respelt in a form that survives. */
function writeProse(
  field: Text | undefined,
  respell: (text: string) => string,
  out: Writer,
  target: Path,
  limit: TextLimit,
): string | undefined {
  if (!field) return undefined;
  const value = respell(field.value);
  if (value === field.value) return out.shorten(field, target, inBytes(limit));
  const short = shorten(value, limit.maxLength, 'bytes');
  const message = `respelt so that a brain reads all its words${short === value ? '' : `, and cut to ${limit.maxLength} bytes`}`;
  return out.change(field, target, short, message, { impact: short === value ? 'none' : 'loses' });
}

function writeSite({ site }: Agent, out: Writer): string | undefined {
  const url = site && isLexiconUri(site.value) ? parseUrl(site.value) : undefined;
  if (url?.protocol === 'https:' && !url.username && !url.password) return out.carry(site, ['siteUrl']);
  out.drop(site, 'Rizom takes only an https site, with no user name or password');
  return out.missing(['siteUrl'], 'a card needs the https address of the site that vouches for it', {
    example: 'https://example.com',
  });
}

function writeDid(
  did: Text | undefined,
  out: Writer,
  party: 'brain' | 'anchor',
  site: string | undefined,
): string | undefined {
  const target = [party, 'did'];
  const isUsable = site !== undefined && Boolean(parseUrl(site)?.hostname);
  const fits = did && (party === 'brain' && isUsable ? brainDidFits(did.value, site) : isDid(did.value));
  if (fits) return out.carry(did, target);
  out.drop(did, party === 'brain' ? "it is not the site's own did:web" : 'it is not a DID');
  // Without a usable site, the fault to report is the site's.
  if (!isUsable) return site === undefined ? undefined : 'did:web:unknown';
  return out.derive(
    target,
    party === 'brain' ? brainDidFor(site) : anchorDidFor(site),
    "made from the site's host",
  );
}

function writeBrain(agent: Agent, out: Writer, site: string | undefined): Draft<Brain> {
  const limits = rizomLimits.brain;
  const describe = (key: 'role' | 'purpose', own: Text | undefined, other: Text | undefined): string => {
    const respell = key === 'purpose' ? toBrainPurpose : String;
    const origin = other
      ? `taken from the ${key === 'role' ? 'description' : 'tagline'}`
      : 'left empty, since the source has no tagline or description';
    return (
      writeProse(own, respell, out, ['brain', key], limits[key]) ??
      out.derive(['brain', key], shorten(respell(other?.value ?? ''), limits[key].maxLength, 'bytes'), origin)
    );
  };
  const target: Path = ['brain', 'values'];
  const { maxItems, items } = limits.values;
  for (const value of agent.values.slice(maxItems)) out.drop(value, `a Rizom card takes ${maxItems} values`);
  const values = agent.values
    .slice(0, maxItems)
    .map((value) => out.shorten(value, target, inBytes(items)) ?? '');
  return {
    did: writeDid(agent.did, out, 'brain', site),
    name: writeName(agent, out, ['brain', 'name'], inBytes(limits.name)),
    role: describe('role', agent.tagline, agent.description),
    purpose: describe('purpose', agent.description, agent.tagline),
    values: values.length > 0 ? values : out.derive(target, [], 'left empty, since the source states none'),
  };
}

function writeAnchor(
  { author, authorDid, authorCategory, authorKind }: Agent,
  out: Writer,
  site: string | undefined,
): Draft<Anchor> {
  const limits = rizomLimits.anchor;
  const at = (key: keyof Anchor): Path => ['anchor', key];
  const categories = limits.category.values.join(', ');
  const name =
    out.shorten(author, at('name'), inBytes(limits.name)) ??
    out.missing(at('name'), 'a card needs the name of who runs the agent, and the source names no author');
  const category =
    authorCategory && isAnchorCategory(authorCategory.value)
      ? out.carry(authorCategory, at('category'))
      : (out.drop(authorCategory, `Rizom takes only ${categories}`) ??
        out.missing(at('category'), `a card says who runs the agent: ${categories}`, {
          example: 'person',
          choices: limits.category.values,
        }));
  const chosen = out.suppliedText(...at('category')) ?? category;
  return {
    did: writeDid(authorDid, out, 'anchor', site),
    name,
    category,
    kind:
      out.shorten(authorKind, at('kind'), inBytes(limits.kind)) ??
      (chosen && out.derive(at('kind'), anchorKindFor(chosen), "Rizom's usual kind for the category")),
  };
}

/** As many skills as the lexicon allows, and as discovery will fetch. `room` is in bytes. */
function writeSkills({ skills }: Agent, out: Writer, room: number): BrainSkill[] {
  const { maxItems, items } = rizomLimits.skills;
  for (const skill of skills.slice(maxItems))
    out.dropItem(skill, `a Rizom card takes ${maxItems} skills`, { impact: 'loses' });
  let used = 0;
  const describe = (description: Text, name: string, target: Path): string =>
    writeProse(description, toBrainText, out, target, items.description)?.trim() ||
    out.derive(
      target,
      toBrainText(name),
      "taken from the skill's name, since brains drop a skill that has no description",
    );
  const written = writeCardSkills(skills.slice(0, maxItems), out, items, describe);
  const count = written.findIndex((skill) => {
    used += sizeOf(skill) + ','.length;
    return used > room;
  });
  if (count < 0) return written;
  for (const skill of skills.slice(count, maxItems))
    out.dropItem(skill, 'with it, the card would be too large for discovery to fetch', { impact: 'loses' });
  return written.slice(0, count);
}
