/** A lone surrogate counts as one. */
export function countCodePoints(text: string): number {
  let count = 0;
  for (let index = 0; index < text.length; count++) {
    index += (text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1;
  }
  return count;
}

/** The size in UTF-8, without encoding anything. A lone surrogate counts as its replacement: three. */
export function countBytes(text: string): number {
  let count = 0;
  for (let index = 0; index < text.length; index++) {
    const point = text.codePointAt(index) ?? 0;
    count += point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
    if (point > 0xffff) index++;
  }
  return count;
}

/** A code point is one or two UTF-16 units, so `length` settles most texts. */
export function fitsCodePoints(text: string, max: number): boolean {
  return text.length <= max || (text.length <= 2 * max && countCodePoints(text) <= max);
}

/** An engine stores most texts at one byte a unit, and then knows at once that this cannot match. */
const BEYOND_LATIN_1 = /[\u0100-\uffff]/;

/** Lowers the worst case, three bytes a unit, reading four units at a time and no more than it must. */
function surelyFitsBytes(text: string, max: number): boolean {
  if (2 * text.length <= max && !BEYOND_LATIN_1.test(text)) return true;
  let most = 3 * text.length;
  for (let at = 0; most > max && at + 4 <= text.length; at += 4) {
    const bits =
      text.charCodeAt(at) | text.charCodeAt(at + 1) | text.charCodeAt(at + 2) | text.charCodeAt(at + 3);
    most -= bits < 0x80 ? 8 : bits < 0x800 ? 4 : 0;
  }
  return most <= max;
}

/** A UTF-16 unit is at least one byte, so a text that is far too long is never read. */
export function fitsBytes(text: string, max: number): boolean {
  return text.length <= max && (surelyFitsBytes(text, max) || countBytes(text) <= max);
}
