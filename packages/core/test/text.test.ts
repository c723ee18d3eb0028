import { claimUnique, measure, shorten, slugFor } from '@agentfmt/core/internal/text';
import fc from 'fast-check';
import { expect, it } from 'vitest';

it.each([
  ['Head of Talent!', 'head-of-talent'],
  ['Café Straße', 'cafe-strasse'],
  ['Бухгалтер', 'bukhgalter'],
  ['ＡＩ 助手', 'ai'],
  [`${'a'.repeat(63)} b`, 'a'.repeat(63)],
])('the slug of %j is %j', (name, slug) => {
  expect(slugFor(name, 'agent')).toBe(slug);
});

it('keeps apart names that leave no letter', () => {
  const slugs = ['会计', '律师', '🤖'].map((name) => slugFor(name, 'agent'));
  expect(new Set(slugs).size).toBe(3);
  for (const slug of slugs) expect(slug).toMatch(/^agent-[a-z0-9]+$/);
});

it('numbers repeats within the length limit', () => {
  const taken = new Set();
  expect(['abcde', 'abcde', 'abcde'].map((id) => claimUnique(id, taken, 5))).toEqual([
    'abcde',
    'abc-2',
    'abc-3',
  ]);
});

it('shortens after a word, or else after a whole grapheme', () => {
  expect(shorten('one two three', 12, 'codePoints')).toBe('one two…');
  expect(shorten('👨‍👩‍👧👨‍👩‍👧', 9, 'codePoints')).toBe('👨‍👩‍👧…');
  expect(shorten('日本語の文', 10, 'bytes')).toBe('日本…');
});

it('measures as the platform does, and never shortens past the limit', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.integer({ min: 3, max: 20 }), (text, max) => {
      expect(measure(text, 'bytes')).toBe(Buffer.byteLength(text));
      expect(measure(text, 'codePoints')).toBe([...text].length);
      const short = shorten(text, max, 'bytes');
      expect(Buffer.byteLength(short)).toBeLessThanOrEqual(max);
      expect(text.startsWith(short.replace(/…$/, ''))).toBe(true);
    }),
    { seed: 1 },
  );
});
