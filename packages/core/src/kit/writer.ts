import type { Tree } from '../internal/files/tree.ts';
import { issueAt } from '../internal/issues/index.ts';
import { fits, measure, shorten, type Unit } from '../internal/text/index.ts';
import { type Fields, valueAt } from '../internal/values/index.ts';
import type { Agent } from '../model/agent.ts';
import { type Sourced, sourcedValues, type Text } from '../model/sourced.ts';
import type { Gain, Impact, Path, Remedy, ReportEntry, Step } from '../validators/index.ts';
import type { SharedOptions } from './options.ts';
import type { Refusal, RefusalCode } from './refusal.ts';
import type { FormatFacts, Origin } from './role.ts';

/** What an entry means for the agent, where that is not the usual, and what would settle it. */
export interface Effect {
  readonly impact?: Impact | undefined;
  readonly remedy?: Remedy | undefined;
}

/** What a writer did with one value. */
export interface Fate extends Effect {
  readonly kind: 'carried' | 'changed' | 'shortened' | 'dropped';
  /** As it was written. */
  readonly value?: unknown;
  readonly target?: Path;
  readonly message?: string;
  /** Set where a whole skill or learning is reported as one. */
  readonly item?: { readonly path: Path; readonly id: Text };
}

/** The longest text that a target takes. */
export interface TextLimit {
  readonly maxLength: number;
  /** By default code points. */
  readonly unit?: Unit;
}

export interface WriterSettings<Layout = unknown> {
  readonly source: FormatFacts;
  readonly sourceVariant?: string | undefined;
  readonly target: FormatFacts;
  /** Those of the conversion, with the target's own among them. */
  readonly options: SharedOptions & Fields;
  /** The document that is being updated. Its `echo` is as much of its agent as the source's format showed. */
  readonly base?: (Origin<Layout> & { readonly agent: Agent; readonly echo?: Agent | undefined }) | undefined;
  /** The source's folder, where the output goes into it. */
  readonly beside?: Tree | undefined;
  readonly project?: Tree | undefined;
  /** `supply`, at its place in the draft. */
  readonly supply?: unknown;
  /** The time to write at a place in the draft. */
  readonly clock: (target: Path) => string;
}

/** A refusal that `supply` or the base may yet settle, if it has a `target`. */
export interface PendingRefusal {
  readonly refusal: Refusal;
  readonly target?: Path | undefined;
}

const UNITS: Record<Unit, string> = { codePoints: 'characters', utf16: 'characters', bytes: 'bytes' };

/**
 * One run of a format's `write`. It gets every value through these methods, each of which records what became of
 * it. A value that it never asks for is reported as dropped.
 */
export class Writer<Layout = unknown> {
  readonly source: FormatFacts;
  readonly target: FormatFacts;
  readonly options: WriterSettings['options'];
  readonly base: WriterSettings<Layout>['base'];
  readonly beside: Tree | undefined;
  /** The project around a source that is one agent's file, where it sets limits or `matters`. */
  readonly project: Tree | undefined;
  readonly supply: unknown;
  /** The kind of document that the source is, and the kind to write, where their formats have several. */
  readonly sourceVariant: string | undefined;
  readonly variant: string | undefined;
  /** Whether the output is for the very app that the source is from, so that the source's settings mean the same there. */
  readonly isOwnApp: boolean;
  readonly fates = new Map<Sourced<unknown>, Fate>();
  /** The entries that belong to no one value. */
  readonly notes: ReportEntry[] = [];
  readonly refusals: PendingRefusal[] = [];
  /** Unix permissions for a folder's files, by path. */
  readonly modes = new Map<string, number>();
  /** For each file of a folder that moves, its old path by its new one. */
  readonly moves = new Map<string, string>();
  readonly #clock: WriterSettings['clock'];

  constructor({
    source,
    sourceVariant,
    target,
    options,
    base,
    beside,
    project,
    supply,
    clock,
  }: WriterSettings<Layout>) {
    this.source = source;
    this.target = target;
    this.options = options;
    this.base = base;
    this.beside = beside;
    this.project = project;
    this.supply = supply;
    this.#clock = clock;
    this.sourceVariant = sourceVariant;
    const asked =
      'variant' in options
        ? (options.variant as string | undefined)
        : source === target
          ? sourceVariant
          : undefined;
    this.variant = base ? base.variant : asked;
    this.isOwnApp = source === target && this.variant === sourceVariant;
  }

  /** Whether a value is the target's own: it comes from the base, and the input left it alone. */
  isKept(field: Sourced<unknown> | undefined): boolean {
    return this.base !== undefined && field?.isBase === true;
  }

  suppliedText(...target: Path): string | undefined {
    const value = valueAt(this.supply, target);
    return typeof value === 'string' ? value : undefined;
  }

