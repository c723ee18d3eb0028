import { quote } from '../../internal/issues/index.ts';
import { type Fields, valueAt, withValueAt } from '../../internal/values/index.ts';
import type { Agent, SecurityRequirement, Writer } from '../../kit/index.ts';
import type { A2aVersion } from './card.ts';
import { EXTENDED_CARD, REQUIREMENTS, writeRequirement, writeScheme } from './security.ts';

/** The card, with how callers sign in. Its skills are the agent's, in their order. */
export function withSecurity<Card extends { readonly skills: readonly object[] }>(
  card: Card,
  agent: Agent,
  out: Writer,
  version: A2aVersion,
): Card {
  const key = REQUIREMENTS[version];
  const required = (list: unknown): Fields => ({
    [key]: (list as SecurityRequirement[] | undefined)?.map((one) => writeRequirement(one, version)),
  });
  const bySkill = out.carry(agent.skillSecurity, []);
  const secured = {
    ...card,
    skills: card.skills.map((skill, index) => {
      const { id, baseId } = agent.skills[index] ?? {};
      // A skill that an update renames still needs what it did.
      const [own, old] = [id?.value, baseId].map((name) => name && valueAt(bySkill, [name]));
      return { ...skill, ...required(own || old || undefined) };
    }),
    securitySchemes: writeSchemes(agent, out, version),
    ...required(out.carry(agent.security, [key])),
  };
  const flag = EXTENDED_CARD[version];
  return withValueAt(secured, flag, out.carry(agent.hasExtendedCard, flag)) as Card;
}

/** A requirement stays even where its scheme cannot, so that the card never says that no login is needed. */
function writeSchemes({ securitySchemes }: Agent, out: Writer, version: A2aVersion): Fields | undefined {
  if (!securitySchemes) return undefined;
  const entries = Object.entries(out.carry(securitySchemes, ['securitySchemes'])).flatMap(([name, given]) => {
    const { scheme, lost } = writeScheme(given, version);
    const what = lost.map(quote).join(' and ') || 'its kind';
    const entry = { kind: 'dropped', path: [...securitySchemes.path, name] } as const;
    const message = `in A2A ${version}, this scheme has no place for ${what}`;
    if (!scheme)
      out.note({ ...entry, impact: 'breaks', message: `${message}, so no caller learns how to use it` });
    else if (lost.length > 0) out.note({ ...entry, impact: 'loses', message });
    return scheme ? [[name, scheme]] : [];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
