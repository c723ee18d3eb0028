import { mappingFor } from '../formats/index.ts';
import { demandVersion } from '../formats/shared/spec.ts';
import { type Issue, ValidationError } from '../validators/index.ts';
import { detect } from './detect.ts';
import type { Reading } from './mapping.ts';
import type { ConvertOptions, Format, ReadOptions } from './types.ts';

export interface Opened {
  readonly format: Format;
  readonly document: unknown;
  readonly reading: Reading;
}

/** Finds an input's format, checks it, and reads it into the neutral model. */
export function open(input: unknown, { from, name }: ReadOptions): Opened {
  const detected = detect(input, from);
  const mapping = mappingFor(detected.format);
  demandVersion(detected.document, mapping);
  const { document, notes = [] } = mapping.accept?.(detected.document) ?? { document: detected.document };
  const reading = mapping.read(document, name);
  return {
    format: detected.format,
    document,
    reading: { ...reading, notes: [...notes, ...(reading.notes ?? [])] },
  };
}

/** A base that has no name of its own takes the input's `name`, which is then no edit. */
export function openBase({ base, to }: ConvertOptions, name: string | undefined): Reading | undefined {
  try {
    return base === undefined ? undefined : open(base, { from: to, name }).reading;
  } catch (error) {
    throw error instanceof ValidationError ? faultIn('the base', error.issues) : error;
  }
}

/** For issues whose paths are not in the input. */
export function faultIn(document: 'the base' | 'the output', issues: readonly Issue[]): ValidationError {
  const placed = issues.map((issue) => ({ ...issue, message: `in ${document}, ${issue.message}` }));
  return new ValidationError(
    placed,
    document === 'the base'
      ? 'The base is not valid:'
      : 'The supply or the base would make the output invalid:',
  );
}
