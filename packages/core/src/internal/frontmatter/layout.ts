// Where things stand in a YAML text.
import { COLLECTION_STYLE, EVENT_ID, type Event, getScalarValue, SCALAR_STYLE } from 'js-yaml';
import { eventsOf } from './events.ts';

export type Style = 'plain' | 'single' | 'double' | 'block-text' | 'flow' | 'block';

export interface YamlNode {
  /** Its offset, after any tag or anchor. Undefined for a value that is left empty. */
  readonly start: number | undefined;
  readonly style: Style;
  /** Its fields or items. A field's `start` is that of its key. */
  readonly inside: {
    readonly key: string | number;
    readonly start: number | undefined;
    readonly value: YamlNode;
  }[];
}

/** The value of the one key that `source` has. Undefined where that is not YAML. */
export function valueNode(source: string): YamlNode | undefined {
  const events = eventsIfAny(source);
  // The first event opens the document.
  let next = 1;
  const read = (): YamlNode | undefined => {
    const event = events[next++];
    if (!event || event.type === EVENT_ID.POP) return undefined;
    const node: YamlNode = { ...lookOf(event), inside: [] };
    while (event.type === EVENT_ID.MAPPING || event.type === EVENT_ID.SEQUENCE) {
      const opening = events[next];
      const first = read();
      const value = first && event.type === EVENT_ID.MAPPING ? read() : first;
      if (!first || !value) break;
      const isNamed = value !== first && opening?.type === EVENT_ID.SCALAR;
      const key = isNamed ? getScalarValue(source, opening) : node.inside.length;
      node.inside.push({ key, start: first.start, value });
    }
    return node;
  };
  return read()?.inside[0]?.value;
}

function eventsIfAny(source: string): Event[] {
  try {
    return eventsOf(source);
  } catch {
    return [];
  }
}

function lookOf(event: Event): Pick<YamlNode, 'start' | 'style'> {
  if (event.type === EVENT_ID.ALIAS) return { start: event.anchorStart - '*'.length, style: 'plain' };
  if ('start' in event)
    return { start: event.start, style: event.style === COLLECTION_STYLE.FLOW ? 'flow' : 'block' };
  if (event.type !== EVENT_ID.SCALAR || event.valueStart < 0) return { start: undefined, style: 'plain' };
  if (event.style === SCALAR_STYLE.SINGLE_QUOTED) return { start: event.valueStart - 1, style: 'single' };
  if (event.style === SCALAR_STYLE.DOUBLE_QUOTED) return { start: event.valueStart - 1, style: 'double' };
  return { start: event.valueStart, style: event.style === SCALAR_STYLE.PLAIN ? 'plain' : 'block-text' };
}

export interface Comment {
  readonly start: number;
  /** From its `#` to the end of its line. */
  readonly text: string;
}

export function commentsIn(source: string): Comment[] {
  if (!source.includes('#')) return [];
  let outsideValues = '';
  for (const event of eventsIfAny(source)) {
    if (event.type !== EVENT_ID.SCALAR || event.valueStart < 0) continue;
    const value = source.slice(event.valueStart, event.valueEnd);
    outsideValues += source.slice(outsideValues.length, event.valueStart) + value.replaceAll('#', '_');
  }
  outsideValues += source.slice(outsideValues.length);
  return Array.from(outsideValues.matchAll(/(?<![^ \t\n])#[^\n]*/g), ({ 0: text, index }) => ({
    start: index,
    text,
  }));
}
