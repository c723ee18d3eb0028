import { readFrontmatter } from '@agentfmt/core/frontmatter';
import { skillText } from '@agentfmt/core/rules';
import { claimUnique, slugify } from '@agentfmt/core/text';
import { houstonLimits, houstonShape, isJsonObject, unknownKeys } from '@agentfmt/core/validators';
import { parentOf } from '../client/read-ir.ts';

// The store's own repairs. They are silent and lose more than `normalize` would, so a test has to meet these.

type Fields = Record<string | number, unknown>;

const textOf = (value: unknown): string => (typeof value === 'string' ? value.trim() : '');
const fieldsOf = (value: unknown): Fields => (isJsonObject(value) ? value : {});
const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const distinct = (texts: string[]): string[] => [...new Set(texts.filter(Boolean))];
const validSlug = (value: unknown): string =>
  typeof value === 'string' && houstonLimits.identity.slug.pattern.test(value) ? value : '';

/** Unlike us, the store spells out no accent: `Café` gives `caf`. */
export const storeSlug = (value: unknown): string => slugify(textOf(value).replace(/[^ -~]/g, ' '));

function repairIdentity(identity: Fields): Fields {
  const name = textOf(identity.name).slice(0, houstonLimits.identity.name.maxLength) || 'Untitled agent';
  return {
    ...identity,
    name,
    slug: validSlug(identity.slug) || storeSlug(name) || 'agent',
    description: textOf(identity.description) ? identity.description : textOf(identity.tagline) || name,
    category: storeSlug(identity.category) || 'other',
    tags: distinct(listOf(identity.tags).map(storeSlug)).slice(0, houstonLimits.identity.tags.maxItems),
    creator: textOf(fieldsOf(identity.creator).displayName) ? identity.creator : { displayName: 'Unclaimed' },
  };
}

/** Gives each item a `key` that no other has. */
function identify(items: unknown, key: string, idFor: (item: Fields, position: number) => string): Fields[] {
  const taken = new Set<string>();
  return listOf(items)
    .map(fieldsOf)
    .map((item, index) => ({ ...item, [key]: claimUnique(idFor(item, index + 1), taken) }));
}

const titleOf = (body: unknown): string => skillText(readFrontmatter(textOf(body)).data.title) ?? '';

export function repair(ir: Fields): Fields {
  const provenance = fieldsOf(ir.provenance);
  const integrations = listOf(ir.integrations).map((name) => textOf(name).toUpperCase());
  const repaired: Fields = {
    ...ir,
    irVersion: '2.0.0',
    identity: repairIdentity(fieldsOf(ir.identity)),
    instructions: typeof ir.instructions === 'string' ? ir.instructions : '',
    skills: identify(
      ir.skills,
      'slug',
      ({ slug, body }, n) => validSlug(slug) || storeSlug(titleOf(body)) || `skill-${n}`,
    ),
    learnings: identify(ir.learnings, 'id', ({ id }, n) => textOf(id).slice(0, 64) || `learning-${n}`),
    integrations: distinct(integrations).filter((name) =>
      houstonLimits.integrations.items.pattern.test(name),
    ),
    provenance: { ...provenance, createdVia: provenance.createdVia === 'houston' ? 'houston' : 'agent-post' },
  };
  for (const { path, key } of unknownKeys(houstonShape, repaired)) delete parentOf(repaired, path)[key];
  return repaired;
}
