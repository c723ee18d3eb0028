import type { Guards } from './emit-guard.ts';
import { isPart, jsonTypesOf } from './fields.ts';
import { isNothing, type Model, type ModelOf, pascalCase } from './model.ts';
import { literal, objectLiteral, Source } from './source.ts';
import { formatWords, patternWords } from './wording.ts';

/** The function that builds a named part's schema. */
export function schemaName(part: string): string {
  return `build${part}`;
}

/** Whether valibot's own schemas give the model's verdict. Where they do not, its guard is the schema. */
function fitsValibot(model: Model): boolean {
  switch (model.kind) {
    case 'values':
      return model.values.every((value) => typeof value === 'string' || typeof value === 'number');
    case 'object': {
      const hasFreeValues = model.rest.kind !== 'any' && !isNothing(model.rest);
      // valibot looks keys up with `in`, and does not check every free one.
      return model.fields.every(({ key }) => !hasFreeValues && !(key in Object.prototype));
    }
    case 'allOf':
      // Each step of a pipe would see only the copy that the last one made.
      return !jsonTypesOf(model).some((type) => type === 'object' || type === 'array');
    default:
      return model.kind !== 'oneOf';
  }
}

/** An object that valibot would take an array for, since an array lacks none of its required keys. */
function passesArrays(model: Model): boolean {
  const isOfFields = model.kind === 'object' && fitsValibot(model) && !isMap(model);
  return isOfFields && !model.fields.some(({ key, required }) => required && !(key in []));
}

function isMap({ fields, rest }: ModelOf<'object'>): boolean {
  return fields.length === 0 && rest.kind !== 'any' && !isNothing(rest);
}

/** A format's module of valibot schemas. */
export class Schemas {
  readonly #source = new Source();
  readonly #guards: Guards;

  constructor(guards: Guards) {
    this.#guards = guards;
  }

  /** The name of the function that builds the model's schema, which this exports. */
  for(model: Model): string {
    return this.#source.export(schemaName(model.name ?? 'Value'), '()', `return ${this.#inline(model)};`);
  }

  /** The schema as a field or an item has it. A part's own is bare, so that `pick` and `partial` take it. */
  nested(model: Model): string {
    const code = isPart(model) ? `${this.for(model)}()` : this.#inline(model);
    return passesArrays(model) ? this.#call('plain', code) : code;
  }

  finish(): string {
    return this.#source.finish();
  }

  #call(name: string, ...args: string[]): string {
    return this.#source.call(name, ...args);
  }

  #guard(model: Model): string {
    return this.#source.import(this.#guards.for(model), './guard.ts');
  }

  /** The action, if the spec sets that limit. */
  #limit(action: string, bound: number | undefined): string[] {
    return bound === undefined ? [] : [this.#call(action, literal(bound))];
  }

  #pipe(schema: string, ...actions: string[]): string {
    return actions.length > 0 ? this.#call('pipe', schema, ...actions) : schema;
  }

  #text({ unit, minLength, maxLength, pattern, format }: ModelOf<'string'>): string {
    const expecting = (action: string, requirement: string, words: string): string =>
      this.#call('expecting', this.#call(action, requirement), literal(words));
    const test = format && this.#source.import(`is${pascalCase(format)}`);
    return this.#pipe(
      this.#call('string'),
      ...this.#limit(`min${pascalCase(unit)}`, minLength),
      ...this.#limit(`max${pascalCase(unit)}`, maxLength),
      ...(pattern ? [expecting('regex', literal(pattern), patternWords(pattern))] : []),
      ...(test ? [expecting('check', test, formatWords[format])] : []),
    );
  }

  #object(model: ModelOf<'object'>): string {
    if (isMap(model)) return this.#call('mapOf', this.nested(model.rest));
    const entries = model.fields.map(({ key, required, model: field }): [string, string] => [
      key,
      required ? this.nested(field) : this.#call('optional', this.nested(field)),
    ]);
    return this.#call(isNothing(model.rest) ? 'strictObject' : 'openObject', objectLiteral(entries));
  }

  #inline(model: Model): string {
    if (!fitsValibot(model) || model.kind === 'oneOf') return this.#call('custom', this.#guard(model));
    const forms = 'forms' in model ? model.forms.map((form) => this.nested(form)) : [];
    switch (model.kind) {
      case 'any':
        return this.#call('unknown');
      case 'values':
        return model.values.length === 1
          ? this.#call('literal', literal(model.values[0]))
          : this.#call('picklist', literal(model.values));
      case 'string':
        return this.#text(model);
      case 'number':
      case 'integer':
        return this.#pipe(
          this.#call('number'),
          this.#call(model.kind === 'integer' ? 'integer' : 'finite'),
          ...this.#limit('minValue', model.minimum),
          ...this.#limit('gtValue', model.exclusiveMinimum),
          ...this.#limit('maxValue', model.maximum),
        );
      case 'boolean':
        return this.#call('boolean');
      case 'null':
        return this.#call('null_');
      case 'array': {
        const bounds = [
          ...this.#limit('minLength', model.minItems),
          ...this.#limit('maxLength', model.maxItems),
        ];
        return this.#pipe(this.#call('array', this.nested(model.items)), ...bounds);
      }
      case 'object':
        return this.#object(model);
      case 'anyOf':
        return this.#call('union', `[${forms}]`);
      case 'allOf':
        return this.#call('pipe', ...forms);
      case 'tagged':
        return this.#call('variant', literal(model.key), `[${forms}]`);
    }
  }
}
