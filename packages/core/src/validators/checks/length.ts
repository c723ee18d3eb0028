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

/** Starts from the worst case, three bytes a unit, and reads only until that is down to `max`. */
function shrinksTo(text: string, max: number): boolean {
  if (2 * text.length <= max && !BEYOND_LATIN_1.test(text)) return true;
  let most = 3 * text.length;
  for (let index = 0; most > max && index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (unit < 0x800) most -= unit < 0x80 ? 2 : 1;
    else if (unit >= 0xd800 && (text.codePointAt(index) ?? 0) > 0xffff) most -= 2;
  }
  return most <= max;
}

/** A UTF-16 unit is one to three bytes, so `length` settles most texts. */
export function fitsBytes(text: string, max: number): boolean {
  return 3 * text.length <= max || (text.length <= max && shrinksTo(text, max));
}
