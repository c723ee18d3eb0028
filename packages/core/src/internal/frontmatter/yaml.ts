import {
  CORE_SCHEMA,
  constructFromEvents,
  defineMappingTag,
  defineScalarTag,
  defineSequenceTag,
  mapTag,
  type Schema,
  seqTag,
  strTag,
  YAMLException,
} from 'js-yaml';
import { isFields } from '../values/index.ts';
import { eventsOf, MAX_NESTING } from './events.ts';

/** How many times longer than its text aliases may make the data. */
const MAX_GROWTH = 100;

export interface Problem {
  readonly problem: string;
  /** In the header, from 0. */
  readonly line?: number | undefined;
  readonly isTooDeep?: true;
}

export type Parsed = { data: Record<string, unknown> } | Problem;

const TOO_DEEP = `it is nested deeper than the limit of ${MAX_NESTING} levels`;

let schema: Schema | undefined;

/** Strict YAML 1.2, as data only. */
export function parseYaml(header: string): Parsed {
  try {
    schema ??= dataSchema();
    // With `json`, repeated keys are left to the schema.
    const [found, ...more] = constructFromEvents(eventsOf(header), { source: header, schema, json: true });
    const data = found ?? {};
    if (!isFields(data) || more.length > 0) return { problem: 'it is not a list of "key: value" lines' };
    const problem = header.includes('*') ? aliasProblem(data, header.length * MAX_GROWTH) : undefined;
    return problem ? { problem } : { data };
  } catch (error) {
    if (!(error instanceof YAMLException)) return { problem: (error as Error).message };
    if (error.reason.includes('maxDepth')) return { problem: TOO_DEEP, isTooDeep: true };
    return { problem: error.reason, line: error.mark?.line };
  }
}

/** YAML's core types. Any other tag is passed over, and its value stays a text, a list or a map. */
function dataSchema(): Schema {
  const map: typeof mapTag = {
    ...mapTag,
    addPair: (fields, key, value) =>
      mapTag.has(fields, keyName(key))
        ? 'Map keys must be unique'
        : mapTag.addPair(fields, keyName(key), value),
  };
  const anyTag = { matchByTagPrefix: true, identify: (): boolean => false };
  return CORE_SCHEMA.withTags(
    map,
    defineScalarTag('', { ...anyTag, resolve: strTag.resolve }),
    defineSequenceTag('', { ...seqTag, ...anyTag }),
    defineMappingTag('', { ...map, ...anyTag }),
  );
}

/** To YAML, a template's `{{name}}` is a map whose key is a map. */
function keyName(key: unknown): unknown {
  const names = isFields(key) ? Object.keys(key) : [];
  return names.length === 1 ? `{ ${names[0]} }` : key;
}

/** Aliases can make a short text stand for a huge value, or for one that holds itself. `room` is in characters. */
function aliasProblem(data: unknown, room: number): string | undefined {
  let left = room;
  const look = (value: unknown, depth: number): string | undefined => {
    left -= typeof value === 'string' ? value.length + 1 : 1;
    if (left < 0) return `its aliases make it longer than the limit of ${MAX_GROWTH} times its text`;
    if (typeof value !== 'object' || value === null) return undefined;
    if (depth > MAX_NESTING) return TOO_DEEP;
    for (const inner of Array.isArray(value) ? value : Object.entries(value).flat()) {
      const problem = look(inner, depth + 1);
      if (problem) return problem;
    }
    return undefined;
  };
  return look(data, 0);
}
