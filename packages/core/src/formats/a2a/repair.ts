import { type Fields, isFields } from '../../internal/values/index.ts';
import type { Reader } from '../../model/reader.ts';
import type { Path } from '../../validators/index.ts';

/** A card as the spec has it, from one as real servers write it. */
export function repairCard(card: Fields, reader: Reader): unknown {
  const clean = withoutNulls(card, [], reader);
  if (!isFields(clean) || !('url' in clean) || 'protocolVersion' in clean || 'supportedInterfaces' in clean)
    return clean;
  const message = 'set to "0.3.0", since cards from before that field was required are read as such';
  reader.notes.push({ kind: 'defaulted', impact: 'none', path: ['protocolVersion'], message });
  return { ...clean, protocolVersion: '0.3.0' };
}

function withoutNulls(value: unknown, path: Path, reader: Reader): unknown {
  if (Array.isArray(value)) return value.map((item, index) => withoutNulls(item, [...path, index], reader));
  // An extension's parameters are its own affair.
  if (!isFields(value) || path.at(-1) === 'params') return value;
  const entries = Object.entries(value).flatMap(([key, child]) => {
    if (child !== null) return [[key, withoutNulls(child, [...path, key], reader)]];
    reader.note([...path, key], 'the spec allows no null here, so it was read as absent');
    return [];
  });
  return Object.fromEntries(entries);
}
