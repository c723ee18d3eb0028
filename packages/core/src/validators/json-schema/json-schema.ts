import { cogitaeJsonSchemas } from '../../generated/cogitae/json-schema.ts';
import { houstonJsonSchemas } from '../../generated/houston/json-schema.ts';
import { rizomJsonSchemas } from '../../generated/rizom/json-schema.ts';
import type { AnyValidator } from '../validator.ts';
import type { JsonSchema } from './types.ts';

export const DRAFT_2020_12 = 'https://json-schema.org/draft/2020-12/schema';

/**
 * The JSON Schema 2020-12 of a document or a named part, with the spec's descriptions. Each call makes a new one.
 * It holds the spec alone, and none of a `Checked…` validator's lint.
 * @throws TypeError for `A2aCard`, which is not generated from a spec.
 */
export function jsonSchema({ name }: AnyValidator): JsonSchema {
  const makers = { ...houstonJsonSchemas, ...rizomJsonSchemas, ...cogitaeJsonSchemas };
  const make = Object.entries(makers).find(([type]) => type === name)?.[1];
  if (!make)
    throw new TypeError(
      `${name} has no JSON Schema. Give a Houston, Rizom or Cogitae validator, such as AgentIR.`,
    );
  return { $schema: DRAFT_2020_12, ...make() };
}
