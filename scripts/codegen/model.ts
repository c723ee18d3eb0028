/** What the three specs mean, in one form. Every emitter reads this, and none reads a keyword. */
export type Model = Annotations &
  (Anything | Values | Text | Numeric | Bare | List | Struct | Choice | Tagged);

export type ModelOf<Kind extends Model['kind']> = Extract<Model, { kind: Kind }>;

export interface Annotations {
  /** The name of its TypeScript type, where it has one. */
  readonly name?: string | undefined;
  readonly description?: string | undefined;
  readonly default?: unknown;
}

interface Anything {
  readonly kind: 'any';
}

/** `const` or `enum`. With no values, nothing is valid. */
interface Values {
  readonly kind: 'values';
  readonly values: readonly unknown[];
}

export type TextFormat = 'dateTime' | 'uri' | 'lexiconDateTime' | 'lexiconUri';

interface Text {
  readonly kind: 'string';
  readonly unit: 'codePoints' | 'bytes';
  readonly minLength?: number | undefined;
  readonly maxLength?: number | undefined;
  readonly pattern?: RegExp | undefined;
  readonly format?: TextFormat | undefined;
  /** Suggestions only: any other text is valid too. */
  readonly knownValues?: readonly string[] | undefined;
}

interface Numeric {
  readonly kind: 'number' | 'integer';
  readonly minimum?: number | undefined;
  readonly exclusiveMinimum?: number | undefined;
  readonly maximum?: number | undefined;
}

interface Bare {
  readonly kind: 'boolean' | 'null';
}

interface List {
  readonly kind: 'array';
  readonly items: Model;
  readonly minItems?: number | undefined;
  readonly maxItems?: number | undefined;
}

export interface Field {
  readonly key: string;
  readonly required: boolean;
  readonly model: Model;
}

interface Struct {
  readonly kind: 'object';
  readonly fields: readonly Field[];
  /** What the value of any other key must be. */
  readonly rest: Model;
}

/** A value must match any, exactly one, or all of the forms. Those of `anyOf` differ in JSON type. */
interface Choice {
  readonly kind: 'anyOf' | 'oneOf' | 'allOf';
  readonly forms: readonly Model[];
}

/** Objects that the text at `key` tells apart. */
interface Tagged {
  readonly kind: 'tagged';
  readonly key: string;
  readonly forms: readonly Model[];
  /** One for each form. */
  readonly tags: readonly string[];
}

export const anything: Model = { kind: 'any' };
export const nothing: Model = { kind: 'values', values: [] };

export function isNothing(model: Model): boolean {
  return model.kind === 'values' && model.values.length === 0;
}

/** A spec says something that we cannot express. To skip it would make a wrong validator. */
export class UnsupportedError extends Error {
  override readonly name = 'UnsupportedError';

  /** @param place A file and a JSON Pointer, such as `agent.json#/properties/name/not`. */
  constructor(place: string, problem: string) {
    super(`${place}: ${problem}`);
  }
}

/** Stops at the first key of `spec` that is not `known`. */
export function expectOnly(spec: object, known: readonly string[], place: string): void {
  const stranger = Object.keys(spec).find((key) => !known.includes(key));
  if (stranger !== undefined)
    throw new UnsupportedError(`${place}/${stranger}`, 'this keyword is not supported');
}

export function pascalCase(word: string): string {
  return word.replace(/(?:^|[^A-Za-z\d]+)([A-Za-z\d]?)/g, (_, first: string) => first.toUpperCase());
}
