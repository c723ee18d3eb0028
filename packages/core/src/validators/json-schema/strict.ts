import { isJsonObject } from '../checks/json.ts';
import type { Rules } from './providers.ts';
import type { JsonSchema } from './types.ts';

// Strict output takes a subset of JSON Schema: closed objects, `anyOf`, and the limits that its vendor's rules list.
// `toStrict` rewrites a schema to fit, and `fromStrict` turns an answer back into what the schema describes.

const LIMITS = [
  'minLength',
  'maxLength',
  'pattern',
  'format',
  'minimum',
  'exclusiveMinimum',
  'maximum',
  'minItems',
  'maxItems',
] as const;

function limitInWords(keyword: (typeof LIMITS)[number], value: unknown): string {
  return {
    minLength: value === 1 ? 'Not empty.' : `At least ${value} characters.`,
    maxLength: `At most ${value} characters.`,
    pattern: `Must match the regular expression /${value}/.`,
    format: `A ${value === 'uri' ? 'URI' : value}.`,
    minimum: `At least ${value}.`,
    exclusiveMinimum: `More than ${value}.`,
    maximum: `At most ${value}.`,
    minItems: `At least ${value} items.`,
    maxItems: `At most ${value} items.`,
  }[keyword];
}

function wordsFor(schema: JsonSchema, rules: Rules): string[] {
  const { $comment, examples } = schema;
  const lost = LIMITS.filter((keyword) => keyword in schema && !rules.takes(keyword, schema[keyword]));
  return [
    schema.description,
    $comment,
    // A comment gives the true length, in bytes.
    ...lost
      .filter((keyword) => !($comment && keyword.endsWith('Length')))
      .map((keyword) => limitInWords(keyword, schema[keyword])),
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

function innerKeywords(schema: JsonSchema, rules: Rules): JsonSchema {
  const { items, properties, required = [], anyOf = schema.oneOf } = schema;
  const inner = (part: JsonSchema): JsonSchema => toStrict(part, rules);
  const values = valuesOfMap(schema);
  if (anyOf) return { anyOf: anyOf.map(inner) };
  if (items) return { items: inner(items) };
  if (values)
    return { type: 'array', items: closedObject({ key: { type: 'string' }, value: inner(values) }) };
  if (!properties) return {};
  const usesNull = rules.maxOptional === 0;
  const fields = Object.entries(properties).map(([key, field]) => [
    key,
    usesNull && !required.includes(key) ? orNull(inner(field)) : inner(field),
  ]);
  return { ...closedObject(Object.fromEntries(fields)), ...(!usesNull && { required }) };
}

export function toStrict(schema: JsonSchema, rules: Rules): JsonSchema {
  const description = wordsFor(schema, rules).join(' ');
  const kept = LIMITS.filter((keyword) => keyword in schema && rules.takes(keyword, schema[keyword]));
  const values = choicesOf(schema);
  return {
    ...(description && { description }),
    ...(schema.type && { type: schema.type }),
    ...(values && { enum: values }),
    ...Object.fromEntries(kept.map((keyword) => [keyword, schema[keyword]])),
    ...innerKeywords(schema, rules),
  };
}

function choicesOf(schema: JsonSchema): unknown[] | undefined {
  return 'const' in schema ? [schema.const] : schema.enum;
}

/** Anthropic does not promise the letter case of a choice. */
function inOwnCase(schema: JsonSchema, text: string): unknown {
  const isMeant = (choice: unknown): boolean =>
    typeof choice === 'string' && choice.toLowerCase() === text.toLowerCase();
  return choicesOf(schema)?.find(isMeant) ?? text;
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
  if (typeof value === 'string') return inOwnCase(schema, value);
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
