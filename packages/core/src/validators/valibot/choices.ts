import {
  custom,
  type GenericSchema,
  type InferOutput,
  is,
  lazy,
  type PicklistSchema,
  picklist,
} from 'valibot';
import { equalsJson, isJsonObject } from '../checks/json.ts';
import { openObject } from './containers.ts';

/** A picklist whose issues carry its values, to suggest from. */
export function enumOf<const Values extends readonly (string | number)[]>(
  values: Values,
): PicklistSchema<Values, undefined> {
  return Object.assign(picklist(values), { requirement: values });
}

/** An enum with values that a picklist cannot hold, such as `null` or an object. */
export function jsonEnumOf<const Values extends readonly unknown[]>(
  values: Values,
): GenericSchema<Values[number]> {
  const schema = custom<Values[number]>((input) => values.some((value) => equalsJson(input, value)));
  return Object.assign(schema, { type: 'picklist', requirement: values });
}

/** One of several objects, by the text at `key`. Only the form that it names is explained. */
export function taggedBy<const Forms extends Record<string, GenericSchema>>(
  key: string,
  forms: Forms,
): GenericSchema<InferOutput<Forms[keyof Forms]>> {
  const byTag = new Map<unknown, GenericSchema>(Object.entries(forms));
  const untagged = openObject({ [key]: enumOf(Object.keys(forms)) });
  return lazy((input) => (isJsonObject(input) && byTag.get(input[key])) || untagged);
}

/** JSON Schema's `oneOf` for forms with no tag. Unlike in a union, to match two is to fail. */
export function exactlyOne<const Forms extends readonly GenericSchema[]>(
  forms: Forms,
): GenericSchema<InferOutput<Forms[number]>> {
  const schema = custom((input) => forms.filter((form) => is(form, input)).length === 1);
  return Object.assign(schema, { expects: `exactly one of ${forms.length} forms` });
}
