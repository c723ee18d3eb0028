// A value that is written out for a program's environment, or for a header, enters no other file.
import { type Fields, isFields } from '../../internal/values/index.ts';
import { SECRET_KEY } from '../running/server-shape.ts';

const HOLDS_VALUES = /^(env|environment|(http_)?headers|set)$/i;

/** Their keys are tools and patterns, such as `*.secret`. */
const HOLDS_LIMITS = /^(permissions?|tools)$/;

/** It only names a variable, in some app's spelling. */
const REFERENCE = /^((bearer|basic|token) )?(\$\{\{?[\w.: ]+\}?\}|\$\w+|\{env:\w+\})$|^$/i;

/** Settings of any shape, less such values at any depth. */
export function withoutValues<Value>(value: Value, holdsValues = false): Value {
  if (Array.isArray(value)) return value.map((item) => withoutValues(item)) as Value;
  if (!isFields(value)) return value;
  const entries = Object.entries(value as Fields).flatMap(([key, child]) => {
    if (HOLDS_LIMITS.test(key)) return [[key, child]];
    const isValue =
      (holdsValues || SECRET_KEY.test(key)) && typeof child !== 'object' && typeof child !== 'boolean';
    return isValue && !REFERENCE.test(String(child))
      ? []
      : [[key, withoutValues(child, HOLDS_VALUES.test(key))]];
  });
  return Object.fromEntries(entries) as Value;
}
