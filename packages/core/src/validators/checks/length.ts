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

/** A UTF-16 unit is one to three bytes, so `length` settles most texts. */
export function fitsBytes(text: string, max: number): boolean {
  return 3 * text.length <= max || (text.length <= max && countBytes(text) <= max);
}
