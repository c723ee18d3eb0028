import type { Reading } from '../../convert/mapping.ts';
import type { Fields } from '../../internal/values/index.ts';
import { createAgent, type Text } from '../../model/agent.ts';
import { Source } from '../../model/source.ts';
import { readCardSkill } from '../shared/cards.ts';
import { type A2aCardV1, type A2aCardV03, ANCHOR_EXTENSION } from './card.ts';
import { versionOf } from './validator.ts';

const isBoolean = (value: unknown): value is boolean => typeof value === 'boolean';

export function readA2a(document: unknown): Reading {
  const card = new Source<A2aCardV03 & A2aCardV1>(document);
  const a2aVersion = versionOf(document);
  const preferred = a2aVersion === '1.0' ? card.items('supportedInterfaces')[0] : undefined;
  const endpoint = preferred ? preferred.text('url') : card.text('url');
  (preferred ?? card).skip('protocolVersion');

  const capabilities = card.at('capabilities');
  const extension = capabilities.items('extensions').find((item) => item.peek('uri') === ANCHOR_EXTENSION);
  extension?.skip('uri');
  const anchor = extension?.at('params');
  const icon = card.text('iconUrl');
  const agent = createAgent({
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
    streaming: capabilities.take('streaming', isBoolean),
    pushNotifications: capabilities.take('pushNotifications', isBoolean),
    inputModes: card.list('defaultInputModes'),
    outputModes: card.list('defaultOutputModes'),
    skills: card.items('skills').map(readCardSkill),
  });
  return { agent, extras: card.rest(), options: { a2aVersion }, draft: () => document as Fields };
}

function siteOf({ value, path }: Text): Text | undefined {
  const origin = URL.canParse(value) ? new URL(value).origin : 'null';
  return origin === 'null'
    ? undefined
    : { value: `${origin}/`, path, derived: true, change: "its origin became the card's site" };
}
