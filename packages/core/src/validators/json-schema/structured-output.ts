import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import { isJsonObject } from '../checks/json.ts';
import type { AnyValidator } from '../validator.ts';
import { DRAFT_2020_12, jsonSchema } from './json-schema.ts';
import { closedObject, fromStrict, toStrict } from './strict.ts';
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

/** Our keywords mean the same in both drafts. */
function inDraft(schema: JsonSchema, { target }: StandardJSONSchemaV1.Options): JsonSchema {
  if (target === 'draft-2020-12') return { ...schema, $schema: DRAFT_2020_12 };
  if (target === 'draft-07') return { ...schema, $schema: 'http://json-schema.org/draft-07/schema#' };
  throw new TypeError(`The target "${target}" is not supported. Use "draft-2020-12" or "draft-07".`);
}

/**
 * A Standard Schema and Standard JSON Schema for a model's strict output: every key is required, an optional one
 * may be null, and objects are closed. Validating takes the nulls out again, and gives the validator's verdict.
 */
export function structuredOutput<Document>(validator: AnyValidator<Document>): StructuredOutput<Document> {
  const schema = jsonSchema(validator);
  // The root of a strict schema must be an object with fixed keys, which an icon or a map is not.
  const isWrapped = !schema.properties;
  // Made anew each time, since SDKs edit the schema that they get.
  const strict = (): JsonSchema => {
    const root = toStrict(jsonSchema(validator));
    return isWrapped ? closedObject({ value: root }) : root;
  };
  const read = (answer: unknown): unknown =>
    fromStrict(schema, isWrapped && isJsonObject(answer) ? answer.value : answer);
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
