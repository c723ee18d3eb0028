import {
  type ArraySchema,
  array,
  type GenericSchema,
  type GenericValidation,
  type ObjectSchema,
  object,
} from 'valibot';
import { isJsonObject } from '../checks/json.ts';
import { suggest } from '../suggest.ts';
import { checkPart, type Run, type RunConfig, refusal, withRun } from './run.ts';

// valibot's own containers copy their input, which reorders keys and loses `__proto__` and `constructor`.
// They also take arrays for objects, stop at the first unknown key, and list issues without end.

type Entries = Record<string, GenericSchema>;

/** The schema for a key that `entries` lacks. With none, the key is let be. */
type Rest = (key: string, entries: Entries) => GenericSchema | undefined;

/** How many unknown keys are searched for a misspelling of a missing one. */
const MAX_STRANGERS = 100;

function walkObject(entries: Entries, rest: Rest, run: Run, config: RunConfig): void {
  const input = run.value;
  if (!isJsonObject(input)) {
    checkPart(run, config, refusal({ type: 'object', expects: 'Object' }), input);
    return;
  }
  const strangers: string[] = [];
  for (const key in input) {
    const value = input[key];
    const isKnown = Object.hasOwn(entries, key);
    if (!isKnown && strangers.length < MAX_STRANGERS) strangers.push(key);
    // A field that is `undefined` is absent, as it will be in the JSON.
    const schema = isKnown ? value !== undefined && entries[key] : rest(key, entries);
    if (schema && !checkPart(run, config, schema, value, key)) return;
  }
  for (const key in entries) {
    if (entries[key]?.type.endsWith('optional')) continue;
    if (Object.hasOwn(input, key) && input[key] !== undefined) continue;
    const missing = refusal({ type: 'required', requirement: suggest(key, strangers) });
    if (!checkPart(run, config, missing, undefined, key)) return;
  }
}

function objectWith<const Fields extends Entries>(
  entries: Fields,
  rest: Rest,
): ObjectSchema<Fields, undefined> {
  return withRun(object(entries), (self, run, config) => walkObject(self.entries, rest, run, config));
}

/** An object that keeps unknown keys. They must pass `rest`, where that is given. */
export function openObject<const Fields extends Entries>(
  entries: Fields,
  rest?: GenericSchema,
): ObjectSchema<Fields, undefined> {
  return objectWith(entries, () => rest);
}

/** An object that reports each unknown key. */
export function closedObject<const Fields extends Entries>(entries: Fields): ObjectSchema<Fields, undefined> {
  return objectWith(entries, (key, known) =>
    refusal({ type: 'unknown_key', requirement: suggest(key, Object.keys(known)) }),
  );
}

/** An object with free keys. */
export function mapOf<Value>(value: GenericSchema<Value>): GenericSchema<Record<string, Value>> {
  return openObject({}, value);
}

/** Unlike in a pipe, the bounds on its length are checked even where an item is wrong. */
export function arrayOf<Item extends GenericSchema>(
  item: Item,
  ...bounds: GenericValidation<unknown[]>[]
): ArraySchema<Item, undefined> {
  return withRun(array(item), (_, run, config) => {
    const input = run.value;
    if (!Array.isArray(input)) {
      checkPart(run, config, refusal({ type: 'array', expects: 'Array' }), input);
      return;
    }
    for (const bound of bounds) bound['~run'](run as { value: unknown[]; typed: true }, config);
    if (run.issues && config.abortEarly) return;
    for (let index = 0; index < input.length; index++) {
      if (!checkPart(run, config, item, input[index], index)) return;
    }
  });
}
