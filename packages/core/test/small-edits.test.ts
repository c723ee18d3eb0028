import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { editJson } from '../src/internal/files/edit-json.ts';
import { decodeText, restyle } from '../src/internal/text/index.ts';

describe('restyle', () => {
  it.each([
    ['\uFEFFa\r\nb\r\n', 'a\nc\nd\n', '\uFEFFa\r\nc\r\nd\r\n'],
    ['a\r\nb\nc\r\nd\n', 'a\nB\nc\nnew\nd\n', 'a\r\nB\nc\r\nnew\r\nd\n'],
    ['a\nb', 'a\nc', 'a\nc'],
  ])('gives the style of %j to %j', (original, updated, expected) => {
    expect(restyle(new TextEncoder().encode(original), updated)).toBe(expected);
  });

  it('changes nothing but style, and gives an unedited file back', () => {
    const text = fc.array(fc.constantFrom('a', 'b', '\n', '\r\n', '\r')).map((parts) => parts.join(''));
    fc.assert(
      fc.property(text, text, (original, other) => {
        expect(restyle(original, decodeText(original))).toBe(original);
        expect(decodeText(restyle(original, decodeText(other)))).toBe(decodeText(other));
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});

describe('editJson', () => {
  it.each([
    ['{"b":1.10, "a":"\\u00e9", "c":1}', { a: 'é', b: 1.1, c: 2 }, '{"b":1.10, "a":"\\u00e9", "c":2}'],
    ['[1.0, 2.0, 3.0]', [0, 1, 3], '[0, 1.0, 3.0]'],
    ['[1.0, 2.0]', [2, 1], '[2.0, 1.0]'],
    ['[{"a": 1.0, "b": 1}]', [{ b: 2, a: 1 }], '[{"a": 1.0, "b": 2}]'],
    [
      '\uFEFF{\r\n\t"a": 1e3,\r\n\t"b": 2\r\n}\r\n',
      { a: 1000, c: [1] },
      '\uFEFF{\r\n\t"a": 1e3,\r\n\t"c": [\r\n\t\t1\r\n\t]\r\n}\r\n',
    ],
  ])('edits %j', (text, after, expected) => {
    expect(editJson(text, after)).toBe(expected);
  });

  it('reaches any value from any other', () => {
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(1, 'a', null),
        fc.array(tie('value'), { maxLength: 4 }),
        fc.dictionary(fc.constantFrom('a', 'b', '__proto__'), tie('value')),
      ),
    }));
    fc.assert(
      fc.property(value, value, fc.constantFrom(0, 2, '\t'), (before, after, unit) => {
        const text = JSON.stringify(before, null, unit);
        expect(editJson(text, before)).toBe(text);
        expect(JSON.parse(editJson(text, after))).toEqual(JSON.parse(JSON.stringify(after)));
      }),
      { seed: 2, numRuns: 1000 },
    );
  });
});
