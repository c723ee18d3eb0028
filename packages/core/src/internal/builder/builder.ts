import { type Finding, ValidationError } from '../../validators/index.ts';
import { issueAt, quote } from '../issues/index.ts';
import { compact, valueAt } from '../values/index.ts';

/** Some fields of an object. One that is `undefined` is left out of the document. */
export type Changes<Value> = { [Key in keyof Value]?: Value[Key] | undefined };

/** A document in the making: any field, and any field of an object in it, may be unset. */
export type Draft<Document> = {
  [Key in keyof Document]?:
    | (NonNullable<Document[Key]> extends readonly unknown[] ? Document[Key] : Changes<Document[Key]>)
    | undefined;
};

/** No builder is one of these, so the compiler's complaint about `build()` shows the fields that are missing. */
export interface MissingFields<Fields> {
  readonly missingFields: Fields;
}

/** What the builders share. `Missing` names the required fields that are not set yet. */
export abstract class Builder<Document extends object, Missing extends string> {
  /** Never changed, so builders share its parts. It shares none with the caller. */
  protected readonly draft: Draft<Document>;
  /** Only for the compiler: an unfinished builder cannot pass for a finished one. */
  declare protected readonly missing?: Missing;

  constructor(draft: Draft<Document>) {
    this.draft = draft;
  }

  /** The draft with all that can be derived, validated, and the consumer's objections to it. */
  protected abstract finish(draft: Draft<Document>): { document: Document; errors: readonly Finding[] };

  /** A new builder with these fields replaced. */
  protected set<Next = this>(changes: Draft<Document>): Next {
    const Same = this.constructor as new (draft: Draft<Document>) => Next;
    return new Same(merge(this.draft, changes));
  }

  /** A new builder with some fields of the object at `key` replaced. */
  protected setIn<Key extends keyof Document, Next = this>(
    key: Key,
    changes: Changes<NonNullable<Document[Key]>>,
  ): Next {
    const Same = this.constructor as new (draft: Draft<Document>) => Next;
    return new Same({ ...this.draft, [key]: merge(this.draft[key] ?? {}, changes) });
  }

  /** A new document. Throws a `ValidationError` if it fails the spec or has a lint error. */
  build(this: [Missing] extends [never] ? unknown : MissingFields<Missing>): Document;
  build(): Document {
    const { document, errors } = this.finish(copyJson(this.draft));
    if (errors.length > 0) throw new ValidationError(errors);
    return document;
  }
}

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
export function indexIn(key: string, ids: readonly string[], id: string): number {
  const index = ids.indexOf(id);
  if (index < 0) throw new ValidationError([issueAt('not-found', [key], `there is no ${quote(id)}`)]);
  return index;
}
