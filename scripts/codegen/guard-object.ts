import { type Field, isNothing, type Model, type ModelOf } from './model.ts';
import { all, any, literal, type Source } from './source.ts';

type Struct = ModelOf<'object'>;

/** Writes an expression that checks the variable `value` at the place `at`. */
type Check = (model: Model, value: string, at: string) => string;

/** Each optional field doubles an object's layouts, and V8 reads by name quickly for up to four of them. */
const MOST_OPTIONAL_BY_NAME = 2;

function isReadableByName({ fields, rest }: Struct): boolean {
  return (
    fields.some((field) => field.required) &&
    fields.filter((field) => !field.required).length <= MOST_OPTIONAL_BY_NAME &&
    fields.every(({ key }) => /^[A-Za-z$]\w*$/.test(key) && !(key in Object.prototype)) &&
    (rest.kind === 'any' || isNothing(rest))
  );
}

/** The body of a guard for an object. */
export function guardObject(model: Struct, check: Check, source: Source): string {
  const { fields, rest } = model;
  const below = (key: string): string => source.call('below', 'at', 'value', key);
  const keysOf = (some: readonly Field[]): string => literal(some.map((field) => field.key));
  const unknownKey = (): string => source.call('unknownKey', below('key'), keysOf(fields));
  const notAnObject = source.call('notAnObject', 'at', 'value');

  /** A field that is `undefined` is absent, as it will be in the JSON. */
  function checkField(field: Field, value: string, at: string): string {
    if (!field.required) return any([`${value} === undefined`, check(field.model, value, at)]);
    if (field.model.kind !== 'any') return check(field.model, value, at);
    return any([`${value} !== undefined`, source.call('expected', at, value, "'a value'")]);
  }

  function readByName(): string {
    const checks = fields.map((field) => {
      const name = `${field.key}Field`;
      return `const ${name} = value.${field.key};
        if (!${checkField(field, name, below(literal(field.key)))}) return false;`;
    });
    if (isNothing(rest)) {
      const isUnknown = all([...fields.map(({ key }) => `key !== ${literal(key)}`), `!${unknownKey()}`]);
      checks.push(`for (const key in value) if (${isUnknown}) return false;`);
    }
    return `${checks.join('\n')}\nreturn true;`;
  }

  /** Visits the keys that are there, which takes the same time whatever the layout. */
  function walkKeys(): string {
    const walk = (body: string): string =>
      `for (const key in value) {\nconst field = value[key];\n${body}\n}`;
    const other = `if (!${isNothing(rest) ? unknownKey() : check(rest, 'field', below('key'))}) return false;`;
    const isPlain = (): string => any([source.call('isJsonObject', 'value'), notAnObject]);
    if (fields.length === 0) return `${rest.kind === 'any' ? '' : walk(other)}\nreturn ${isPlain()};`;

    // It counts the required keys or, where there are none, any that show this to be no `Date` or `Map`.
    const required = fields.filter((field) => field.required);
    const cases = fields.map((field) => {
      const count = field.required || required.length === 0 ? 'found++;' : '';
      return `case ${literal(field.key)}: if (!${checkField(field, 'field', below('key'))}) return false; ${count} break;`;
    });
    if (rest.kind !== 'any') cases.push(`default: ${other}`);
    const verdict =
      required.length > 0
        ? `found === ${required.length} || ${source.call('missingKeys', 'at', 'value', keysOf(required))}`
        : `found > 0 || ${isPlain()}`;
    return `let found = 0;\n${walk(`switch (key) { ${cases.join('\n')} }`)}\nreturn ${verdict};`;
  }

  return `if (!${source.call('isKeyed', 'value')}) return ${notAnObject};
    ${isReadableByName(model) ? readByName() : walkKeys()}`;
}
