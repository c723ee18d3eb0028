import type { JsonType } from '../shape.ts';

/** A JSON Schema, with the keywords that ours use. */
export type JsonSchema = {
  $schema?: string;
  /** For a card: a limit that JSON Schema cannot state, in words. */
  $comment?: string;
  /** The name of the object's type. */
  title?: string;
  /** The spec's own words. Not every field has them. */
  description?: string;
  default?: unknown;
  examples?: unknown[];
  type?: JsonType;
  const?: unknown;
  enum?: unknown[];
  minLength?: number;
  maxLength?: number;
  pattern?: string;
  format?: string;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  items?: JsonSchema;
  minItems?: number;
  maxItems?: number;
  properties?: Record<string, JsonSchema>;
  required?: string[];
  additionalProperties?: JsonSchema | false;
  anyOf?: JsonSchema[];
  oneOf?: JsonSchema[];
  allOf?: JsonSchema[];
};
