import { type Event, parseEvents, YAMLException } from 'js-yaml';

/** The library recurses, and so does most of what handles the data. */
export const MAX_NESTING = 100;

/** Control characters and halves of a pair. */
const UNPRINTABLE = /(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

/** The place before a bracket that starts a line, unless that is a block text's first line, which sets its indentation. */
const BEFORE_CLOSER = /(?=[\]}])(?<=[^|>+-]\n *)/g;

/**
 * A YAML text's events, which point into it by offset. As apps do, it allows any character in a value, and a closing
 * bracket right below its key. The library allows neither, so it is given a copy without them.
 * @throws YAMLException
 */
export function eventsOf(source: string): Event[] {
  const printable = source.replace(UNPRINTABLE, '_');
  const parse = (text: string): Event[] => parseEvents(text, { maxDepth: MAX_NESTING + 2 });
  try {
    return parse(printable);
  } catch (error) {
    if (!(error instanceof YAMLException && error.reason === 'deficient indentation')) throw error;
    const pieces = printable.split(BEFORE_CLOSER);
    let offset = 0;
    const origins = pieces.flatMap((piece) => {
      const start = offset;
      offset += piece.length;
      return Array.from({ length: piece.length + 1 }, (_, index) => start + index);
    });
    return parse(pieces.join(' ')).map((event) => moved(event, origins));
  }
}

const OFFSET = /^(start|(value|anchor|tag)(Start|End))$/;

function moved(event: Event, origins: readonly number[]): Event {
  const offsets = Object.entries(event).filter(([name]) => OFFSET.test(name));
  return { ...event, ...Object.fromEntries(offsets.map(([name, at]) => [name, origins[at] ?? at])) };
}
