import {
  type Conversion,
  type ConvertOptions,
  convert,
  type Format,
  type Outputs,
  ValidationError,
  validate,
} from '@agentfmt/core';
import { loadInput } from './inputs.ts';
import { masked } from './issues.ts';

/**
 * Loads an input and converts it, with credentials masked in the report.
 * Where the input is at fault, the error's issues have their lines and columns.
 */
export async function convertInput<To extends Format>(
  path: string,
  options: ConvertOptions<To>,
): Promise<Conversion<Outputs[To]>> {
  const { content, name } = await loadInput(path);
  try {
    const conversion = convert(content, { ...options, name });
    return { ...conversion, report: conversion.report.map(masked) };
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    const placed = new Map(
      validate(content, { from: options.from, name }).findings.map((finding) => [finding.message, finding]),
    );
    throw new ValidationError(error.issues.map((issue) => placed.get(issue.message) ?? issue));
  }
}
