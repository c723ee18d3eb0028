import type { JsonSchema } from './types.ts';

export type Provider = 'openai' | 'anthropic';

/** The part of JSON Schema that a vendor's strict output takes. */
export interface Rules {
  readonly vendor: string;
  /** Whether it takes this limit. One that it does not is put into words. */
  readonly takes: (keyword: keyof JsonSchema, value: unknown) => boolean;
  /** How many fields may be left out of `required`. With none, an optional field is a required one that may be null. */
  readonly maxOptional: number;
  /** How many fields may have an `anyOf`. */
  readonly maxUnions: number;
}

export const PROVIDERS: Readonly<Record<Provider, Rules>> = {
  // https://platform.openai.com/docs/guides/structured-outputs
  openai: {
    vendor: 'OpenAI',
    takes: (keyword, value) =>
      keyword === 'format' ? value === 'date-time' : keyword !== 'minLength' && keyword !== 'maxLength',
    maxOptional: 0,
    maxUnions: Infinity,
  },
  // https://platform.claude.com/docs/en/build-with-claude/structured-outputs/schema-rules
  anthropic: {
    vendor: 'Anthropic',
    takes: (keyword, value) =>
      keyword === 'format' ||
      (keyword === 'minItems' && Number(value) <= 1) ||
      // Its rules refuse a "large" `{n,m}` and give no figure, and they list only some escapes.
      (keyword === 'pattern' && !/[{\\]|\(\?/.test(String(value))),
    maxOptional: 24,
    maxUnions: 16,
  },
};

/** Each field at any depth, and whether it may be left out. */
function fieldsOf(schema: JsonSchema): { field: JsonSchema; isOptional: boolean }[] {
  const { properties = {}, required = [], items, anyOf = [] } = schema;
  return [
    ...Object.entries(properties).map(([key, field]) => ({ field, isOptional: !required.includes(key) })),
    ...[...Object.values(properties), ...anyOf, ...(items ? [items] : [])].flatMap(fieldsOf),
  ];
}

/** @throws RangeError if the vendor would refuse the strict schema for its size. */
export function requireFit(
  name: string,
  strict: JsonSchema,
  { vendor, maxOptional, maxUnions }: Rules,
): void {
  const fields = fieldsOf(strict);
  const counts = [
    ['optional fields', fields.filter(({ isOptional }) => isOptional).length, maxOptional],
    ['fields with a union type', fields.filter(({ field }) => field.anyOf).length, maxUnions],
  ] as const;
  for (const [what, count, limit] of counts) {
    if (count <= limit) continue;
    throw new RangeError(
      `${name} has ${count} ${what}, and ${vendor}'s structured output allows ${limit} in a request. ` +
        'Leave some out with `omit`, or ask for one part at a time.',
    );
  }
}
