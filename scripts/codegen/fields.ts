import type { JsonType } from '../../packages/core/src/validators/shape.ts';
import type { Field, Model } from './model.ts';

/** A model's forms, or the model itself where it has but one. */
export function formsOf(model: Model): Model[] {
  return 'forms' in model ? model.forms.flatMap(formsOf) : [model];
}

/** The fields of all of a model's forms. One that several forms have becomes a choice. */
export function mergedFields(model: Model): Field[] {
  const objects = formsOf(model).filter((form) => form.kind === 'object');
  const fields = objects.flatMap((object) => object.fields);
  return [...new Set(fields.map((field) => field.key))].map((key) => {
    const same = fields.filter((field) => field.key === key);
    const forms = same.map((field) => field.model);
    return {
      key,
      required: same.filter((field) => field.required).length === objects.length,
      model: forms.length === 1 && forms[0] ? forms[0] : { kind: 'anyOf', forms },
    };
  });
}

function typeOf(value: unknown): JsonType {
  if (value === null) return 'null';
  if (Array.isArray(value)) return 'array';
  return Number.isInteger(value) ? 'integer' : (typeof value as JsonType);
}

function typesOf(form: Model): JsonType[] {
  if (form.kind === 'any') return ['string', 'number', 'boolean', 'null', 'array', 'object'];
  if (form.kind === 'values') return form.values.map(typeOf);
  return 'forms' in form ? form.forms.flatMap(typesOf) : [form.kind];
}

export function jsonTypesOf(model: Model): JsonType[] {
  return [...new Set(typesOf(model))];
}

/** One row of a field reference. */
export interface FieldEntry extends Field {
  /** Such as `skills[].slug`. */
  readonly path: string;
  readonly types: readonly JsonType[];
  /** Of an enum or a constant, or the known values of a text. For an array, those of its items. */
  readonly values: readonly unknown[];
}

function valuesOf(form: Model): readonly unknown[] {
  if (form.kind === 'array') return formsOf(form.items).flatMap(valuesOf);
  if (form.kind === 'string') return form.knownValues ?? [];
  return form.kind === 'values' ? form.values : [];
}

/** Every field at any depth, each before those inside it. */
export function listFields(model: Model, parent = ''): FieldEntry[] {
  if (model.kind === 'array') return listFields(model.items, `${parent}[]`);
  return mergedFields(model).flatMap((field) => {
    const path = parent ? `${parent}.${field.key}` : field.key;
    const values = formsOf(field.model).flatMap(valuesOf);
    return [{ ...field, path, types: jsonTypesOf(field.model), values }, ...listFields(field.model, path)];
  });
}

/** An object with a type of its own, and so a validator. */
export type Part = Model & { readonly kind: 'object' | 'tagged'; readonly name: string };

export function isPart(model: Model): model is Part {
  return model.name !== undefined && (model.kind === 'object' || model.kind === 'tagged');
}

/** The model and the parts in it, outermost first. */
export function namedParts(model: Model): Part[] {
  const own = isPart(model) ? [model] : [];
  if ('forms' in model) return [...own, ...model.forms.flatMap(namedParts)];
  if (model.kind === 'array') return namedParts(model.items);
  if (model.kind !== 'object') return [];
  return [...own, ...[...model.fields.map((field) => field.model), model.rest].flatMap(namedParts)];
}
