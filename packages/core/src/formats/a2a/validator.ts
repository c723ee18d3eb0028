import { boolean, exactOptional, type GenericSchema, is, lazy, string } from 'valibot';
import { isJsonObject } from '../../internal/issues/index.ts';
import type { Validator } from '../../validators/index.ts';
import { arrayOf, openObject } from '../../validators/valibot/containers.ts';
import { createValidator } from '../../validators/validator.ts';
import type { A2aVersion, A2aCard as Card } from './card.ts';

export type A2aCard = Card;

/** A card may serve both versions at once, and then counts as the one that Rizom reads. */
export const versionOf = (card: unknown): A2aVersion =>
  isJsonObject(card) && 'supportedInterfaces' in card && !('url' in card && 'protocolVersion' in card)
    ? '1.0'
    : '0.3';

function a2aSchema(): GenericSchema<A2aCard> {
  const texts = arrayOf(string());
  const extension = openObject({
    uri: string(),
    description: exactOptional(string()),
    required: exactOptional(boolean()),
    params: exactOptional(openObject({})),
  });
  const common = {
    name: string(),
    description: string(),
    version: string(),
    provider: exactOptional(openObject({ organization: string(), url: string() })),
    iconUrl: exactOptional(string()),
    documentationUrl: exactOptional(string()),
    capabilities: openObject({
      streaming: exactOptional(boolean()),
      pushNotifications: exactOptional(boolean()),
      extensions: exactOptional(arrayOf(extension)),
    }),
    defaultInputModes: texts,
    defaultOutputModes: texts,
    skills: arrayOf(
      openObject({
        id: string(),
        name: string(),
        description: string(),
        tags: texts,
        examples: exactOptional(texts),
      }),
    ),
  };
  const endpoint = openObject({
    url: string(),
    protocolBinding: string(),
    protocolVersion: string(),
    tenant: exactOptional(string()),
  });
  const versions = {
    '0.3': openObject({
      ...common,
      protocolVersion: string(),
      url: string(),
      preferredTransport: exactOptional(string()),
    }),
    '1.0': openObject({ ...common, supportedInterfaces: arrayOf(endpoint) }),
  };
  return lazy((card) => versions[versionOf(card)]);
}

/** Checks the fields of an A2A 0.3 or 1.0 card that agentfmt maps, and lets the others be. */
export const A2aCard: Validator<A2aCard> = /* @__PURE__ */ createValidator(
  'A2A card',
  (value) => is(A2aCard.schema, value),
  a2aSchema,
);
