import { ValidationError } from '../../validators/index.ts';
import { issueAt } from '../issues/index.ts';
import { compact, type Fields, hasAgentShape, isFields, type Scalar } from '../values/index.ts';

/** A document in the making: any field, at any depth, may be unset. */
export type DeepPartial<Value> = Value extends Scalar
  ? Value
  : Value extends readonly (infer Item)[]
    ? DeepPartial<Item>[]
    : Value extends object
      ? { [Key in keyof Value]?: DeepPartial<Value[Key]> | undefined }
      : Value;

/** A deep copy, as a file would hold it: keys whose value is `undefined` are left out. */
export function copyJson<Value extends object>(value: Value): Value {
  try {
    return compact(value) as Value;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new ValidationError([
      issueAt('too-large', [], 'the document is too large or too deeply nested to copy'),
    ]);
  }
}

function fillIn(defaults: unknown, value: unknown): unknown {
  if (!isFields(defaults) || !isFields(value)) return value === undefined ? defaults : value;
  const filled = Object.entries(defaults).map(([key, part]) => [key, fillIn(part, value[key])]);
  // The first spread gives the keys their order.
  return { ...defaults, ...value, ...Object.fromEntries(filled) };
}

/** A copy of what a builder starts from. A valid document stays as it is, and any other gets the `defaults` it lacks. */
export function startDraft<State extends object>(
  start: State,
  isValid: (value: unknown) => boolean,
  defaults: State,
): State {
  if (!isFields(start))
    throw new ValidationError([issueAt('wrong-type', [], 'expected a name, a document or a draft')]);
  if (hasAgentShape(start))
    throw new ValidationError([
      issueAt(
        'wrong-type',
        [],
        'this agent has no format yet; start from convertToDraft(agent, { to }).output',
      ),
    ]);
  return (isValid(start) ? copyJson(start) : fillIn(defaults, copyJson(start))) as State;
}

/** Whether a draft's list can be edited. A draft may come from anywhere, so its type proves nothing. */
export const isObjectList = (list: unknown): list is Fields[] => Array.isArray(list) && list.every(isFields);

/**
 * Gives an id to each item that has none. `claim` returns one that is not in `taken`, and adds it there. A list
 * that is too long is left for the validator to refuse.
 */
export function fillIds<Item extends object>(
  items: Item[] | undefined,
  key: keyof Item,
  { maxItems }: { readonly maxItems: number },
  claim: (item: Item, index: number, taken: Set<string>) => string,
): void {
  if (!items || !isObjectList(items) || items.length > maxItems) return;
  const list: Item[] = items;
  const taken = new Set(list.map((item) => item[key] as string));
  for (const [index, item] of list.entries())
    if (item[key] === undefined) list[index] = { [key]: claim(item, index, taken), ...item };
}
