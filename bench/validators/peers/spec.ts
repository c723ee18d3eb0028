/** As much of a JSON Schema or a Lexicon definition as the peers' adapters read. */
export interface Spec {
  type?: string | string[];
  const?: string | number;
  enum?: string[];
  oneOf?: Spec[];
  properties?: Record<string, Spec>;
  required?: string[];
  additionalProperties?: boolean | Spec;
  items?: Spec;
  maxItems?: number;
  maxLength?: number;
  format?: string;
  ref?: string;
  record?: Spec;
  id?: string;
  defs?: Record<string, Spec>;
}

export type Check = (value: unknown) => boolean;

/** An object's fields in a peer's terms. */
export function fieldsOf<Schema>(
  spec: Spec,
  convert: (spec: Spec) => Schema,
  optional: (schema: Schema) => Schema,
): Record<string, Schema> {
  const fields = Object.entries(spec.properties ?? {}).map(([key, field]) => [
    key,
    spec.required?.includes(key) ? convert(field) : optional(convert(field)),
  ]);
  return Object.fromEntries(fields);
}
