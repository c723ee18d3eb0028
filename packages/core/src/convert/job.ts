import { issueAt } from '../internal/issues/index.ts';
import { fits, measure, shorten, type Unit } from '../internal/text/index.ts';
import { valueAt } from '../internal/values/index.ts';
import { type Sourced, sourcedValues, type Text } from '../model/agent.ts';
import type { Path, ReportEntry } from '../validators/index.ts';
import type { Refusal, RefusalCode } from './conversion-error.ts';
import type { Reading } from './mapping.ts';
import type { ConvertOptions, Format } from './types.ts';

/** What a writer did with one value. */
export interface Fate {
  readonly kind: 'carried' | 'changed' | 'shortened' | 'dropped';
  /** As it was written. */
  readonly value?: unknown;
  readonly target?: Path;
  readonly message?: string;
  /** Set where a whole skill or learning is reported as one. */
  readonly item?: { readonly path: Path; readonly id: Text };
}

export interface TextLimit {
  readonly maxLength: number;
}

export interface JobContext<Layout> {
  readonly options: ConvertOptions;
  readonly from: Format;
  /** The source is a card, so that instructions can only restate it. */
  readonly fromCard: boolean;
  readonly label: string;
  readonly now: string;
  readonly base?: Reading<Layout> | undefined;
  /** `supply`, at its place in the draft. */
  readonly supply?: unknown;
}

const UNITS: Record<Unit, string> = { codePoints: 'characters', bytes: 'bytes' };

/**
 * One run of a writer. The writer gets every value through these methods, each of which records what became of
 * it. A value that it never asks for is reported as dropped.
 */
export class Job<Layout = unknown> {
  readonly context: JobContext<Layout>;
  readonly fates = new Map<Sourced<unknown>, Fate>();
  readonly defaults: ReportEntry[] = [];
  readonly refusals: { issue: Refusal; field?: Sourced<unknown> | undefined; target?: Path | undefined }[] =
    [];
  readonly #baseValues: ReadonlySet<Sourced<unknown>>;

  constructor(context: JobContext<Layout>) {
    this.context = context;
    this.#baseValues = new Set(sourcedValues(context.base?.agent));
  }

  /** Whether a value is the base's own, which the input left alone. */
  isKept(field: Sourced<unknown> | undefined): boolean {
    return field !== undefined && this.#baseValues.has(field);
  }

  suppliedText(...target: Path): string | undefined {
    const value = valueAt(this.context.supply, target);
    return typeof value === 'string' ? value : undefined;
  }

  carry<Value>(field: Sourced<Value>, target: Path): Value;
  carry<Value>(field: Sourced<Value> | undefined, target: Path): Value | undefined;
  carry<Value>(field: Sourced<Value> | undefined, target: Path): Value | undefined {
    if (field) this.fates.set(field, { kind: 'carried', value: field.value, target });
    return field?.value;
  }

  /** Writes `value` in the field's stead. It is reported only if it differs. */
  change<Value>(field: Sourced<unknown>, target: Path, value: Value, message: string): Value {
    this.fates.set(field, { kind: value === field.value ? 'carried' : 'changed', value, target, message });
    return value;
  }

  /** For descriptive text, which may be cut to fit. */
  shorten(field: Text | undefined, target: Path, { maxLength }: TextLimit, unit: Unit): string | undefined {
    if (!field || fits(field.value, maxLength, unit)) return this.carry(field, target);
    const value = shorten(field.value, maxLength, unit);
    this.fates.set(field, {
      kind: 'shortened',
      value,
      target,
      message: `${this.context.label} takes ${maxLength} ${UNITS[unit]}`,
    });
    return value;
  }

  /** For a descriptive list that is one value, and may be cut to fit. */
  firstOf(
    field: Sourced<readonly string[]>,
    target: Path,
    { maxItems }: { readonly maxItems: number },
  ): string[] {
    const value = this.carry(field, target).slice(0, maxItems);
    const message = `${this.context.label} takes only the first ${maxItems} ${target.at(-1)}`;
    if (value.length < field.value.length)
      this.fates.set(field, { kind: 'shortened', value, target, message });
    return value;
  }

  /** For text that is never cut: if it is too long, the conversion is refused. */
  demandRoom(field: Sourced<unknown>, target: Path, text: string, { maxLength }: TextLimit): void {
    if (fits(text, maxLength, 'codePoints')) return;
    const problem = `has ${measure(text, 'codePoints')} characters, and ${this.context.label} takes ${maxLength}; it is never cut`;
    this.refuse('too-large', field.path, problem, { field, target });
  }

  drop(field: Sourced<unknown> | undefined, message: string): undefined {
    if (field) this.fates.set(field, { kind: 'dropped', message });
  }

  /** Drops a skill or a learning with all that it holds. */
  dropItem(item: NonNullable<Fate['item']>, message: string): void {
    for (const field of sourcedValues(item)) this.fates.set(field, { kind: 'dropped', message, item });
  }

  /** For a required value that the source lacks. */
  derive<Value>(target: Path, value: Value, message: string): Value {
    this.defaults.push({ kind: 'defaulted', path: target, message });
    return value;
  }

  /** For a required value that cannot be derived. `supply` or `base` may yet give it. */
  missing(target: Path, need: string): undefined {
    this.refuse('missing', target, need, { target });
  }

  refuse(
    code: RefusalCode,
    path: Path,
    problem: string,
    about: { field?: Sourced<unknown>; target?: Path } = {},
  ): void {
    this.refusals.push({ issue: { ...issueAt(code, path, problem), code }, ...about });
  }
}
