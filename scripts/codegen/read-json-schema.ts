import type { JsonSchema as Written } from '../../packages/core/src/validators/json-schema/types.ts';
import {
  anything,
  expectOnly,
  type Field,
  type Model,
  nothing,
  pascalCase,
  type TextFormat,
  UnsupportedError,
} from './model.ts';

export type JsonSchema = boolean | Keywords;

/** The keywords that we write, less those that a spec may give in more ways. */
interface Keywords extends Omit<Written, 'type' | 'oneOf' | 'items' | 'properties' | 'additionalProperties'> {
  type?: string | string[];
  oneOf?: JsonSchema[];
  items?: JsonSchema;
  properties?: Record<string, JsonSchema>;
  additionalProperties?: JsonSchema;
}

const DIALECT = 'https://json-schema.org/draft/2020-12/schema';
const TYPES = ['string', 'number', 'boolean', 'null', 'array', 'object'];
const FORMATS = new Map<string, TextFormat>([
  ['date-time', 'dateTime'],
  ['uri', 'uri'],
]);
const BY_TYPE = [
  ...['type', 'minLength', 'maxLength', 'pattern', 'format', 'minimum', 'exclusiveMinimum', 'maximum'],
  ...['items', 'minItems', 'maxItems', 'properties', 'required', 'additionalProperties'],
];
const KEYWORDS = [
  ...BY_TYPE,
  'const',
  'enum',
  'oneOf',
  '$schema',
  '$id',
  '$comment',
  'title',
  'description',
  'default',
];

/** Where the reader is: in the file, and the name that a type in this place gets. */
interface Place {
  readonly pointer: string;
  readonly name: string;
}

/** Nested types are named after their keys: `skills` holds a `Skill`. */
export function readJsonSchema(schema: JsonSchema, file: string, name: string): Model {
  return read(schema, { pointer: `${file}#`, name });
}

function read(schema: JsonSchema, place: Place): Model {
  if (typeof schema === 'boolean') return schema ? anything : nothing;
  expectOnly(schema, KEYWORDS, place.pointer);
  if (schema.$schema !== undefined && schema.$schema !== DIALECT) {
    throw new UnsupportedError(`${place.pointer}/$schema`, 'only JSON Schema 2020-12 is supported');
  }
  const parts: Model[] = [];
  if (BY_TYPE.some((keyword) => keyword in schema)) {
    // A keyword binds only values of its own type, so with no `type` every type is a form.
    const forms = [schema.type ?? TYPES].flat().map((type) => readType(type, schema, place));
    parts.push(only(forms) ?? { kind: 'anyOf', forms });
  }
  if ('const' in schema) parts.push({ kind: 'values', values: [schema.const] });
  if (schema.enum) parts.push({ kind: 'values', values: schema.enum, name: place.name });
  if (schema.oneOf) parts.push(readOneOf(schema.oneOf, place));
  const model = parts.length > 1 ? { kind: 'allOf' as const, forms: parts } : (parts[0] ?? anything);
  return { ...model, description: schema.description, default: schema.default };
}

function only<Item>(items: readonly Item[]): Item | undefined {
  return items.length === 1 ? items[0] : undefined;
}

function readType(type: string, schema: Keywords, place: Place): Model {
  const { minLength, maxLength, minimum, exclusiveMinimum, maximum, minItems, maxItems } = schema;
  switch (type) {
    case 'string': {
      const pattern = schema.pattern === undefined ? undefined : new RegExp(schema.pattern, 'u');
      const format = FORMATS.get(schema.format ?? '');
      if (schema.format !== undefined && !format) {
        throw new UnsupportedError(
          `${place.pointer}/format`,
          `the format "${schema.format}" is not supported`,
        );
      }
      return { kind: type, unit: 'codePoints', minLength, maxLength, pattern, format };
    }
    case 'number':
    case 'integer':
      return { kind: type, minimum, exclusiveMinimum, maximum };
    case 'boolean':
    case 'null':
      return { kind: type };
    case 'array': {
      const item = { pointer: `${place.pointer}/items`, name: place.name.replace(/s$/, '') };
      return { kind: type, items: read(schema.items ?? true, item), minItems, maxItems };
    }
    case 'object':
      return readObject(schema, place);
    default:
      throw new UnsupportedError(`${place.pointer}/type`, `the type "${type}" is not supported`);
  }
}

function readObject(schema: Keywords, { pointer, name }: Place): Model {
  const { properties = {}, required = [], additionalProperties = true } = schema;
  const rest = read(additionalProperties, {
    pointer: `${pointer}/additionalProperties`,
    name: `${name}Value`,
  });
  const declared = new Map(Object.entries(properties));
  const fields = [...new Set([...declared.keys(), ...required])].map((key): Field => {
    const property = declared.get(key);
    const place = { pointer: `${pointer}/properties/${key}`, name: pascalCase(key) };
    return {
      key,
      required: required.includes(key),
      model: property === undefined ? rest : read(property, place),
    };
  });
  return { kind: 'object', name, fields, rest };
}

function readOneOf(schemas: JsonSchema[], { pointer, name }: Place): Model {
  const forms = schemas.map((schema, index) =>
    read(schema, { pointer: `${pointer}/oneOf/${index}`, name: `${name}${index + 1}` }),
  );
  for (const { key } of forms[0]?.kind === 'object' ? forms[0].fields : []) {
    const tags = forms.flatMap((form) => tagOf(form, key) ?? []);
    if (new Set(tags).size < forms.length) continue;
    const named = forms.map((form, index) => ({ ...form, name: pascalCase(`${tags[index]} ${name}`) }));
    return { kind: 'tagged', name, key, tags, forms: named };
  }
  return { kind: 'oneOf', name, forms };
}

function tagOf(form: Model, key: string): string | undefined {
  const field = form.kind === 'object' ? form.fields.find((other) => other.key === key) : undefined;
  const tag = field?.required && field.model.kind === 'values' ? only(field.model.values) : undefined;
  return typeof tag === 'string' ? tag : undefined;
}
