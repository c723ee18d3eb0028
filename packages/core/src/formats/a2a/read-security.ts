import { isFields } from '../../internal/values/index.ts';
import type { ReadResult, SecurityRequirement, Source, Sourced } from '../../kit/index.ts';
import type { A2aVersion } from './card.ts';
import { mapValues, REQUIREMENTS, readRequirement, readScheme } from './security.ts';

export const isBoolean = (value: unknown): value is boolean => typeof value === 'boolean';

const areRequirements = (value: unknown): value is unknown[] =>
  Array.isArray(value) && value.every(readRequirement);

/** Of a card or a skill. Servers mix the two versions' keys, so the other counts where its own is absent. */
function requirementsIn(source: Source, version: A2aVersion): Sourced<SecurityRequirement[]> | undefined {
  const key = [REQUIREMENTS[version], ...Object.values(REQUIREMENTS)].find((one) => source.peek(one));
  const field = key ? source.take(key, areRequirements, 'a list of security requirements') : undefined;
  return field?.value.length
    ? { ...field, value: field.value.map(readRequirement).filter((item) => item !== undefined) }
    : undefined;
}

/** How callers sign in, in a card of either version. */
export function readSecurity(card: Source, version: A2aVersion): ReadResult {
  const schemes = card.take('securitySchemes', isFields, 'an object');
  const bySkill = card.items('skills').flatMap((skill) => {
    const field = requirementsIn(skill, version);
    return field ? { id: String(skill.peek('id')), field } : [];
  });
  const [first, ...parts] = bySkill.map(({ field }) => field);
  return {
    securitySchemes:
      schemes && Object.keys(schemes.value).length > 0
        ? { ...schemes, value: mapValues(schemes.value, readScheme) }
        : undefined,
    security: requirementsIn(card, version),
    skillSecurity: first && {
      value: Object.fromEntries(bySkill.map(({ id, field }) => [id, field.value])),
      path: first.path,
      parts,
    },
    hasExtendedCard:
      card.at('capabilities').take('extendedAgentCard', isBoolean, 'true or false') ??
      card.take('supportsAuthenticatedExtendedCard', isBoolean, 'true or false'),
  };
}
