import { isJsonObject } from '../checks/json.ts';
import type { JsonSchema } from './types.ts';

// Strict output takes a subset of JSON Schema: closed objects whose keys are all required, and `anyOf`.
// `toStrict` rewrites a schema to fit, and `fromStrict` turns an answer back into what the schema describes.

/** The limits that OpenAI lists as supported. The others are put into words. */
const KEPT = ['type', 'enum', 'pattern', 'minimum', 'exclusiveMinimum', 'maximum', 'minItems', 'maxItems'];

function wordsFor(schema: JsonSchema): string[] {
  const { $comment, minLength, maxLength, format, examples } = schema;
  const length = [
    minLength && (minLength === 1 ? 'Not empty.' : `At least ${minLength} characters.`),
    maxLength && `At most ${maxLength} characters.`,
  ];
  return [
    schema.description,
    ...($comment ? [$comment] : length),
    format === 'uri' && 'A URI.',
    examples && `Usually one of: ${examples.join(', ')}.`,
    'default' in schema && `The default is ${JSON.stringify(schema.default)}.`,
    valuesOfMap(schema) && 'Give it as a list of keys with their values.',
  ].filter((words) => typeof words === 'string');
}

function valuesOfMap({ properties, additionalProperties }: JsonSchema): JsonSchema | undefined {
  return (!properties && additionalProperties) || undefined;
}

export function closedObject(properties: Record<string, JsonSchema>): JsonSchema {
  return { type: 'object', properties, required: Object.keys(properties), additionalProperties: false };
}

function orNull({ description, ...schema }: JsonSchema): JsonSchema {
  return { ...(description && { description }), anyOf: [...(schema.anyOf ?? [schema]), { type: 'null' }] };
}

function innerKeywords(schema: JsonSchema): JsonSchema {
  const { items, properties, required = [], anyOf = schema.oneOf } = schema;
  const values = valuesOfMap(schema);
  if (anyOf) return { anyOf: anyOf.map(toStrict) };
  if (items) return { items: toStrict(items) };
  if (values)
    return { type: 'array', items: closedObject({ key: { type: 'string' }, value: toStrict(values) }) };
  if (!properties) return {};
  const fields = Object.entries(properties).map(([key, field]) => [
    key,
    required.includes(key) ? toStrict(field) : orNull(toStrict(field)),
  ]);
  return closedObject(Object.fromEntries(fields));
}

export function toStrict(schema: JsonSchema): JsonSchema {
  const description = wordsFor(schema).join(' ');
  return {
    ...(description && { description }),
    ...Object.fromEntries(Object.entries(schema).filter(([keyword]) => KEPT.includes(keyword))),
    ...('const' in schema && { enum: [schema.const] }),
    ...(schema.format === 'date-time' && { format: schema.format }),
    ...innerKeywords(schema),
  };
}

function isPair(item: unknown): item is { key: string; value: unknown } {
  return isJsonObject(item) && typeof item.key === 'string' && 'value' in item;
}

/** A list that gives one key twice stays a list, to be refused: either value could be the one meant. */
function fromPairs(list: readonly unknown[]): unknown {
  if (!list.every(isPair)) return list;
  const map = new Map(list.map(({ key, value }) => [key, value]));
  return map.size === list.length ? Object.fromEntries(map) : list;
}

/** A copy without the nulls that stand for absent fields. Whatever does not fit is left for the validator. */
export function fromStrict(schema: JsonSchema, value: unknown): unknown {
  const { items, properties, required = [], anyOf = schema.oneOf } = schema;
  if (anyOf) return anyOf.reduce((answer, form) => fromStrict(form, answer), value);
  if (Array.isArray(value)) {
    if (items) return value.map((item) => fromStrict(items, item));
    return valuesOfMap(schema) ? fromPairs(value) : value;
  }
  if (!properties || !isJsonObject(value)) return value;
  const fields = Object.entries(value).flatMap(([key, part]) => {
    const field = Object.hasOwn(properties, key) ? properties[key] : undefined;
    if (!field) return [[key, part]];
    return part === null && !required.includes(key) ? [] : [[key, fromStrict(field, part)]];
  });
  return Object.fromEntries(fields);
}
