// How callers sign in. A2A 0.3 spells it as OpenAPI does, and so does the model. A2A 1.0 has a spelling of its own.
import { type Fields, isFields, valueAt } from '../../internal/values/index.ts';
import type { SecurityRequirement } from '../../kit/index.ts';
import type { A2aVersion } from './card.ts';

/** The key of the requirements, in a card and in a skill. */
export const REQUIREMENTS = { '0.3': 'security', '1.0': 'securityRequirements' } as const;

export const EXTENDED_CARD = {
  '0.3': ['supportsAuthenticatedExtendedCard'],
  '1.0': ['capabilities', 'extendedAgentCard'],
} as const;

/** For each `type` of scheme, the key that wraps it in 1.0. */
const WRAPPERS = {
  apiKey: 'apiKeySecurityScheme',
  http: 'httpAuthSecurityScheme',
  oauth2: 'oauth2SecurityScheme',
  openIdConnect: 'openIdConnectSecurityScheme',
  mutualTLS: 'mtlsSecurityScheme',
};

/** The OAuth flows of each version. A 1.0 scheme has only one, and gets the first of these. */
const FLOWS = {
  '0.3': ['authorizationCode', 'clientCredentials', 'implicit', 'password'],
  '1.0': ['authorizationCode', 'clientCredentials', 'deviceCode', 'implicit', 'password'],
};

export const mapValues = <From, To>(
  fields: Readonly<Record<string, From>>,
  change: (value: From) => To,
): Record<string, To> =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, change(value)]));

/** From either version. What neither knows stays as it is. */
export function readScheme(scheme: unknown): unknown {
  for (const [type, wrapper] of Object.entries(WRAPPERS)) {
    const inner = valueAt(scheme, [wrapper]);
    if (!isFields(inner)) continue;
    const { location, flows, ...rest } = inner;
    return {
      type,
      ...rest,
      ...(location !== undefined && { in: location }),
      // Protocol Buffers leave out an empty map.
      ...(isFields(flows) && { flows: mapValues(flows, (flow) => ({ scopes: {}, ...(flow as Fields) })) }),
    };
  }
  return scheme;
}

export interface WrittenScheme {
  /** Absent where the version cannot say it. */
  readonly scheme?: Fields;
  /** The keys of what the version has no place for. */
  readonly lost: readonly string[];
}

export function writeScheme(given: unknown, version: A2aVersion): WrittenScheme {
  const wrapper = valueAt(WRAPPERS, [String(valueAt(given, ['type']))]);
  if (!isFields(given) || typeof wrapper !== 'string') return { lost: [] };
  const { scheme, lost } =
    given.type === 'oauth2' ? withFlowsOf(version, given) : { scheme: given, lost: [] };
  if (!scheme) return { lost };
  const { type, in: location, ...rest } = scheme;
  return { scheme: version === '0.3' ? scheme : { [wrapper]: { ...rest, location } }, lost };
}

function withFlowsOf(version: A2aVersion, scheme: Fields): WrittenScheme {
  const given = isFields(scheme.flows) ? scheme.flows : {};
  const kept = FLOWS[version]
    .filter((name) => isFields(given[name]))
    .slice(0, version === '1.0' ? 1 : undefined);
  const lost = Object.keys(given).filter((name) => !kept.includes(name));
  const flows = kept.map((name) => {
    const { pkceRequired, ...shared } = given[name] as Fields;
    if (version === '0.3' && pkceRequired) lost.push('pkceRequired');
    return [name, version === '0.3' ? shared : given[name]];
  });
  return kept.length > 0 ? { scheme: { ...scheme, flows: Object.fromEntries(flows) }, lost } : { lost };
}

const areTexts = (list: unknown): boolean =>
  Array.isArray(list) && list.every((one) => typeof one === 'string');

/** From either version. Undefined where it is from neither. */
export function readRequirement(item: unknown): SecurityRequirement | undefined {
  if (!isFields(item)) return undefined;
  const scopes = isFields(item.schemes)
    ? mapValues(item.schemes, (one) => (isFields(one) ? (one.list ?? []) : one))
    : item;
  return Object.values(scopes).every(areTexts) ? (scopes as SecurityRequirement) : undefined;
}

export const writeRequirement = (requirement: SecurityRequirement, version: A2aVersion): Fields =>
  version === '0.3' ? requirement : { schemes: mapValues(requirement, (list) => ({ list })) };
