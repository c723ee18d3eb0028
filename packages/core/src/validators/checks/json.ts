/** An object as JSON has them: not an array, and not a `Date`, a `Map` or the like. */
export function isJsonObject(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === 'object' &&
    value !== null &&
    (value.constructor === Object || Object.prototype.toString.call(value) === '[object Object]')
  );
}

/** A cheaper test, for where the keys that it has will rule out a `Date` or a `Map` anyway. */
export function isKeyed(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Equality as `const` and `enum` mean it. It goes no deeper than `expected` does. */
export function equalsJson(value: unknown, expected: unknown): boolean {
  if (Array.isArray(expected)) {
    return (
      Array.isArray(value) &&
      value.length === expected.length &&
      expected.every((item, index) => equalsJson(value[index], item))
    );
  }
  if (!isJsonObject(expected)) return value === expected;
  const keys = Object.keys(expected);
  return (
    isJsonObject(value) &&
    Object.keys(value).length === keys.length &&
    keys.every((key) => Object.hasOwn(value, key) && equalsJson(value[key], expected[key]))
  );
}
