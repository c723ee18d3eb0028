import { guardObject } from './guard-object.ts';
import { guardText } from './guard-text.ts';
import { type Model, type ModelOf, pascalCase } from './model.ts';
import { all, literal, Source } from './source.ts';

const SIGNATURE = '(value: unknown): boolean';

function any(tests: string[]): string {
  return `(${tests.join(' || ') || 'false'})`;
}

function compare(subject: string, operator: string, bound: number | undefined): string | false {
  return bound !== undefined && `${subject} ${operator} ${bound}`;
}

/** A module that exports `name`, a function that gives the model's verdict. */
export function emitGuard(root: Model, name: string): string {
  const source = new Source();
  const declare = (hint: string, body: string): string =>
    source.declare(`is${hint}`, (id) => `function ${id}(value: unknown): boolean {\n${body}\n}`);

  function guardArray({ items, minItems, maxItems }: ModelOf<'array'>): string {
    const bounds = [compare('value.length', '>=', minItems), compare('value.length', '<=', maxItems)];
    return `if (!${all(['Array.isArray(value)', ...bounds])}) return false;
      for (let index = 0; index < value.length; index++) {
        const item: unknown = value[index];
        if (!${test(items, 'item')}) return false;
      }
      return true;`;
  }

  function equals(value: string, allowed: unknown): string {
    return typeof allowed === 'object'
      ? source.call('equalsJson', value, literal(allowed))
      : `${value} === ${literal(allowed)}`;
  }

  /** An expression that is true where the variable `value` is valid. */
  function test(model: Model, value: string): string {
    const forms = 'forms' in model ? model.forms.map((form) => test(form, value)) : [];
    switch (model.kind) {
      case 'any':
        return 'true';
      case 'values':
        return any(model.values.map((allowed) => equals(value, allowed)));
      case 'string':
        return guardText(model, value, source);
      case 'number':
      case 'integer':
        return all([
          `typeof ${value} === 'number'`,
          `Number.${model.kind === 'integer' ? 'isInteger' : 'isFinite'}(${value})`,
          compare(value, '>=', model.minimum),
          compare(value, '>', model.exclusiveMinimum),
          compare(value, '<=', model.maximum),
        ]);
      case 'boolean':
        return `(typeof ${value} === 'boolean')`;
      case 'null':
        return `(${value} === null)`;
      case 'array':
        return `${declare(`${model.items.name ?? pascalCase(model.items.kind)}List`, guardArray(model))}(${value})`;
      case 'object':
        return `${source.export(`is${model.name ?? 'Nested'}`, SIGNATURE, guardObject(model, test, source))}(${value})`;
      case 'tagged': {
        const body = `return ${any(model.forms.map((form) => test(form, 'value')))};`;
        return `${source.export(`is${model.name}`, SIGNATURE, body)}(${value})`;
      }
      case 'anyOf':
        return any(forms);
      case 'oneOf':
        return `(${forms.map((form) => `Number(${form})`).join(' + ')} === 1)`;
      case 'allOf':
        return all(forms);
    }
  }

  const body = root.kind === 'object' ? guardObject(root, test, source) : `return ${test(root, 'value')};`;
  return source.finish(`export function ${name}(value: unknown): boolean {\n${body}\n}`);
}
