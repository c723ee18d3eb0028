import { isJsonObject } from './checks/json.ts';
import type { Path } from './issue.ts';

export type JsonType = 'string' | 'number' | 'integer' | 'boolean' | 'null' | 'array' | 'object';

/** What a spec knows of one place in a document. Where it offers several forms, they are merged. */
export interface Shape {
  readonly types: readonly JsonType[];
  /** An object's known keys. Look one up with {@link shapeAt}, which inherited names don't fool. */
  readonly fields?: Readonly<Record<string, Shape>>;
  /** The keys that every form of the object needs. */
  readonly required?: readonly string[];
  /** The values of a map, whose keys are free. */
  readonly rest?: Shape;
  readonly items?: Shape;
}

export interface UnknownKey {
  /** It ends with the key. */
  readonly path: Path;
  readonly key: string;
  /** The keys that the spec has in this place, to `suggest` from. */
  readonly known: readonly string[];
}

function childOf(shape: Shape, key: string | number): Shape | undefined {
  if (typeof key === 'number') return shape.items;
  return shape.fields && Object.hasOwn(shape.fields, key) ? shape.fields[key] : shape.rest;
}

/** The shape at `path`, or `undefined` where the spec has no such place. */
export function shapeAt(shape: Shape, path: Path): Shape | undefined {
  return path.reduce<Shape | undefined>((parent, key) => parent && childOf(parent, key), shape);
}

/** Every key in `value` that the spec lacks, in document order. Their values are not entered. */
export function unknownKeys(shape: Shape, value: unknown): UnknownKey[] {
  const found: UnknownKey[] = [];
  const visit = (place: Shape, part: unknown, path: Path): void => {
    const { items } = place;
    if (Array.isArray(part) && items && hasParts(items)) {
      for (const [index, item] of part.entries()) visit(items, item, [...path, index]);
    } else if (isJsonObject(part) && (place.fields || place.rest)) {
      let known: string[] | undefined;
      for (const key of Object.keys(part)) {
        const child = childOf(place, key);
        if (child) {
          if (hasParts(child)) visit(child, part[key], [...path, key]);
        } else if (part[key] !== undefined) {
          known ??= Object.keys(place.fields ?? {});
          found.push({ path: [...path, key], key, known });
        }
      }
    }
  };
  visit(shape, value, []);
  return found;
}

function hasParts(shape: Shape): boolean {
  return Boolean(shape.fields ?? shape.rest ?? shape.items);
}
