import { type ParseResult, ValidationError } from '../../validators/index.ts';
import type { IssueCode } from '../../validators/issue-code.ts';
import { issueAt, quote } from '../issues/index.ts';
import { isFields, valueAt } from '../values/index.ts';
import { copyJson, isObjectList } from './draft.ts';

/** Some fields of an object. One that is `undefined` is left out of the document. */
export type Changes<Value> = { [Key in keyof Value]?: Value[Key] | undefined };

/** No builder is one of these, so the compiler's complaint about `build()` shows the fields that are missing. */
export interface MissingFields<Fields> {
  readonly missingFields: Fields;
}

/**
 * What the builders share. `Missing` names the required fields that are not set yet, `Code` is that of the
 * issues, and `State` is the draft.
 */
export abstract class Builder<
  Document extends object,
  Missing extends string,
  Code extends IssueCode,
  State extends object,
> {
  /** Never changed, so builders share its parts. It shares none with the caller. */
  protected readonly draft: State;
  /** Only for the compiler: an unfinished builder cannot pass for a finished one. */
  declare protected readonly missing?: Missing;

  constructor(draft: State) {
    this.draft = draft;
  }

  /** Adds all that can be derived to `draft`, which is a copy, and checks it as the consumer would. */
  protected abstract finish(draft: State): ParseResult<Document, Code>;

  /** A new builder with these fields replaced. */
  protected set<Next = this>(changes: State): Next {
    const Same = this.constructor as new (draft: State) => Next;
    return new Same(merge(this.draft, changes));
  }

  /** A new builder with some fields of the object at `key` replaced. */
  protected setIn<Key extends keyof State, Next = this>(key: Key, changes: NonNullable<State[Key]>): Next {
    const Same = this.constructor as new (draft: State) => Next;
    const own = this.draft[key];
    return new Same({ ...this.draft, [key]: merge(isFields(own) ? own : {}, changes) });
  }

  /** The list at `key`, to edit. */
  protected listAt<Key extends keyof State & string>(key: Key): NonNullable<State[Key]> {
    const list = this.draft[key] ?? [];
    if (isObjectList(list)) return list as NonNullable<State[Key]>;
    throw new ValidationError([issueAt('wrong-type', [key], 'expected a list of objects')]);
  }

  /** The fields so far, as plain data that a builder can start from again. What `build()` derives is not in it. */
  toDraft(): State {
    return copyJson(this.draft);
  }

  /** Like `build()`, but it returns the issues rather than throw, and can be called at any stage. */
  safeBuild(): ParseResult<Document, Code> {
    return this.finish(this.toDraft());
  }

  /** A new document. Throws a `ValidationError` if it fails the spec or has a lint error. */
  build(this: [Missing] extends [never] ? unknown : MissingFields<Missing>): Document;
  build(): Document {
    const result = this.safeBuild();
    if (!result.success) throw new ValidationError(result.issues);
    return result.output;
  }
}

/** An `undefined` unsets a field. A list's items that stay in place are the builder's own, and need no copy. */
function merge<Value extends object>(base: Value, changes: object): Value {
  const copy = (value: unknown): unknown => copyJson([value])[0];
  const copied = Object.entries(changes).map(([key, value]) => {
    const own = valueAt(base, [key]);
    if (!Array.isArray(value) || !Array.isArray(own)) return [key, copy(value)];
    return [key, value.map((item, index) => (item === own[index] ? item : copy(item)))];
  });
  return { ...base, ...Object.fromEntries(copied) };
}

/** Where the item with this slug or id is in the list at `key`. A typo is an error, not a change that does nothing. */
export function indexIn(key: string, ids: readonly (string | undefined)[], id: string): number {
  const index = ids.indexOf(id);
  if (index < 0) throw new ValidationError([issueAt('not-found', [key], `there is no ${quote(id)}`)]);
  return index;
}
