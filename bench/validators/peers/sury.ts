import * as S from 'sury';
import { type Check, fieldsOf, type Spec } from './spec.ts';

/** Objects and unions as one would write them by hand, which runs faster than what `fromJSONSchema` makes. */
function toSury(spec: Spec): S.Schema<unknown, unknown> {
  if (spec.oneOf) return S.union(spec.oneOf.map(toSury) as never[]);
  if (spec.properties) {
    const object = S.schema(fieldsOf(spec, toSury, (schema) => S.optional(schema)) as Record<string, never>);
    return spec.additionalProperties === false ? S.strict(object) : object;
  }
  if (!spec.items) return S.fromJSONSchemaOrThrow(spec as S.JSONSchema);
  const list = S.array(toSury(spec.items));
  return spec.maxItems ? S.maxLength(list, spec.maxItems) : list;
}

export function prepare(spec: Spec): Check {
  return S.isInput(toSury(spec));
}
