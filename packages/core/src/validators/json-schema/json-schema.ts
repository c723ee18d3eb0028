import { cogitaeJsonSchemas } from '../../generated/cogitae/json-schema.ts';
import { houstonJsonSchemas } from '../../generated/houston/json-schema.ts';
import { rizomJsonSchemas } from '../../generated/rizom/json-schema.ts';
import type { AnyValidator } from '../validator.ts';
import { DRAFT_2020_12, describedBy, type Makers, makerOf, type WithJsonSchema } from './standard.ts';
import type { JsonSchema } from './types.ts';

const allMakers = (): Makers => ({ ...houstonJsonSchemas, ...rizomJsonSchemas, ...cogitaeJsonSchemas });

/**
 * The JSON Schema 2020-12 of a document or a named part, with the spec's descriptions. Each call makes a new one.
 * It holds the spec alone, and none of a `Checked…` validator's lint.
 * @throws TypeError for `A2aCard`, which is not generated from a spec.
 */
export function jsonSchema(validator: AnyValidator): JsonSchema {
  return { $schema: DRAFT_2020_12, ...makerOf(validator, allMakers())() };
}

/**
 * The validator as a Standard JSON Schema too, for a library such as `hono-openapi`. The `Checked…` validators are that
 * already. The others leave it out to stay small.
 * @throws TypeError for `A2aCard`, which is not generated from a spec.
 * @example
 * ```ts
 * import { Skill, withJsonSchema } from '@agentfmt/houston';
 *
 * console.log(withJsonSchema(Skill)['~standard'].jsonSchema.input({ target: 'draft-07' }));
 * ```
 */
export function withJsonSchema<Base extends AnyValidator>(validator: Base): WithJsonSchema<Base> {
  return describedBy(allMakers(), validator);
}