  /** For a value that arrives as it is. */
  carry<Value>(field: Sourced<Value>, target: Path): Value;
  carry<Value>(field: Sourced<Value> | undefined, target: Path): Value | undefined;
  carry<Value>(field: Sourced<Value> | undefined, target: Path): Value | undefined {
    if (field) this.fates.set(field, { kind: 'carried', value: field.value, target });
    return field?.value;
  }

  /** Writes `value` in the field's place. It is reported only if it differs. */
  change<Value>(
    field: Sourced<unknown>,
    target: Path,
    value: Value,
    message: string,
    effect?: Effect,
  ): Value {
    const kind = value === field.value ? 'carried' : 'changed';
    this.fates.set(field, { kind, value, target, message, ...effect });
    return value;
  }

  /** For descriptive text, which may be cut to fit. */
  shorten(
    field: Text | undefined,
    target: Path,
    { maxLength, unit = 'codePoints' }: TextLimit,
  ): string | undefined {
    if (!field || fits(field.value, maxLength, unit)) return this.carry(field, target);
    const value = shorten(field.value, maxLength, unit);
    const message = `${this.target.label} takes ${maxLength} ${UNITS[unit]}`;
    this.fates.set(field, { kind: 'shortened', value, target, message });
    return value;
  }

  /** For a descriptive list that is one value, and may be cut to fit. */
  firstOf(
    field: Sourced<readonly string[]>,
    target: Path,
    { maxItems }: { readonly maxItems: number },
  ): string[] {
    const value = this.carry(field, target).slice(0, maxItems);
    const message = `${this.target.label} takes only the first ${maxItems} ${target.at(-1)}`;
    if (value.length < field.value.length)
      this.fates.set(field, { kind: 'shortened', value, target, message });
    return value;
  }

  /** For text that is never cut: if it is too long, the conversion is refused. */
  requireRoom(
    { path, value }: Text,
    target: Path,
    { maxLength, unit = 'codePoints' }: TextLimit,
    remedy?: Remedy,
  ): void {
    if (fits(value, maxLength, unit)) return;
    const problem = `has ${measure(value, unit)} ${UNITS[unit]}, and ${this.target.label} takes ${maxLength}; it is never cut`;
    this.refuse('too-large', path, problem, { target, remedy });
  }

  drop(field: Sourced<unknown> | undefined, message: string, effect?: Effect): undefined {
    if (field) this.fates.set(field, { kind: 'dropped', message, ...effect });
  }

  /** Drops a skill or a learning with all that it holds. */
  dropItem(item: NonNullable<Fate['item']>, message: string, effect?: Effect): void {
    for (const field of sourcedValues(item))
      this.fates.set(field, { kind: 'dropped', message, item, ...effect });
  }

  /** For a required value that the source lacks. */
  derive<Value>(
    target: Path,
    value: Value,
    message: string,
    { impact = 'none', remedy }: Effect = {},
  ): Value {
    this.note({ kind: 'defaulted', impact, path: target, message, ...(remedy && { remedy }) });
    return value;
  }

  /** For a required date that the source lacks. */
  now(target: Path): string {
    return this.derive(target, this.#clock(target), 'set to the time of the conversion');
  }

  note(entry: ReportEntry): void {
    this.notes.push(entry);
  }

  /** For a required value that cannot be derived. `supply` or `base` may yet give it. */
  missing(
    target: Path,
    need: string,
    hints: { readonly field?: string; readonly example?: string; readonly choices?: readonly string[] } = {},
  ): undefined {
    // In a folder, the first key is the manifest's file, which `supply` leaves out.
    const field = target.filter((key) => !String(key).endsWith('.json')).join('.');
    this.refuse('missing', target, need, { target, remedy: { option: 'supply', field, ...hints } });
  }

  /** For a gain in privilege: it is refused or, where `dropRestrictions` covers it, reported. `or` is another way out. */
  needConsent(path: Path, cause: string, gain: Gain, or?: Remedy): void {
    const message = `${cause}, so ${gain.description}`;
    const remedy = { option: 'dropRestrictions', ...(or && { or }) } as const;
    const given = this.options.dropRestrictions || [];
    const isAgreed =
      given === true || given.some((name) => [gain.id, gain.formerId, gain.part].includes(name));
    if (isAgreed) this.note({ kind: 'dropped', impact: 'breaks', path, message, gain });
    else this.refusals.push({ refusal: { ...issueAt('restrictions', path, message), remedy, gain } });
  }

  /** The agent works only once a person has done something. `cause` says why, of the value at `path`. */
  needStep(path: Path, cause: string, step: Step): void {
    this.note({ kind: 'changed', impact: 'setup', path, message: cause, step });
  }

  refuse(
    code: RefusalCode,
    path: Path,
    problem: string,
    { target, remedy }: { readonly target?: Path; readonly remedy?: Remedy | undefined } = {},
  ): void {
    this.refusals.push({ refusal: { ...issueAt(code, path, problem), ...(remedy && { remedy }) }, target });
  }
}
