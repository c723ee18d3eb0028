import { mappingFor } from '../formats/index.ts';
import { parseJson } from '../internal/files/json.ts';
import { issueAt, type JsonType, quote, type Shape, shapeAt, suggest } from '../internal/issues/index.ts';
import { ValidationError } from '../validators/index.ts';
import { applySupply } from './supply.ts';
import type { Format, Supplies } from './types.ts';

/** The fields that are no text, in the formats whose specs we don't hold. */
const UNSPECIFIED_TYPES: readonly (readonly [RegExp, JsonType])[] = [
  [
    /^(tags|keywords|integrations|skills|tools|disallowedTools|default(In|Out)putModes|supportedInterfaces|extensions)$/,
    'array',
  ],
  [/^(streaming|pushNotifications|anonymized|background)$/, 'boolean'],
  [/^maxTurns$/, 'integer'],
];

/**
 * Adds one value to a `supply`, from text as a command line or a form gives it. The target's schema decides its
 * type. A list is JSON, or has commas between its items.
 * @throws ValidationError where the target has no such field, or the text does not fit it.
 *
 * @example
 * assign('cogitae', {}, 'limits.tokenBudget', '5000'); // { limits: { tokenBudget: 5000 } }
 */
export function assign<To extends Format>(
  to: To,
  supply: Supplies[To],
  dottedPath: string,
  text: string,
): Supplies[To] {
  const path = dottedPath.trim().split('.');
  const { shape } = mappingFor(to);
  const [, type = 'string'] = UNSPECIFIED_TYPES.find(([keys]) => keys.test(path.at(-1) ?? '')) ?? [];
  const value = parseValue(text, shape ? findField(shape, path) : { types: [type] }, path);
  return applySupply(
    supply,
    path.reduceRight((inner, key) => ({ [key]: inner }), value),
  ) as Supplies[To];
}

function findField(root: Shape, path: readonly string[]): Shape {
  return path.reduce((parent, key, index) => {
    const field = shapeAt(parent, [key]);
    if (field) return field;
    const known = Object.keys(parent.fields ?? {});
    const near = suggest(key, known);
    const advice = near
      ? `did you mean ${quote(near)}?`
      : known.length > 0
        ? `there are ${known.join(', ')}`
        : 'set its parent as a whole';
    throw new ValidationError([
      issueAt('unknown-key', path.slice(0, index + 1), `the target has no such field; ${advice}`),
    ]);
  }, root);
}

function parseValue(
  text: string,
  { types, items = { types: ['string'] } }: Shape,
  path: readonly string[],
): unknown {
  const word = text.trim();
  const isNumeric = types.includes('number') || types.includes('integer');
  if (isNumeric && /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(word)) return Number(word);
  if (types.includes('boolean') && /^(true|false)$/i.test(word)) return word.toLowerCase() === 'true';
  if (types.includes('string')) return text;
  if ((types.includes('array') && word.startsWith('[')) || (types.includes('object') && word.startsWith('{')))
    return parseJson(word, path);
  // A comma inside parentheses belongs to a tool, as in Agent(a, b).
  if (types.includes('array'))
    return word ? word.split(/,(?![^(]*\))/).map((item) => parseValue(item.trim(), items, path)) : [];
  const expected = types.includes('object') ? 'JSON, or one of its fields after a dot' : types.join(' or ');
  throw new ValidationError([issueAt('type', path, `expected ${expected}, found ${quote(text)}`)]);
}
