import {
  type Conversion,
  type ConvertOptions,
  convert,
  type Format,
  type Outputs,
  ValidationError,
  validate,
} from '@agentfmt/core';
import { type Input, loadInput } from './inputs.ts';

/** Loads an input and converts it. */
export async function convertInput<To extends Format>(
  path: string,
  options: ConvertOptions<To>,
): Promise<Conversion<Outputs[To]>> {
  return convertLoaded(await loadInput(path), options);
}

/** Where the input is at fault, the error's issues have their lines and columns. */
export function convertLoaded<To extends Format>(
  { content, name, path }: Input,
  options: ConvertOptions<To>,
): Conversion<Outputs[To]> {
  try {
    return convert(content, { ...options, name, path });
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    const { findings } = validate(content, { from: options.from, name, path });
    const placed = new Map(findings.map((finding) => [finding.message, finding]));
    throw new ValidationError(error.issues.map((issue) => placed.get(issue.message) ?? issue));
  }
}
