import fc from 'fast-check';
import { isNothing, type Model, type ModelOf } from '../codegen/model.ts';

/** Texts on which the peers keep to their specs. Where they don't, the validators' own tests have tables. */
const TEXTS = {
  dateTime: ['2026-01-31T09:30:00Z', '2024-02-29T23:59:59.123+05:45'],
  uri: ['https://example.com', 'https://user@example.com:8443/a%20b?c=d#e', 'https://[::1]/'],
};
const NEAR_MISSES = [
  '',
  ' ',
  'Upper',
  '-a',
  'a\n',
  'é',
  '2026-13-01T00:00:00Z',
  '2026-01-31',
  'http://example.com',
  'https://a b',
];
const ODD_KEYS = ['extra', '__proto__', 'constructor', 'kind'];

const letter = fc.constantFrom('a', 'A', 'é', '語', '🚀');

/** A text that is exactly `size` long, in the model's unit. */
function textOf({ unit }: ModelOf<'string'>, size: number): fc.Arbitrary<string> {
  return letter.map((one) => {
    const each = unit === 'bytes' ? Buffer.byteLength(one) : 1;
    return one.repeat(Math.floor(size / each)) + 'a'.repeat(size % each);
  });
}

/** Valid values, often right at a limit. With `faults`, about one part in that many is changed. */
export function arbitraryOf(model: Model, faults?: number): fc.Arbitrary<unknown> {
  const usual = validOf(model, faults);
  if (!faults) return usual;
  const wrong = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.constant(undefined), ...pastLimits(model));
  return fc.oneof({ weight: faults, arbitrary: usual }, { weight: 1, arbitrary: wrong });
}

function validOf(model: Model, faults?: number): fc.Arbitrary<unknown> {
  if ('forms' in model) return fc.oneof(...model.forms.map((form) => validOf(form, faults)));
  switch (model.kind) {
    case 'values':
      return fc.constantFrom(...model.values);
    case 'string': {
      if (model.format) return fc.constantFrom(...TEXTS[/uri/i.test(model.format) ? 'uri' : 'dateTime']);
      if (model.pattern) return fc.stringMatching(model.pattern, { size: 'max' });
      const short = fc.string({ unit: letter, minLength: model.minLength ?? 0, maxLength: 8 });
      return fc.oneof(
        { weight: 9, arbitrary: short },
        { weight: 1, arbitrary: textOf(model, model.maxLength ?? 9) },
      );
    }
    case 'number':
      return fc.double({ min: 0.001, max: 1e6, noNaN: true });
    case 'integer':
      return fc.integer({ min: model.minimum ?? -9, max: model.maximum ?? 1e6 });
    case 'array':
      return fc.array(arbitraryOf(model.items, faults), { maxLength: 3 });
    case 'object': {
      const known = fc.record(
        Object.fromEntries(model.fields.map((field) => [field.key, arbitraryOf(field.model, faults)])),
        {
          requiredKeys: model.fields.filter((field) => field.required).map((field) => field.key),
        },
      );
      const maxKeys = isNothing(model.rest) ? 0 : 1;
      const rest = fc.dictionary(
        fc.constantFrom(...ODD_KEYS),
        maxKeys ? arbitraryOf(model.rest, faults) : fc.nat(),
        { maxKeys },
      );
      return fc.tuple(rest, known).map(([others, fields]) => ({ ...others, ...fields }));
    }
    default:
      return fc.boolean();
  }
}

function pastLimits(model: Model): fc.Arbitrary<unknown>[] {
  switch (model.kind) {
    case 'string':
      return [fc.constantFrom(...NEAR_MISSES), textOf(model, (model.maxLength ?? 64) + 1)];
    case 'number':
    case 'integer':
      return [fc.constantFrom(0, 0.5, (model.minimum ?? 0) - 1, (model.maximum ?? 0) + 1)];
    case 'array':
      return [0, 1].map((more) =>
        validOf(model.items).map((item) => new Array((model.maxItems ?? 3) + more).fill(item)),
      );
    case 'object':
    case 'tagged':
      return [
        fc
          .tuple(validOf(model), fc.constantFrom(...ODD_KEYS))
          .map(([value, key]) => ({ ...(value as object), [key]: 1 })),
      ];
    default:
      return [];
  }
}
