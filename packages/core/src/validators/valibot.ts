import {
  type BaseSchema,
  type CustomSchema,
  custom,
  type GenericSchema,
  type GenericValidation,
  type InferInput,
  type InferIssue,
  type InferOutput,
  is,
  type ObjectEntries,
  type ObjectSchema,
  type OptionalSchema,
  object,
  pipe,
  type RecordSchema,
  record,
  type SchemaWithPipe,
  type StringSchema,
  string,
  optional as valibotOptional,
} from 'valibot';
import { isJsonObject } from './checks/json.ts';

// The few places where a spec says more than valibot's own schemas and actions do.

/** Unlike valibot's, its type leaves out `undefined`, as `field?: T` does under `exactOptionalPropertyTypes`. */
type Optional<Wrapped extends GenericSchema> = Pick<
  OptionalSchema<Wrapped, undefined>,
  'type' | 'reference' | 'expects' | 'wrapped' | 'default'
> &
  BaseSchema<InferInput<Wrapped>, InferOutput<Wrapped>, InferIssue<Wrapped>>;

/** A field that is `undefined` is absent, as it will be in the JSON. */
export const optional = valibotOptional as <Wrapped extends GenericSchema>(
  wrapped: Wrapped,
) => Optional<Wrapped>;

/** The action, with words for its messages to say in place of a regular expression, or of nothing. */
export function expecting(action: GenericValidation<string>, expects: string): GenericValidation<string> {
  return { ...action, expects };
}

/**
 * The schema, with the keys that valibot leaves out of its copy put back. `looseObject` would still lose `constructor` and
 * two more, and would let every field through a `pick`. It wraps `~run`, since nothing public sees the entries that `pick`
 * and `partial` put in a copy of the schema: a `pipe` or a `lazy` would go on checking the old ones.
 */
function keepingKeys<Schema extends GenericSchema>(schema: Schema, known?: ObjectEntries): Schema {
  const run = schema['~run'];
  (schema as { '~run': typeof run })['~run'] = function (this: { entries: ObjectEntries }, dataset, config) {
    const input = dataset.value as object;
    const result = run.call(this, dataset, config);
    // After `pick` or `omit`, only the fields that are left may come through.
    for (const key in known) if (!this.entries[key]) return result;
    if (result.typed) result.value = { ...input, ...(result.value as object) };
    return result;
  };
  return schema;
}

/** An object that allows unknown keys, and keeps them. */
export function openObject<const Entries extends ObjectEntries>(
  entries: Entries,
): ObjectSchema<Entries, undefined> {
  return keepingKeys(object(entries), entries);
}

type Plain<Schema extends GenericSchema> = SchemaWithPipe<
  readonly [CustomSchema<InferInput<Schema>, undefined>, Schema]
>;

/** valibot takes an array or a `Date` for an object, unless a required key rules them out. */
export function plain<Schema extends GenericSchema>(
  schema: Schema,
  test: (value: unknown) => boolean = isJsonObject,
): Plain<Schema> {
  return pipe({ ...custom(test), expects: 'Object' }, schema) as unknown as Plain<Schema>;
}

/** An object with free keys. valibot's `record` passes over three of them without a check. */
export function mapOf<Value extends GenericSchema>(
  value: Value,
): Plain<RecordSchema<StringSchema<undefined>, Value, undefined>> {
  return plain(
    keepingKeys(record(string(), value)),
    (map) =>
      isJsonObject(map) &&
      ['__proto__', 'constructor', 'prototype'].every(
        (key) => !Object.hasOwn(map, key) || is(value, map[key]),
      ),
  );
}
