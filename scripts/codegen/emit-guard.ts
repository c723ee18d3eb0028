import { isPart, jsonTypesOf } from './fields.ts';
import { guardObject } from './guard-object.ts';
import { guardText } from './guard-text.ts';
import { type Model, type ModelOf, pascalCase } from './model.ts';
import { all, any, literal, Source } from './source.ts';
import { typeWords } from './wording.ts';

function compare(subject: string, operator: string, bound: number | undefined): string | false {
  return bound !== undefined && `${subject} ${operator} ${bound}`;
}

/** The code for no place, where only a verdict is wanted. */
const NOWHERE = 'undefined';

/** A format's module of guards: plain functions that give verdicts and list issues. See `Guard` in core. */
export class Guards {
  readonly #source = new Source();

  /** The name of the model's guard, which this exports. A part's is `is` and its name. */
  for(model: Model): string {
    const nameOf = ({ name, kind }: Model): string => name ?? pascalCase(kind);
    const hint = model.kind === 'array' ? `${nameOf(model.items)}List` : nameOf(model);
    return this.#source.export(`is${hint}`, '(value: unknown, at?: Place): boolean', this.#body(model));
  }

  finish(): string {
    this.#source.import('type Place');
    return this.#source.finish();
  }

  #body(model: Model): string {
    if (model.kind === 'array') return this.#array(model);
    if (model.kind === 'tagged') return this.#tagged(model);
    if (model.kind === 'object') return guardObject(model, (...args) => this.#check(...args), this.#source);
    return `return ${this.#inline(model, 'value', 'at')};`;
  }

  #array({ items, minItems, maxItems }: ModelOf<'array'>): string {
    const call = this.#source.call.bind(this.#source);
    const bounds = [compare('value.length', '>=', minItems), compare('value.length', '<=', maxItems)];
    const count = (): string => call('wrongItemCount', 'at', 'value', minItems ?? 0, maxItems);
    return `if (!Array.isArray(value)) return ${call('expected', 'at', 'value', literal(typeWords.array))};
      ${bounds.some(Boolean) ? `if (!${any([all(bounds), count()])}) return false;` : ''}
      for (let index = 0; index < value.length; index++) {
        const item: unknown = value[index];
        if (!${this.#check(items, 'item', call('below', 'at', 'value', 'index'))}) return false;
      }
      return true;`;
  }

  /** Only the form that the tag names is checked. */
  #tagged({ key, tags, forms }: ModelOf<'tagged'>): string {
    const call = this.#source.call.bind(this.#source);
    const cases = forms.map(
      (form, index) => `if (tag === ${literal(tags[index])}) return ${this.for(form)}(value, at);`,
    );
    return `if (!${call('isKeyed', 'value')}) return ${call('notAnObject', 'at', 'value')};
      const tag = value${/^[a-z]\w*$/i.test(key) ? `.${key}` : `[${literal(key)}]`};
      ${cases.join('\n')}
      return ${call('wrongValue', call('below', 'at', 'value', literal(key)), 'tag', literal(tags))};`;
  }

  /** An expression that checks the variable `value`, as a guard would at the place `at`. */
  #check(model: Model, value: string, at: string): string {
    // A pattern's words are long, and several fields have the same one.
    const isShared = isPart(model) || (model.kind === 'string' && (model.pattern ?? model.format));
    return isShared ? this.#enter(model, value, at) : this.#inline(model, value, at);
  }

  /** The verdict comes first, so that a valid value costs no place. Only a wrong one is read again. */
  #enter(model: Model, value: string, at: string): string {
    const guard = this.for(model);
    return at === NOWHERE
      ? `${guard}(${value})`
      : `(${guard}(${value}) || (at && ${guard}(${value}, ${at})))`;
  }

  #inline(model: Model, value: string, at: string): string {
    const source = this.#source;
    const orElse = (test: string, fault: string, ...args: (string | undefined)[]): string =>
      any([test, at !== NOWHERE && source.call(fault, at, value, ...args)]);
    const verdicts = (forms: readonly Model[]): string[] =>
      forms.map((form) => this.#check(form, value, NOWHERE));
    const wanted = literal(
      jsonTypesOf(model)
        .map((type) => typeWords[type])
        .join(' or '),
    );
    switch (model.kind) {
      case 'any':
        return 'true';
      case 'values': {
        const tests = model.values.map((allowed) =>
          typeof allowed === 'object'
            ? source.call('equalsJson', value, literal(allowed))
            : `${value} === ${literal(allowed)}`,
        );
        return orElse(any(tests), 'wrongValue', literal(model.values));
      }
      case 'string':
        return guardText(model, value, orElse, source);
      case 'number':
      case 'integer': {
        const { minimum: min, exclusiveMinimum: above, maximum: max } = model;
        const number = `(${value} as number)`;
        const bounds = [compare(number, '>=', min), compare(number, '>', above), compare(number, '<=', max)];
        const isNumber = `Number.${model.kind === 'integer' ? 'isInteger' : 'isFinite'}(${value})`;
        if (!bounds.some(Boolean)) return orElse(isNumber, 'expected', wanted);
        const test = all([isNumber, ...bounds]);
        return orElse(test, 'wrongNumber', wanted, literal({ min, above, max }));
      }
      case 'boolean':
        return orElse(`(typeof ${value} === 'boolean')`, 'expected', wanted);
      case 'null':
        return orElse(`(${value} === null)`, 'expected', wanted);
      case 'array':
      case 'object':
      case 'tagged':
        return this.#enter(model, value, at);
      case 'anyOf':
        return orElse(any(verdicts(model.forms)), 'expected', wanted);
      case 'oneOf': {
        const matches = verdicts(model.forms).map((form) => `Number(${form})`);
        return orElse(
          `(${matches.join(' + ')} === 1)`,
          'expected',
          literal(`exactly one of ${matches.length} forms`),
        );
      }
      case 'allOf':
        return all(model.forms.map((form) => this.#check(form, value, at)));
    }
  }
}
