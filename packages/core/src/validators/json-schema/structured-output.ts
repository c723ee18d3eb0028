import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import { isJsonObject } from '../checks/json.ts';
import { quote } from '../issue.ts';
import type { AnyValidator } from '../validator.ts';
import { jsonSchema } from './json-schema.ts';
import { PROVIDERS, type Provider, requireFit } from './providers.ts';
import { inDraft } from './standard.ts';
import { closedObject, fromStrict, toStrict } from './strict.ts';
import { askForTools, withToolList } from './tool-list.ts';
import type { JsonSchema } from './types.ts';

/** What to ask a language model for, and the check of its answer. */
export interface StructuredOutput<Document> {
  /** The strict schema, for an API that takes plain JSON Schema. */
  readonly jsonSchema: JsonSchema;
  /**
   * The document in an answer that has been through `JSON.parse`.
   * @throws {@link ValidationError}
   */
  readonly parse: (answer: unknown) => Document;
  readonly '~standard': StandardSchemaV1.Props<unknown, Document> &
    StandardJSONSchemaV1.Props<unknown, Document>;
}

type OptionalKey<Document> = keyof {
  [Key in keyof Document as string extends Key ? never : undefined extends Document[Key] ? Key : never]: true;
};

export interface StructuredOutputOptions<Document = unknown> {
  /** Whose rules the schema follows. By default OpenAI's. */
  readonly provider?: Provider | undefined;
  /** Optional fields at the top of the document that the model is not asked for. */
  readonly omit?: readonly (OptionalKey<Document> & string)[] | undefined;
}

function without(schema: JsonSchema, keys: readonly string[]): JsonSchema {
  const { title, properties, required = [] } = schema;
  for (const key of keys) {
    if (!Object.hasOwn(properties ?? {}, key) || required.includes(key))
      throw new TypeError(`omit: ${quote(key)} is not an optional field of ${title}.`);
  }
  if (!properties) return schema;
  const fields = Object.entries(properties).filter(([key]) => !keys.includes(key));
  return { ...schema, properties: Object.fromEntries(fields) };
}

/**
 * A Standard Schema and Standard JSON Schema for a model's strict output, rewritten to fit the provider's rules.
 * Validating undoes the rewriting, and gives the validator's verdict. A Cogitae agent always gets a `tools` list, which is
 * empty where the answer has none.
 * @throws RangeError if the schema is beyond one of the provider's limits, which the message names.
 * @throws TypeError for an unknown provider, a field that cannot be omitted, or `A2aCard`.
 * @example
 * ```ts
 * import { Skill, structuredOutput } from '@agentfmt/houston';
 *
 * const output = structuredOutput(Skill, { provider: 'anthropic' });
 * console.log(output.jsonSchema, output.parse({ slug: 'triage', body: 'Sort the inbox.' }));
 * ```
 */
export function structuredOutput<Document>(
  validator: AnyValidator<Document>,
  { provider = 'openai', omit = [] }: StructuredOutputOptions<Document> = {},
): StructuredOutput<Document> {
  if (!Object.hasOwn(PROVIDERS, provider))
    throw new TypeError(`provider: expected "openai" or "anthropic", found ${quote(String(provider))}.`);
  const rules = PROVIDERS[provider];
  const schema = jsonSchema(validator);
  // The root of a strict schema must be an object with fixed keys, which an icon or a map is not.
  const isWrapped = !schema.properties;
  // Made anew each time, since SDKs edit the schema that they get.
  const strict = (): JsonSchema => {
    const root = toStrict(askForTools(without(jsonSchema(validator), omit)), rules);
    return isWrapped ? closedObject({ value: root }) : root;
  };
  requireFit(validator.name, strict(), rules);
  const read = (answer: unknown): unknown =>
    withToolList(schema, fromStrict(schema, isWrapped && isJsonObject(answer) ? answer.value : answer));
  return {
    jsonSchema: strict(),
    parse: (answer) => validator.parse(read(answer)),
    '~standard': {
      version: 1,
      vendor: 'agentfmt',
      validate: (answer) => validator['~standard'].validate(read(answer)),
      jsonSchema: {
        input: (options) => inDraft(strict(), options),
        output: (options) => inDraft(jsonSchema(validator), options),
      },
    },
  };
}
