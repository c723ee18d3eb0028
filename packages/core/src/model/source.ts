import { isJsonObject } from '../internal/issues/index.ts';
import type { Path } from '../validators/index.ts';
import type { Sourced, Text } from './agent.ts';

/** A part of the source that the neutral model has no place for. */
export interface Extra {
  readonly path: Path;
  readonly value?: unknown;
  readonly message?: string;
  /** Its path, where it is a file or a folder that some text may mention. */
  readonly file?: string;
}

type Key<Value> = Value extends readonly unknown[] ? number : keyof Value & string;
type Child<Value, Name> = Name extends keyof Value ? NonNullable<Value[Name]> : never;
type Item<List> = List extends readonly (infer Member)[] ? Member : Record<string, unknown>;
type Loose<Value> = [keyof Value] extends [never] ? Record<string, unknown> : Value;

export const isEmpty = (value: unknown): boolean =>
  value === undefined || value === '' || (Array.isArray(value) && value.length === 0);

const isString = (value: unknown): value is string => typeof value === 'string';

/**
 * Reads a JSON value and remembers what was taken, so that `rest` can name everything else. `Value` only checks
 * the spelling of keys: a value that is absent, or of another type, is simply not taken.
 */
export class Source<Value = Record<string, unknown>> {
  readonly path: Path;
  readonly #fields: Readonly<Record<string | number, unknown>>;
  readonly #value: unknown;
  readonly #children = new Map<string | number, Source<unknown>>();
  readonly #taken = new Set<string | number>();
  readonly #reasons = new Map<string | number, string>();

  constructor(value: unknown, path: Path = []) {
    this.path = path;
    this.#value = value;
    this.#fields = typeof value === 'object' && value !== null ? (value as Record<string, unknown>) : {};
  }

  /** Looks at a value without taking it. */
  peek(key: Key<Value>): unknown {
    return Object.hasOwn(this.#fields, key) ? this.#fields[key] : undefined;
  }

  keys(): string[] {
    return Object.keys(this.#fields);
  }

  at<Name extends Key<Value>>(key: Name): Source<Loose<Child<Value, Name>>> {
    const child = this.#children.get(key) ?? new Source(this.peek(key), [...this.path, key]);
    this.#children.set(key, child);
    return child as Source<never>;
  }

  /** A source for each member of the list at `key`. */
  items<Name extends Key<Value>>(key: Name): Source<Item<Child<Value, Name>>>[] {
    return this.at(key).members() as Source<never>[];
  }

  members(): Source[] {
    return Array.isArray(this.#value)
      ? this.#value.map((_, index) => (this as Source<unknown[]>).at(index))
      : [];
  }

  take<Taken>(key: Key<Value>, accepts: (value: unknown) => value is Taken): Sourced<Taken> | undefined {
    const value = this.peek(key);
    if (!accepts(value)) return undefined;
    this.#taken.add(key);
    return { value, path: [...this.path, key] };
  }

  /** A string that is not empty. */
  text(key: Key<Value>): Text | undefined {
    const text = this.take(key, isString);
    return text?.value ? text : undefined;
  }

  /** Each string in a list, with a place of its own. */
  texts(key: Key<Value>): Text[] {
    const list = this.at(key) as Source<unknown> as Source<unknown[]>;
    const length = Array.isArray(list.#value) ? list.#value.length : 0;
    return Array.from({ length }, (_, index) => list.text(index))
      .filter((text) => text !== undefined)
      .map((text) => ({ ...text, subject: text.value }));
  }

  /** A list of strings, as one value. */
  list(key: Key<Value>): Sourced<readonly string[]> | undefined {
    return this.take(key, (value) => Array.isArray(value) && value.every(isString));
  }

  /** Passes over format markers, which need no account. */
  skip(...keys: Key<Value>[]): void {
    for (const key of keys) this.#taken.add(key);
  }

  /** Gives the report's reason for not taking a value. */
  leave(key: Key<Value>, reason: string): undefined {
    this.#reasons.set(key, reason);
  }

  /** Whatever was not taken, each at the highest place where nothing was. */
  rest(): Extra[] {
    if (!isJsonObject(this.#value) && !Array.isArray(this.#value)) {
      return isEmpty(this.#value) ? [] : [{ path: this.path, value: this.#value }];
    }
    const keys = Array.isArray(this.#value) ? [...this.#value.keys()] : this.keys();
    return keys.flatMap((key): Extra | Extra[] => {
      const value = this.#fields[key];
      if (this.#taken.has(key) || isEmpty(value)) return [];
      const child = this.#children.get(key);
      const message = this.#reasons.get(key);
      if (!message && child && child.#isOpened()) return child.rest();
      return { path: [...this.path, key], value, ...(message && { message }) };
    });
  }

  #isOpened(): boolean {
    return (
      this.#taken.size + this.#reasons.size > 0 ||
      [...this.#children.values()].some((child) => child.#isOpened())
    );
  }
}
