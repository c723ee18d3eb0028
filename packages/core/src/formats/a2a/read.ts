import { parseUrl } from '../../internal/text/index.ts';
import { isFields } from '../../internal/values/index.ts';
import { type ReadResult, readCardSkill, type Source, type Text } from '../../kit/index.ts';
import { type A2aCardV1, type A2aCardV03, ANCHOR_EXTENSION } from './card.ts';
import { isBoolean, readSecurity } from './read-security.ts';
import { versionOf } from './validator.ts';
import { writesV1 } from './version.ts';

export function readA2a(source: Source): ReadResult {
  const card = source.as<A2aCardV03 & A2aCardV1>();
  const a2aVersion = versionOf(Object.fromEntries(source.keys().map((key) => [key, true])));
  const preferred = a2aVersion === '1.0' ? card.items('supportedInterfaces')[0] : undefined;
  const endpoint = preferred ? preferred.text('url') : card.text('url');
  (preferred ?? card).skip('protocolVersion');
  source.leave('signatures', 'they would not verify for a document that is written anew');

  const capabilities = source.at('capabilities');
  // With a reason for one key, the report goes key by key, and an empty object is no loss.
  const hasHistory = capabilities.peek('stateTransitionHistory');
  capabilities.leave('stateTransitionHistory', undefined, hasHistory ? 'loses' : 'none');
  const extension = capabilities.items('extensions').find((item) => item.peek('uri') === ANCHOR_EXTENSION);
  extension?.skip('uri');
  const anchor = extension?.at('params');
  const icon = card.text('iconUrl');
  const list = capabilities.at('extensions').as<unknown[]>();
  const others = capabilities
    .items('extensions')
    .flatMap((item, index) => (item !== extension && list.take(index, isFields, 'an object')) || []);
  return {
    name: card.text('name'),
    description: card.text('description'),
    version: card.text('version'),
    icon: icon && { ...icon, value: { kind: 'url', url: icon.value } },
    homepage: card.text('documentationUrl'),
    author: anchor?.text('name') ?? card.at('provider').text('organization'),
    authorCategory: anchor?.text('category'),
    authorKind: anchor?.text('kind'),
    endpoint,
    site: endpoint && siteOf(endpoint),
    transport: preferred ? preferred.text('protocolBinding') : card.text('preferredTransport'),
    streaming: capabilities.take('streaming', isBoolean, 'true or false'),
    pushNotifications: capabilities.take('pushNotifications', isBoolean, 'true or false'),
    inputModes: card.list('defaultInputModes'),
    outputModes: card.list('defaultOutputModes'),
    skills: card.items('skills').map(readCardSkill),
    extensions: others.length > 0 ? { value: others.map(({ value }) => value), path: list.path } : undefined,
    ...readSecurity(source, a2aVersion),
    origin: {
      options: { a2aVersion },
      passesThrough: (target) => (a2aVersion === '1.0') === writesV1(target),
    },
  };
}

function siteOf({ value, path }: Text): Text | undefined {
  const origin = parseUrl(value)?.origin ?? 'null';
  return origin === 'null'
    ? undefined
    : { value: `${origin}/`, path, impact: 'none', change: "its origin became the card's site" };
}
