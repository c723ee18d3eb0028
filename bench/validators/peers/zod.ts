import * as z from 'zod';
import { type Check, fieldsOf, type Spec } from './spec.ts';

/** Objects and unions as one would write them by hand, which runs faster than what `fromJSONSchema` makes. */
export function toZod(spec: Spec): z.ZodType {
  if (spec.oneOf) return z.discriminatedUnion('kind', spec.oneOf.map(toZod) as [z.ZodObject]);
  if (spec.properties) {
    const fields = fieldsOf(spec, toZod, z.optional);
    return spec.additionalProperties === false ? z.strictObject(fields) : z.object(fields);
  }
  if (!spec.items) return z.fromJSONSchema(spec as z.core.JSONSchema.JSONSchema);
  const list = z.array(toZod(spec.items));
  return spec.maxItems ? list.max(spec.maxItems) : list;
}

export function prepare(spec: Spec): Check {
  const schema = z.compile(toZod(spec), { strict: true });
  return (value) => z.validate(schema, value);
}
