import {
  assign,
  type Conversion,
  ConversionError,
  type ConvertOptions,
  convert,
  type Refusal,
} from '@agentfmt/core';

/** For a format that takes an agent's name from its file or folder. */
export const SAMPLE_NAME = 'sample';

/** Converts with consent to every gain, and with each missing field set to its remedy's example. */
export function convertAnyway(
  input: unknown,
  options: ConvertOptions,
): Conversion<unknown> & { readonly supplied: readonly string[] } {
  const plain = {
    ...options,
    name: SAMPLE_NAME,
    now: new Date('2026-05-01T08:00:00Z'),
    dropRestrictions: true,
  };
  const wanted = refusalsOf(input, plain).flatMap(({ remedy }) =>
    remedy?.option === 'supply' ? remedy : [],
  );
  const supply = wanted.reduce(
    (given, { field, example, choices }) =>
      assign(options.to, given, field, example ?? choices?.[0] ?? 'Supplied'),
    {},
  );
  return { ...convert(input, { ...plain, supply }), supplied: wanted.map(({ field }) => field) };
}

export function refusalsOf(input: unknown, options: ConvertOptions): readonly Refusal[] {
  try {
    convert(input, options);
    return [];
  } catch (error) {
    if (error instanceof ConversionError) return error.issues;
    throw error;
  }
}
