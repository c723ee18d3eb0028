import {
  type Conversion,
  ConversionError,
  type ConvertOptions,
  convert,
  type Refusal,
  type Remedy,
  type ReportEntry,
  type ValidationError,
} from '@agentfmt/core';
import { caught } from '../caught.ts';

/** One run of `convert`, whether it gave an output or not. */
export interface Trial {
  readonly options: ConvertOptions;
  readonly outcome: Conversion<unknown> | ConversionError | ValidationError;
  /** The same input again, with more options. */
  retry(more: Partial<ConvertOptions>): Trial;
}

export function tryConverting(input: unknown, options: ConvertOptions): Trial {
  return {
    options,
    outcome: caught(() => convert(input, options)),
    retry: (more) => tryConverting(input, { ...options, ...more }),
  };
}

/** The report, or the causes of the refusal. */
export function entriesOf({ outcome }: Trial): readonly (ReportEntry | Refusal)[] {
  if (outcome instanceof ConversionError) return outcome.issues;
  return outcome instanceof Error ? [] : outcome.report;
}

export const alternativesOf = (remedy: Remedy | undefined): Remedy[] =>
  remedy ? [remedy, ...alternativesOf(remedy.or)] : [];

/** The remedies that a trial offers with an option. */
export function offersOf<Option extends Remedy['option']>(
  trial: Trial,
  option: Option,
): (Remedy & { readonly option: Option })[] {
  return entriesOf(trial)
    .flatMap(({ remedy }) => alternativesOf(remedy))
    .filter((remedy): remedy is Remedy & { option: Option } => remedy.option === option);
}
