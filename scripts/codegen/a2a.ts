import { Guards } from './emit-guard.ts';
import { Schemas } from './emit-schema.ts';
import { type JsonSchema, readJsonSchema } from './read-json-schema.ts';

// A2A's own schemas cover the whole protocol. These hold only the fields of a card that agentfmt maps.

type Fields = Record<string, JsonSchema>;

const text = { type: 'string' };
const flag = { type: 'boolean' };
const list = (items: JsonSchema): JsonSchema => ({ type: 'array', items });
const object = (required: Fields, optional: Fields = {}): JsonSchema => ({
  type: 'object',
  required: Object.keys(required),
  properties: { ...required, ...optional },
});

const extension = object({ uri: text }, { description: text, required: flag, params: object({}) });
const endpoint = object({ url: text, protocolBinding: text, protocolVersion: text }, { tenant: text });
const skill = object({ id: text, name: text, description: text, tags: list(text) }, { examples: list(text) });

const card = (required: Fields, optional: Fields = {}): JsonSchema =>
  object(
    {
      name: text,
      description: text,
      version: text,
      capabilities: object({}, { streaming: flag, pushNotifications: flag, extensions: list(extension) }),
      defaultInputModes: list(text),
      defaultOutputModes: list(text),
      skills: list(skill),
      ...required,
    },
    {
      provider: object({ organization: text, url: text }),
      iconUrl: text,
      documentationUrl: text,
      ...optional,
    },
  );

const VERSIONS = {
  CardV03: card({ protocolVersion: text, url: text }, { preferredTransport: text }),
  CardV1: card({ supportedInterfaces: list(endpoint) }),
};

/** The guards and schemas of both versions of the card, by their files' names. */
export function emitA2aFiles(): Record<string, string> {
  const guards = new Guards();
  const schemas = new Schemas(guards);
  for (const [name, spec] of Object.entries(VERSIONS)) {
    const model = readJsonSchema(spec, 'a2a.ts', name);
    guards.for(model);
    schemas.for(model);
  }
  const banner = '// Generated from scripts/codegen/a2a.ts by `npm run generate`. Do not edit.\n\n';
  return { 'guard.ts': banner + guards.finish(), 'schema.ts': banner + schemas.finish() };
}
