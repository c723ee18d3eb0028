import type { Shape } from '../../packages/core/src/validators/shape.ts';
import { formsOf, jsonTypesOf, mergedFields } from './fields.ts';
import { isNothing, type Model } from './model.ts';
import { literal } from './source.ts';
import { patternWords } from './wording.ts';

function ownLimits(model: Model): object {
  switch (model.kind) {
    case 'string':
      return {
        minLength: model.minLength,
        maxLength: model.maxLength,
        pattern: model.pattern,
        patternWords: model.pattern && patternWords(model.pattern),
        values: model.knownValues,
      };
    case 'number':
    case 'integer':
      return { minimum: model.minimum, exclusiveMinimum: model.exclusiveMinimum, maximum: model.maximum };
    case 'array':
      return { minItems: model.minItems, maxItems: model.maxItems, items: limitsOf(model.items) };
    default:
      return {};
  }
}

/** `undefined` where nothing at or below the model has a limit. */
function limitsOf(model: Model): object | undefined {
  const forms = formsOf(model);
  const values = forms.flatMap((form) => (form.kind === 'values' ? form.values : []));
  const entries = [
    ['values', values.length > 0 ? values : undefined],
    ['default', model.default],
    ...forms.flatMap((form) => Object.entries(ownLimits(form))),
    ...mergedFields(model).map((field) => [field.key, limitsOf(field.model)]),
  ].filter(([, limit]) => limit !== undefined);
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

function shapeOf(model: Model): Shape {
  const fields = mergedFields(model);
  const required = fields.filter((field) => field.required).map((field) => field.key);
  const items = formsOf(model).find((form) => form.kind === 'array')?.items;
  const rest = formsOf(model).find((form) => form.kind === 'object')?.rest;
  return {
    types: jsonTypesOf(model),
    ...(required.length > 0 && { required }),
    ...(fields.length > 0 && {
      fields: Object.fromEntries(fields.map((field) => [field.key, shapeOf(field.model)])),
    }),
    ...(rest && rest.kind !== 'any' && !isNothing(rest) && { rest: shapeOf(rest) }),
    ...(items && { items: shapeOf(items) }),
  };
}

export function emitLimits(model: Model, name: string, unit: string): string {
  return `/** The limits of each field of \`${model.name}\`. Text lengths count ${unit}. */
    export const ${name} = ${literal(limitsOf(model) ?? {})} as const;`;
}

export function emitShape(model: Model, name: string): string {
  return `import type { Shape } from '../../validators/shape.ts';

    /** The keys that \`${model.name}\` knows, and their JSON types. */
    export const ${name}: Shape = ${literal(shapeOf(model))};`;
}
