import type { Model, TextFormat } from './model.ts';
import { patternWords } from './wording.ts';

const FORMATS: Record<TextFormat, string> = {
  dateTime: 'An RFC 3339 date and time.',
  uri: 'An RFC 3986 URI.',
  lexiconDateTime: 'An AT Protocol date and time.',
  lexiconUri: 'A URI of at most 8 KB.',
};

function range(min: number | undefined, max: number | undefined, unit = ''): string[] {
  const [from, to] = [min, max].map((bound) => bound?.toLocaleString('en-US'));
  const counted = unit && ` ${(max ?? min) === 1 ? unit.replace(/s$/, '') : unit}`;
  if (from && to) return [`From ${from} to ${to}${counted}.`];
  if (from) return [`At least ${from}${counted}.`];
  return to ? [`At most ${to}${counted}.`] : [];
}

/** A model's limits as Markdown sentences, for a hover or a reference page. */
export function explainLimits(model: Model): string[] {
  switch (model.kind) {
    case 'string':
      return [
        ...(model.format ? [FORMATS[model.format]] : []),
        ...range(model.minLength, model.maxLength, model.unit === 'bytes' ? 'UTF-8 bytes' : 'code points'),
        ...(model.pattern ? [`Must be ${patternWords(model.pattern)}.`] : []),
      ];
    case 'number':
    case 'integer':
      return [
        ...(model.kind === 'integer' ? ['A whole number.'] : []),
        ...(model.exclusiveMinimum === undefined ? [] : [`More than ${model.exclusiveMinimum}.`]),
        ...range(model.minimum, model.maximum),
      ];
    case 'array': {
      const each = explainLimits(model.items).join(' ');
      return [...range(model.minItems, model.maxItems, 'items'), ...(each ? [`Each item: ${each}`] : [])];
    }
    default:
      return [];
  }
}

/** The spec's description, then the limits and the default. */
export function explainModel(model: Model): string | undefined {
  const fallback =
    model.default === undefined ? [] : [`The default is \`${JSON.stringify(model.default)}\`.`];
  const paragraphs = [model.description, [...explainLimits(model), ...fallback].join(' ')];
  return paragraphs.filter(Boolean).join('\n\n') || undefined;
}
