import {
  anything,
  expectOnly,
  type Field,
  type Model,
  type ModelOf,
  pascalCase,
  type TextFormat,
  UnsupportedError,
} from './model.ts';

export interface Lexicon {
  lexicon: number;
  id: string;
  defs: Record<string, Definition>;
}

export interface Definition {
  type: string;
  description?: string | undefined;
  record?: Definition;
  properties?: Record<string, Definition>;
  required?: string[];
  items?: Definition;
  ref?: string;
  format?: string;
  knownValues?: string[];
  minLength?: number;
  maxLength?: number;
  minimum?: number;
  maximum?: number;
}

const KEYWORDS = new Map([
  ['record', ['key', 'record']],
  ['object', ['properties', 'required']],
  ['array', ['items', 'minLength', 'maxLength']],
  ['ref', ['ref']],
  ['string', ['format', 'knownValues', 'minLength', 'maxLength']],
  ['integer', ['minimum', 'maximum']],
  ['boolean', []],
]);
const FORMATS = new Map<string, TextFormat>([
  ['datetime', 'lexiconDateTime'],
  ['uri', 'lexiconUri'],
]);

/** The model of the lexicon's record. Nested types are named after their definitions. */
export function readLexicon(lexicon: Lexicon, file: string, name: string): Model {
  if (lexicon.lexicon !== 1) throw new UnsupportedError(`${file}#/lexicon`, 'only Lexicon 1 is supported');
  const entered = new Set<string>();

  function readNamed(id: string, from: string): Model {
    const definition = Object.hasOwn(lexicon.defs, id) ? lexicon.defs[id] : undefined;
    if (!definition) throw new UnsupportedError(from, `"${id}" is not defined in this file`);
    if (entered.has(id)) throw new UnsupportedError(from, `"${id}" contains itself`);
    entered.add(id);
    const model = read(definition, `${file}#/defs/${id}`);
    entered.delete(id);
    return { ...model, name: id === 'main' ? name : pascalCase(id) };
  }

  function read(definition: Definition | undefined, place: string): Model {
    const keywords = KEYWORDS.get(definition?.type ?? '');
    if (!definition || !keywords) {
      throw new UnsupportedError(`${place}/type`, `the type "${definition?.type}" is not supported`);
    }
    expectOnly(definition, ['type', 'description', ...keywords], place);
    const model = readType(definition, place);
    return { ...model, description: definition.description ?? model.description };
  }

  function readObject({ properties = {}, required = [] }: Definition, place: string): ModelOf<'object'> {
    const fields = [...new Set([...Object.keys(properties), ...required])].map((key) => ({
      key,
      required: required.includes(key),
      model: read(properties[key], `${place}/properties/${key}`),
    }));
    return { kind: 'object', fields, rest: anything };
  }

  function readType(definition: Definition, place: string): Model {
    const { minLength, maxLength, knownValues, minimum, maximum } = definition;
    switch (definition.type) {
      case 'record': {
        const record = read(definition.record, `${place}/record`);
        if (record.kind !== 'object') throw new UnsupportedError(`${place}/record`, 'it must be an object');
        // A PDS fills in an absent `$type`, and refuses a wrong one.
        const marker: Field = {
          key: '$type',
          required: false,
          model: { kind: 'values', values: [lexicon.id] },
        };
        return { ...record, fields: [marker, ...record.fields] };
      }
      case 'object':
        return readObject(definition, place);
      case 'array':
        return {
          kind: 'array',
          items: read(definition.items, `${place}/items`),
          minItems: minLength,
          maxItems: maxLength,
        };
      case 'ref':
        return readNamed(definition.ref?.replace(/^#/, '') ?? '', `${place}/ref`);
      case 'string': {
        const format = FORMATS.get(definition.format ?? '');
        if (definition.format !== undefined && !format) {
          throw new UnsupportedError(`${place}/format`, `the format "${definition.format}" is not supported`);
        }
        return { kind: 'string', unit: 'bytes', minLength, maxLength, format, knownValues };
      }
      case 'integer':
        // The AT Protocol keeps integers within 53 bits.
        return {
          kind: 'integer',
          minimum: minimum ?? Number.MIN_SAFE_INTEGER,
          maximum: maximum ?? Number.MAX_SAFE_INTEGER,
        };
      default:
        return { kind: 'boolean' };
    }
  }

  return readNamed('main', `${file}#/defs`);
}
