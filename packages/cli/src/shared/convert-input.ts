import {
  type Conversion,
  type ConvertOptions,
  type Format,
  type Outputs,
  ValidationError,
} from '@agentfmt/core';
import { currentConverter } from '@agentfmt/core/node';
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
    return currentConverter().convert<To>(content, { ...options, name, path }) as Conversion<Outputs[To]>;
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    const { findings } = currentConverter().validate(content, { from: options.from, name, path });
    const placed = new Map(findings.map((finding) => [finding.message, finding]));
    throw new ValidationError(error.issues.map((issue) => placed.get(issue.message) ?? issue));
  }
}
