import type { StandardJSONSchemaV1 } from '@standard-schema/spec';
import type { AnyValidator } from '../validator.ts';
import type { JsonSchema } from './types.ts';

export const DRAFT_2020_12 = 'https://json-schema.org/draft/2020-12/schema';

/** For each validator's name, the function that makes its JSON Schema. */
export type Makers = Readonly<Record<string, () => JsonSchema>>;

/** A validator that is a Standard JSON Schema too, so that OpenAPI tools can describe it. */
export type WithJsonSchema<Base extends AnyValidator> = Base &
  StandardJSONSchemaV1<ReturnType<Base['parse']>>;

/** Our keywords mean the same in both drafts. */
export function inDraft(schema: JsonSchema, { target }: StandardJSONSchemaV1.Options): JsonSchema {
  if (target === 'draft-2020-12') return { ...schema, $schema: DRAFT_2020_12 };
  if (target === 'draft-07') return { ...schema, $schema: 'http://json-schema.org/draft-07/schema#' };
  throw new TypeError(`The target "${target}" is not supported. Use "draft-2020-12" or "draft-07".`);
}

export function makerOf({ name }: AnyValidator, makers: Makers): () => JsonSchema {
  const make = Object.hasOwn(makers, name) && makers[name];
  if (make) return make;
  throw new TypeError(
    `${name} has no JSON Schema. Give a Houston, Rizom or Cogitae validator, such as AgentIR.`,
  );
}

/** It takes one format's `makers`, so that a bundle holds no other format's descriptions. */
export function describedBy<Base extends AnyValidator>(
  makers: Makers,
  validator: Base,
): WithJsonSchema<Base> {
  const make = makerOf(validator, makers);
  const convert = (options: StandardJSONSchemaV1.Options): JsonSchema => inDraft(make(), options);
  const standard = { ...validator['~standard'], jsonSchema: { input: convert, output: convert } };
  // A spread would build `schema`, which waits for its first use.
  return Object.defineProperties({} as WithJsonSchema<Base>, {
    ...Object.getOwnPropertyDescriptors(validator),
    '~standard': { value: standard, enumerable: true },
  });
}
