import { type ModelOf, pascalCase } from './model.ts';
import { all, any, literal, type Source } from './source.ts';
import { formatWords, patternWords, typeWords } from './wording.ts';

/** A pattern such as `^[a-z][a-z-]{0,63}$`, whose classes hold only ASCII. */
const COUNTED_CLASS = /^\^(\[[\w-]+\])?(\[[\w-]+\])\{([01]),(\d+)\}\$$/;
const MOST_PER_UTF16_UNIT = { codePoints: 1, bytes: 3 };

function matches(pattern: RegExp, value: string, source: Source): string {
  const [, first = '', repeated, min, max] = COUNTED_CLASS.exec(pattern.source) ?? [];
  // A regex runs a third faster where `length` does its counting.
  const regex = repeated ? new RegExp(`^${first}${repeated}${min === '0' ? '*' : '+'}$`, 'u') : pattern;
  const test = `${source.declare('pattern', (id) => `const ${id} = ${regex};`)}.test(${value})`;
  return repeated ? `${value}.length <= ${Number(max) + (first ? 1 : 0)} && ${test}` : test;
}

/** Writes `test`, and a call that notes the fault where it fails. */
type OrElse = (test: string, fault: string, ...args: (string | undefined)[]) => string;

/** An expression that checks that the variable `value` is a text within the model's limits. */
export function guardText(model: ModelOf<'string'>, value: string, orElse: OrElse, source: Source): string {
  const { minLength = 0, maxLength, pattern, format, unit } = model;
  const fits = (max: number): string => source.call(`fits${pascalCase(unit)}`, value, max);
  // Written out, so that the usual text costs no call.
  const surelyFits = (max: number): string =>
    `${value}.length <= ${Math.floor(max / MOST_PER_UTF16_UNIT[unit])}`;
  const bounds = [
    minLength === 1 ? `${value}.length > 0` : minLength > 1 && `!${fits(minLength - 1)}`,
    maxLength !== undefined && any([surelyFits(maxLength), fits(maxLength)]),
  ].filter((bound) => bound !== false);
  const orWrongLength = (tests: string[]): string =>
    orElse(all(tests), `wrong${pascalCase(unit)}`, `${minLength}`, maxLength?.toString());
  const isText = `typeof ${value} === 'string'`;
  if (!pattern && !format)
    return bounds.length > 0
      ? orWrongLength([isText, ...bounds])
      : orElse(`(${isText})`, 'expected', literal(typeWords.string));
  const rules = all([
    bounds.length > 0 && orWrongLength(bounds),
    pattern &&
      orElse(matches(pattern, value, source), 'expected', literal(patternWords(pattern)), "'pattern'"),
    format &&
      orElse(
        source.call(`is${pascalCase(format)}`, value),
        'expected',
        literal(formatWords[format]),
        "'format'",
      ),
  ]);
  return `(${isText} ? ${rules} : ${orElse('', 'expected', literal(typeWords.string))})`;
}
