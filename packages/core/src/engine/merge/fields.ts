import { equal, keysOf, valueAt } from '../../internal/values/index.ts';
import type { Writer } from '../../kit/writer.ts';
import { isSourced, type Text } from '../../model/sourced.ts';
import { mergeText } from '../../model/text/merge-text.ts';
import { mergeDocuments } from './documents.ts';

// In each function, `ours` is the base's, `before` is the echo's, and `after` is the input's.

function mergeField(key: string, ours: unknown, before: unknown, after: unknown): unknown {
  const [own, old, fresh] = [ours, before, after].map((field) => valueAt(field, ['value']));
  // A part's own file may have changed where its text in the model has not.
  const isRespelt =
    valueAt(ours, ['written']) !== undefined && valueAt(before, ['written']) !== valueAt(after, ['written']);
  if (!(isSourced(before) || isSourced(after)) || (equal(old, fresh) && !isRespelt)) return ours;
  // A value that was only worked out, such as a folder's name, never replaces one that someone chose.
  if (valueAt(after ?? before, ['derived']) && (!after || !equal(own, old))) return ours;
  // The input may lack a scheme, or a part of one, that its version cannot say.
  if (key === 'securitySchemes' && own)
    return { ...((after ?? before) as object), value: mergeDocuments(own, old, fresh) ?? {} };
  const isLongText =
    (key === 'text' || key === 'instructions') && [own, old, fresh].every((text) => typeof text === 'string');
  return isLongText
    ? { ...(after as Text), value: mergeText(String(own), String(old), String(fresh)) }
    : after;
}

/** Each sourced field as the base has it, unless the input differs from the echo. */
export function mergeFields<Part extends object>(ours: Part, before: Part | undefined, after: Part): Part {
  const entries = keysOf(ours, before ?? {}, after).map((key) => [
    key,
    mergeField(key, valueAt(ours, [key]), valueAt(before, [key]), valueAt(after, [key])),
  ]);
  return Object.fromEntries(entries) as Part;
}

/** A value of the base as the echo's writer respelt it. */
export const asEchoed = (field: Text, echo: Writer): string =>
  String(echo.fates.get(field)?.value ?? field.value);
