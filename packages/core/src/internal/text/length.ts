/** JSON Schema counts a string's code points; a Lexicon counts its UTF-8 bytes; JavaScript counts UTF-16 units. */
export type Unit = 'codePoints' | 'bytes' | 'utf16';

const ELLIPSIS = '…';

function width(codePoint: number, unit: Unit): number {
  if (unit === 'codePoints' || codePoint < 0x80) return 1;
  if (unit === 'utf16') return codePoint > 0xffff ? 2 : 1;
  if (codePoint < 0x800) return 2;
  return codePoint < 0x10000 ? 3 : 4;
}

/** Walks the longest start of `text` that is at most `max` units long. */
function walk(text: string, unit: Unit, max: number): { end: number; length: number } {
  let end = 0;
  let length = 0;
  while (end < text.length) {
    const codePoint = text.codePointAt(end) ?? 0;
    const next = length + width(codePoint, unit);
    if (next > max) break;
    length = next;
    end += codePoint > 0xffff ? 2 : 1;
  }
  return { end, length };
}

export function measure(text: string, unit: Unit): number {
  return walk(text, unit, Number.POSITIVE_INFINITY).length;
}

export function fits(text: string, max: number, unit: Unit): boolean {
  return text.length * (unit === 'bytes' ? 3 : 1) <= max || walk(text, unit, max).end === text.length;
}

/** `text` itself if it fits. Otherwise its start and an ellipsis, cut after a word or, failing that, a grapheme. */
export function shorten(text: string, max: number, unit: Unit): string {
  if (fits(text, max, unit)) return text;
  const { end } = walk(text, unit, max - measure(ELLIPSIS, unit));
  const space = Math.max(text.lastIndexOf(' ', end), text.lastIndexOf('\n', end));
  // In scripts without spaces, the last one may be far back.
  if (space > end / 2) return text.slice(0, space).trimEnd() + ELLIPSIS;
  const cutThrough = new Intl.Segmenter().segment(text.slice(0, end + 2)).containing(end);
  return text.slice(0, cutThrough?.index ?? end) + ELLIPSIS;
}
