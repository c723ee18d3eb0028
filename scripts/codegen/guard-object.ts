import { isNothing, type Model, type ModelOf } from './model.ts';
import { all, literal, type Source } from './source.ts';

type Struct = ModelOf<'object'>;

/** Writes an expression that is true where the variable `value` is valid. */
type Test = (model: Model, value: string) => string;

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

/** A field that is `undefined` is absent, as it will be in the JSON. */
function checkField(model: Model, required: boolean, value: string, test: Test): string {
  if (!required) return `if (${value} !== undefined && !${test(model, value)}) return false;`;
  return `if (${model.kind === 'any' ? `${value} === undefined` : `!${test(model, value)}`}) return false;`;
}

function readByName({ fields, rest }: Struct, test: Test): string {
  const checks = fields.map(
    ({ key, required, model }) =>
      `const ${key}Field = value.${key};\n${checkField(model, required, `${key}Field`, test)}`,
  );
  const isUnknown = all(fields.map(({ key }) => `key !== ${literal(key)}`));
  if (isNothing(rest)) checks.push(`for (const key in value) if (${isUnknown}) return false;`);
  return `${checks.join('\n')}\nreturn true;`;
}

/** Visits the keys that are there, which takes the same time whatever the layout. */
function walkKeys({ fields, rest }: Struct, test: Test, source: Source): string {
  const other = isNothing(rest) ? 'return false;' : `if (!${test(rest, 'field')}) return false;`;
  const walk = (body: string): string => `for (const key in value) {\nconst field = value[key];\n${body}\n}`;
  if (fields.length === 0) return `${walk(other)}\nreturn ${source.call('isJsonObject', 'value')};`;

  // It counts the required keys or, where there are none, any that show this to be no `Date` or `Map`.
  const needed = fields.filter((field) => field.required).length;
  const cases = fields.map(({ key, required, model }) => {
    const count = required || needed === 0 ? 'found++;' : '';
    return `case ${literal(key)}: ${checkField(model, required, 'field', test)} ${count} break;`;
  });
  if (rest.kind !== 'any') cases.push(`default: ${other}`);
  const verdict = needed > 0 ? `found === ${needed}` : `found > 0 || ${source.call('isJsonObject', 'value')}`;
  return `let found = 0;\n${walk(`switch (key) { ${cases.join('\n')} }`)}\nreturn ${verdict};`;
}

/** The body of a function that checks its parameter `value`. */
export function guardObject(model: Struct, test: Test, source: Source): string {
  const checks = isReadableByName(model) ? readByName(model, test) : walkKeys(model, test, source);
  return `if (!${source.call('isKeyed', 'value')}) return false;\n${checks}`;
}
