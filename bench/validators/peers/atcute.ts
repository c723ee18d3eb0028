import * as v from '@atcute/lexicons/validations';
import { type Check, fieldsOf, type Spec } from './spec.ts';

/** The schema that atcute's own generator would write. */
export function prepare({ id = '', defs = {} }: Spec): Check {
  function convert(spec: Spec = {}): v.BaseSchema {
    const { maxLength } = spec;
    if (spec.ref) return convert(defs[spec.ref.slice(1)]);
    if (spec.properties) return v.object(fieldsOf(spec, convert, v.optional));
    if (spec.format) return spec.format === 'uri' ? v.genericUriString() : v.datetimeString();
    if (!spec.items) return maxLength ? v.constrain(v.string(), [v.stringLength(0, maxLength)]) : v.string();
    const list = v.array(convert(spec.items));
    return maxLength ? v.constrain(list, [v.arrayLength(0, maxLength)]) : list;
  }
  const card = v.object({ $type: v.literal(id), ...fieldsOf(defs.main?.record ?? {}, convert, v.optional) });
  return (value) => v.is(card, value);
}
