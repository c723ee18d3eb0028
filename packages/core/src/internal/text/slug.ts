import transliterate from '@sindresorhus/transliterate';
import { portableName } from '../files/portable-names.ts';
import { oncePerRun } from '../values/one-run.ts';

const SLUG_LENGTH = 64;

/** Far more than any slug needs. Spelling out a huge text would be slow. */
const READ_LENGTH = 2000;

const cut = (slug: string, length: number): string => slug.slice(0, length).replace(/-$/, '');

/** The library goes through its whole table for each text, and a conversion asks for one name many times. */
const inLatin = (text: string): string =>
  oncePerRun([inLatin, text], () => transliterate(text.normalize('NFKC')));

/**
 * Lower-case ASCII words joined by hyphens, as Houston and Rizom derive them, except that accents, Cyrillic,
 * Greek and Arabic are spelt out rather than lost. Empty where the text has no such letter.
 */
export function slugify(text: string, maxLength: number = SLUG_LENGTH): string {
  const start = text.slice(0, READ_LENGTH);
  const latin = /^[ -~]*$/.test(start) ? start : inLatin(start);
  const words = latin.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
  return cut(words.replace(/[^a-z0-9]+/g, '-').replace(/^-/, ''), maxLength);
}

/**
 * A slug for a name in any script, which any system takes as a file's name: `aux` becomes `aux-<noun>`. Where no letter
 * survives, it is `noun` and a hash, so that names stay apart.
 */
export function slugFor(name: string, noun: string, maxLength: number = SLUG_LENGTH): string {
  const slug = slugify(name, maxLength);
  return portableName(slug, noun) || `${noun}-${hashOf(name)}`;
}

/** A few letters and digits that tell texts apart. Someone who tries can make two of them alike. */
export function hashOf(text: string): string {
  let hash = 0;
  for (let index = 0; index < text.length; index++)
    hash = (Math.imul(hash, 31) + text.charCodeAt(index)) >>> 0;
  return hash.toString(36);
}

/**
 * Claims `id` in `taken`, or else the first free one of `id-2`, `id-3` and so on, within `maxLength`. With the
 * same `counts` for each call, many repeats of one id take linear time.
 */
export function claimUnique(
  id: string,
  taken: Set<string>,
  maxLength: number = SLUG_LENGTH,
  counts: Map<string, number> = new Map(),
): string {
  let candidate = id;
  let count = counts.get(id) ?? 1;
  while (taken.has(candidate)) {
    const suffix = `-${++count}`;
    candidate = cut(id, maxLength - suffix.length).replace(/\p{Surrogate}$/u, '') + suffix;
  }
  counts.set(id, count);
  taken.add(candidate);
  return candidate;
}

/** The ids, with a number after each one that repeats an earlier one. */
export function numberRepeats(ids: readonly string[]): string[] {
  const [taken, seen, counts] = [new Set(ids), new Set<string>(), new Map<string, number>()];
  return ids.map((id) => (seen.has(id) ? claimUnique(id, taken, SLUG_LENGTH, counts) : seen.add(id) && id));
}
