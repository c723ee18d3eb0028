import { AsyncLocalStorage } from 'node:async_hooks';
import { builtInConverter, type Format } from '../default-converter.ts';
import type { Converter } from '../engine/converter.ts';
import type { BuiltInFormat } from '../formats/built-in.ts';
import type { FormatDefinition } from '../kit/format.ts';

const inUse = /* @__PURE__ */ new AsyncLocalStorage<unknown>();

/** Runs `action`, and all that it awaits, with an app's formats in `planSync`, `planInit` and the rest of this entry. */
export function withConverter<Definitions extends FormatDefinition, Result>(
  converter: Converter<Definitions>,
  action: () => Result,
): Result {
  return inUse.run(converter, action);
}

/** The converter of the nearest `withConverter`, or else the built-in one. Its type knows only the built-in ids. */
export function currentConverter(): Converter<BuiltInFormat> {
  return (inUse.getStore() as Converter<BuiltInFormat> | undefined) ?? builtInConverter;
}

/** The formats in use that are an app's own. */
export const addedFormats = (): Format[] =>
  currentConverter().formats.filter((id) => !builtInConverter.formats.includes(id));
