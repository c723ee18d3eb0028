/** The hand-written code that generated code may call, by its file in `packages/core/src/validators/`. */
const RUNTIME = {
  'checks/date-time.ts': ['isDateTime', 'isLexiconDateTime'],
  'checks/json.ts': ['equalsJson', 'isJsonObject', 'isKeyed'],
  'checks/length.ts': ['fitsBytes', 'fitsCodePoints'],
  'checks/uri.ts': ['isLexiconUri', 'isUri'],
  'faults.ts': [
    ...['expected', 'missingKeys', 'notAnObject', 'unknownKey', 'wrongValue'],
    ...['wrongBytes', 'wrongCodePoints', 'wrongItemCount', 'wrongNumber'],
  ],
  'place.ts': ['below', 'type Place'],
  'valibot.ts': ['expecting', 'mapOf', 'openObject', 'optional', 'plain'],
};

function moduleOf(name: string): string {
  const file = Object.entries(RUNTIME).find(([, names]) => names.includes(name))?.[0];
  return file ? `../../validators/${file}` : 'valibot';
}

/** One generated file in the making: what it imports, and what it declares. */
export class Source {
  readonly #imports = new Map<string, Set<string>>();
  readonly #names = new Map<string, string>();
  readonly #declarations: string[] = [];

  /** Imports a name: by default from our runtime, or else from valibot. */
  import(name: string, from = moduleOf(name)): string {
    this.#imports.set(from, (this.#imports.get(from) ?? new Set()).add(name));
    return name;
  }

  /** Last arguments that are `undefined` are left out. */
  call(name: string, ...args: (string | number | undefined)[]): string {
    return `${this.import(name)}(${args.filter((arg) => arg !== undefined).join(', ')})`;
  }

  /** Declares something once, under `wanted` or a numbered form of it, and returns the name. */
  declare(wanted: string, write: (name: string) => string): string {
    const content = write(wanted);
    const known = this.#names.get(content);
    if (known) return known;
    const taken = new Set(this.#names.values());
    let name = wanted;
    for (let number = 2; taken.has(name); number++) name = `${wanted}${number}`;
    this.#names.set(content, name);
    this.#declarations.push(write(name));
    return name;
  }

  /** Exports a function, under `name` or a numbered form of it. */
  export(name: string, signature: string, body: string): string {
    return this.declare(name, (id) => `export function ${id}${signature} {\n${body}\n}`);
  }

  /** The whole file, ending with `exported`. */
  finish(exported = ''): string {
    const imports = [...this.#imports].map(
      ([from, names]) => `import { ${[...names].join(', ')} } from '${from}';`,
    );
    return [imports.join('\n'), ...this.#declarations, exported].join('\n\n');
  }
}

/** A JSON value, or a regular expression, as code. Keys whose value is `undefined` are left out. */
export function literal(value: unknown): string {
  if (value instanceof RegExp) return String(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const entries = Object.entries(value).filter(([, part]) => part !== undefined);
  return objectLiteral(entries.map(([key, part]) => [key, literal(part)]));
}

export function objectLiteral(entries: readonly (readonly [key: string, code: string])[]): string {
  // Unless it is computed, a `__proto__` key sets the prototype.
  const keyed = entries.map(([key, code]) => `${key === '__proto__' ? `['${key}']` : literal(key)}: ${code}`);
  return `{ ${keyed.join(', ')} }`;
}

/** Joins conditions with `&&`, leaving out the ones that don't apply. */
export function all(tests: readonly (string | false | undefined)[]): string {
  return `(${tests.filter(Boolean).join(' && ')})`;
}

/** The same with `||`. */
export function any(tests: readonly (string | false)[]): string {
  return `(${tests.filter(Boolean).join(' || ') || 'false'})`;
}
