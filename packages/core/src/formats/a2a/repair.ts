import { type Fields, isFields } from '../../internal/values/index.ts';
import type { Reader } from '../../kit/index.ts';
import type { Path } from '../../validators/index.ts';
import { versionOf } from './validator.ts';

const CARD_LISTS = ['defaultInputModes', 'defaultOutputModes', 'skills'];

/** A card as the spec has it, from one as real servers write it. */
export function repairCard(card: Fields, reader: Reader): unknown {
  const clean = withoutNulls(withLists(card, reader), [], reader);
  if (!isFields(clean) || !('url' in clean) || 'protocolVersion' in clean || 'supportedInterfaces' in clean)
    return clean;
  const message = 'set to "0.3.0", since cards from before that field was required are read as such';
  reader.notes.push({ kind: 'defaulted', impact: 'none', path: ['protocolVersion'], message });
  return { ...clean, protocolVersion: '0.3.0' };
}

/** Go writes an empty list as null. Protocol Buffers, in which A2A 1.0 is defined, leave it out. */
function withLists(card: Fields, reader: Reader): Fields {
  if (!isFields(card)) return card;
  const isV1 = versionOf(card) === '1.0' && Array.isArray(card.supportedInterfaces);
  const fill = (fields: Fields, keys: readonly string[], path: Path): Fields => {
    const empty = keys.filter((key) => fields[key] === null || (isV1 && fields[key] === undefined));
    const message = 'set to an empty list, since the spec requires one';
    for (const key of empty)
      reader.notes.push({ kind: 'defaulted', impact: 'none', path: [...path, key], message });
    return { ...fields, ...Object.fromEntries(empty.map((key) => [key, []])) };
  };
  const filled = fill(card, CARD_LISTS, []);
  if (!Array.isArray(filled.skills)) return filled;
  const skills = filled.skills.map((skill, index) =>
    isFields(skill) ? fill(skill, ['tags'], ['skills', index]) : skill,
  );
  return { ...filled, skills };
}

/** What a null stands for, where it is a scheme's scopes. A requirement without that key would ask for no login. */
function emptyAt(path: Path, key: string): object | undefined {
  if (path.at(-2) === 'security' && typeof path.at(-1) === 'number') return [];
  const isInRequirement = path.at(-3) === 'securityRequirements' && path.at(-1) === 'schemes';
  return isInRequirement || (path.at(-2) === 'flows' && key === 'scopes') ? {} : undefined;
}

function withoutNulls(value: unknown, path: Path, reader: Reader): unknown {
  if (Array.isArray(value)) return value.map((item, index) => withoutNulls(item, [...path, index], reader));
  // An extension's parameters are its own affair.
  if (!isFields(value) || path.at(-1) === 'params') return value;
  const entries = Object.entries(value).flatMap(([key, child]) => {
    if (child !== null) return [[key, withoutNulls(child, [...path, key], reader)]];
    const empty = emptyAt(path, key);
    if (empty) {
      const message = 'set to no scopes, since the spec allows no null here';
      reader.notes.push({ kind: 'defaulted', impact: 'none', path: [...path, key], message });
      return [[key, empty]];
    }
    reader.note([...path, key], 'the spec allows no null here, so it was read as absent');
    return [];
  });
  return Object.fromEntries(entries);
}
