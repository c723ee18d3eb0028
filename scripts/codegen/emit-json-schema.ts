import type { JsonSchema } from '../../packages/core/src/validators/json-schema/types.ts';
import { explainLimits } from './explain.ts';
import { isPart, jsonTypesOf, namedParts } from './fields.ts';
import type { Format } from './formats.ts';
import { isNothing, type Model, type ModelOf, type TextFormat } from './model.ts';
import { literal, objectLiteral, Source } from './source.ts';

type Keywords = { readonly [Keyword in keyof JsonSchema]?: JsonSchema[Keyword] | undefined };

const FORMATS: Record<TextFormat, Keywords> = {
  dateTime: { format: 'date-time' },
  uri: { format: 'uri' },
  lexiconDateTime: { format: 'date-time' },
  // `format: 'uri'` would refuse `at://did:plc:…`.
  lexiconUri: { pattern: '^[A-Za-z][A-Za-z0-9+.-]*:\\S+$', maxLength: 8192 },
};

const MOST_BYTES_A_CODE_POINT = 4;

/** JSON Schema cannot count bytes. It gets the widest bounds that they imply, and the true ones in words. */
function textKeywords(model: ModelOf<'string'>): Keywords {
  const { unit, minLength, maxLength, pattern, format, knownValues } = model;
  const inBytes = unit === 'bytes';
  return {
    type: 'string',
    minLength: inBytes && minLength ? Math.ceil(minLength / MOST_BYTES_A_CODE_POINT) : minLength,
    maxLength,
    pattern: pattern?.source.replaceAll('\\/', '/'),
    ...(format && FORMATS[format]),
    examples: knownValues && [...knownValues],
    $comment: (inBytes && explainLimits(model).join(' ')) || undefined,
  };
}

/** The keywords that hold no further schema. */
function ownKeywords(model: Model): Keywords {
  switch (model.kind) {
    case 'string':
      return textKeywords(model);
    case 'values': {
      const [type, ...others] = jsonTypesOf(model);
      const values = model.values.length === 1 ? { const: model.values[0] } : { enum: [...model.values] };
      return { type: others.length === 0 ? type : undefined, ...values };
    }
    case 'number':
    case 'integer': {
      const { kind, minimum, exclusiveMinimum, maximum } = model;
      return { type: kind, minimum, exclusiveMinimum, maximum };
    }
    case 'array':
      return { type: 'array', minItems: model.minItems, maxItems: model.maxItems };
    case 'object': {
      const required = model.fields.filter((field) => field.required).map((field) => field.key);
      return { type: 'object', required: required.length > 0 ? required : undefined };
    }
    case 'boolean':
    case 'null':
      return { type: model.kind };
    default:
      return {};
  }
}

/** A module that exports `name`: for each named part, a function that makes its JSON Schema. */
export function emitJsonSchema(root: Model, name: string, examples: Format['examples'] = {}): string {
  const source = new Source();

  function innerKeywords(model: Model): [keyword: string, code: string][] {
    if ('forms' in model)
      return [
        [model.kind === 'tagged' ? 'oneOf' : model.kind, `[${model.forms.map((form) => schema(form))}]`],
      ];
    if (model.kind === 'array') return [['items', schema(model.items)]];
    if (model.kind !== 'object') return [];
    const { fields, rest } = model;
    const keywords: [string, string][] = [];
    if (fields.length > 0)
      keywords.push([
        'properties',
        objectLiteral(
          fields.map((field) => [field.key, schema(field.model, examples[`${model.name}.${field.key}`])]),
        ),
      ]);
    if (rest.kind !== 'any')
      keywords.push(['additionalProperties', isNothing(rest) ? 'false' : schema(rest)]);
    return keywords;
  }

  function schema(model: Model, known?: readonly string[]): string {
    const title = isPart(model) ? model.name : undefined;
    const own = Object.entries({
      title,
      description: model.description,
      ...ownKeywords(model),
      ...(known && { examples: known }),
      default: model.default,
    })
      .filter(([, value]) => value !== undefined)
      .map(([keyword, value]) => [keyword, literal(value)] as const);
    const code = objectLiteral([...own, ...innerKeywords(model)]);
    return title
      ? `${source.declare(`make${title}`, (id) => `function ${id}(): JsonSchema { return ${code}; }`)}()`
      : code;
  }

  schema(root);
  const makers = objectLiteral(namedParts(root).map((part) => [part.name, `make${part.name}`]));
  const code = source.finish(`export const ${name} = ${makers};`);
  return `import type { JsonSchema } from '../../validators/json-schema/types.ts';\n${code}`;
}
