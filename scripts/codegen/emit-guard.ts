import { isNothing, type Model, type ModelOf, pascalCase } from './model.ts';
import { literal, Source } from './source.ts';

/** A module that exports `name`, a function that gives the model's verdict and allocates nothing. */
export function emitGuard(root: Model, name: string): string {
  const source = new Source();
  const call = source.call.bind(source);

  const all = (tests: (string | false | undefined)[]): string => `(${tests.filter(Boolean).join(' && ')})`;
  const any = (tests: string[]): string => `(${tests.join(' || ') || 'false'})`;
  const compare = (subject: string, operator: string, bound: number | undefined): string | false =>
    bound !== undefined && `${subject} ${operator} ${bound}`;
  const declare = (hint: string, body: string): string =>
    source.declare(`is${hint}`, (id) => `function ${id}(value: unknown): boolean {\n${body}\n}`);

  function text(model: ModelOf<'string'>, value: string): string {
    const { minLength = 0, maxLength, pattern, format } = model;
    const fits = (max: number): string => call(`fits${pascalCase(model.unit)}`, value, max);
    return all([
      `typeof ${value} === 'string'`,
      minLength === 1 ? `${value}.length > 0` : minLength > 1 && `!${fits(minLength - 1)}`,
      maxLength !== undefined && fits(maxLength),
      pattern && `${source.declare('pattern', (id) => `const ${id} = ${pattern};`)}.test(${value})`,
      format && call(`is${pascalCase(format)}`, value),
    ]);
  }

  function array({ items, minItems, maxItems }: ModelOf<'array'>, hint: string): string {
    const bounds = [compare('value.length', '>=', minItems), compare('value.length', '<=', maxItems)];
    return `if (!${all(['Array.isArray(value)', ...bounds])}) return false;
      for (let index = 0; index < value.length; index++) {
        const item: unknown = value[index];
        if (!${test(items, 'item', `${hint}Item`)}) return false;
      }
      return true;`;
  }

  function object({ fields, rest }: ModelOf<'object'>, hint: string): string {
    const required = fields.filter((field) => field.required).length;
    const cases = fields.map(({ key, required, model }) => {
      const passes = test(model, 'field', pascalCase(key));
      const check = required
        ? `if (!${all([model.kind === 'any' && 'field !== undefined', passes])}) return false; found++;`
        : `if (!${passes} && field !== undefined) return false;`;
      return `case ${literal(key)}: ${check} break;`;
    });
    const other = isNothing(rest)
      ? 'return false;'
      : `if (!${test(rest, 'field', `${hint}Value`)}) return false;`;
    if (rest.kind !== 'any') cases.push(`default: ${other}`);
    return `if (!${call(required > 0 ? 'isKeyed' : 'isJsonObject', 'value')}) return false;
      ${required > 0 ? 'let found = 0;' : ''} for (const key in value) {
        const field = value[key];
        ${fields.length > 0 ? `switch (key) { ${cases.join('\n')} }` : other}
      }
      return ${required > 0 ? `found === ${required}` : 'true'};`;
  }

  /** An expression that is true where `value` is valid. `hint` names any function that it needs. */
  function test(model: Model, value: string, hint: string): string {
    const name = model.name ?? hint;
    const forms = 'forms' in model ? model.forms.map((form) => test(form, value, name)) : [];
    switch (model.kind) {
      case 'any':
        return 'true';
      case 'values':
        return any(
          model.values.map((allowed) =>
            typeof allowed === 'object'
              ? call('equalsJson', value, literal(allowed))
              : `${value} === ${literal(allowed)}`,
          ),
        );
      case 'string':
        return text(model, value);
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
        return `${declare(`${model.items.name ?? pascalCase(model.items.kind)}List`, array(model, name))}(${value})`;
      case 'object':
        return `${declare(name, object(model, name))}(${value})`;
      case 'anyOf':
      case 'tagged':
        return any(forms);
      case 'oneOf':
        return `(${forms.map((form) => `Number(${form})`).join(' + ')} === 1)`;
      case 'allOf':
        return all(forms);
    }
  }

  const body = root.kind === 'object' ? object(root, 'Root') : `return ${test(root, 'value', 'Root')};`;
  return source.finish(`export function ${name}(value: unknown): boolean {\n${body}\n}`);
}
