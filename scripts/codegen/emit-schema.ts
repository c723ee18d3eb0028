import { isNothing, type Model, type ModelOf, pascalCase } from './model.ts';
import { literal, objectLiteral, Source } from './source.ts';

/** The function that builds a named type's schema. */
export function schemaName(type: string): string {
  return `build${type}`;
}

/** A module that exports `name`, a function that builds the model's valibot schema. */
export function emitSchema(root: Model, name: string): string {
  const source = new Source();
  const call = source.call.bind(source);

  /** The action, if the spec sets that limit. */
  const limit = (action: string, bound: number | RegExp | undefined): string[] =>
    bound === undefined ? [] : [call(action, literal(bound))];
  const pipe = (schema: string, ...actions: string[]): string =>
    actions.length > 0 ? call('pipe', schema, ...actions) : schema;

  function values(list: readonly unknown[]): string {
    if (list.length === 0) return call('never');
    const isSimple = list.every((value) => typeof value === 'string' || typeof value === 'number');
    if (!isSimple) return call('jsonEnumOf', literal(list));
    return list.length === 1 ? call('literal', literal(list[0])) : call('enumOf', literal(list));
  }

  function object({ fields, rest }: ModelOf<'object'>): string {
    const entries = objectLiteral(
      fields.map(({ key, required, model }) => [
        key,
        required ? schema(model) : call('exactOptional', schema(model)),
      ]),
    );
    if (isNothing(rest)) return call('closedObject', entries);
    if (rest.kind === 'any') return call('openObject', entries);
    return fields.length > 0 ? call('openObject', entries, schema(rest)) : call('mapOf', schema(rest));
  }

  function schema(model: Model): string {
    const isPart = model.name && (model.kind === 'object' || model.kind === 'tagged');
    return isPart
      ? `${source.export(schemaName(model.name), '()', `return ${inline(model)};`)}()`
      : inline(model);
  }

  function inline(model: Model): string {
    switch (model.kind) {
      case 'any':
        return call('unknown');
      case 'values':
        return values(model.values);
      case 'string':
        return pipe(
          call('string'),
          ...limit(`min${pascalCase(model.unit)}`, model.minLength),
          ...limit(`max${pascalCase(model.unit)}`, model.maxLength),
          ...limit('regex', model.pattern),
          ...(model.format ? [call(model.format)] : []),
        );
      case 'number':
      case 'integer':
        return pipe(
          call('number'),
          call(model.kind === 'integer' ? 'integer' : 'finite'),
          ...limit('minValue', model.minimum),
          ...limit('gtValue', model.exclusiveMinimum),
          ...limit('maxValue', model.maximum),
        );
      case 'boolean':
        return call('boolean');
      case 'null':
        return call('null_');
      case 'array':
        return call(
          'arrayOf',
          schema(model.items),
          ...limit('minLength', model.minItems),
          ...limit('maxLength', model.maxItems),
        );
      case 'object':
        return object(model);
      case 'anyOf':
        return call('union', `[${model.forms.map(schema)}]`);
      case 'oneOf':
        return call('exactlyOne', `[${model.forms.map(schema)}]`);
      case 'allOf':
        // valibot's `intersect` would merge the outputs into a copy.
        return call('pipe', ...model.forms.map(schema));
      case 'tagged': {
        const forms = model.forms.map((form, index) => [String(model.tags[index]), schema(form)] as const);
        return call('taggedBy', literal(model.key), objectLiteral(forms));
      }
    }
  }

  return source.finish(`export function ${name}() { return ${inline(root)}; }`);
}
