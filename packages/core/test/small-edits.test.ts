import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { editJson } from '../src/internal/files/edit-json.ts';
import { parseJsonc } from '../src/internal/files/json.ts';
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
    ['{"b": 1, "d": 1}', { a: 0, b: 1, c: 0, d: 1 }, '{"a": 0, "b": 1, "c": 0, "d": 1}'],
    ['{\n  "a": 1 // one\n}', { a: 1, b: 2 }, '{\n  "a": 1, // one\n  "b": 2\n}'],
    ['{\n  // on b\n  "b": 1,\n}', { a: 0, b: 1, c: 2 }, '{\n  "a": 0,\n  // on b\n  "b": 1,\n  "c": 2,\n}'],
    ['{\n  "a": 1, // one\n  "b": 2\n}', { b: 2 }, '{\n  // one\n  "b": 2\n}'],
    ['{\n  // none yet\n}', { a: 1 }, '{\n  "a": 1\n  // none yet\n}'],
    ['// none yet', { a: 1 }, '// none yet\n{\n  "a": 1\n}\n'],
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

describe('JSON with comments', () => {
  it.each([
    ['{\n  // a\n  "a": 1\n  "b": 2\n}', 'line 4, column 3: a comma is missing'],
    ['{ /* a */ "a": 1, "a": 2 }', 'line 1, column 19: the key'],
    ['{ "a": 1 } /* open', 'line 1, column 12'],
    ['[,]', 'line 1, column 2'],
  ])('refuses %j with its place', (text, message) => {
    expect(() => parseJsonc(text)).toThrow(message);
  });

  it('keeps every comment outside a removed member, and the order of keys', () => {
    const leaf = fc.constantFrom<unknown>(1, 'a // b', '/* ,]', [], [1, 2], {}, { x: 1 });
    const object = fc.uniqueArray(fc.tuple(fc.constantFrom(...'abcde'), leaf), { selector: ([key]) => key });
    const fillers = fc.infiniteStream(
      fc.constantFrom('', ' ', '\n  ', ' // @, "\n', '/* @ */', '\r\n/* @\n*/ '),
    );
    fc.assert(
      fc.property(
        object,
        object,
        fillers,
        fc.boolean(),
        fc.boolean(),
        (old, fresh, filler, hasComma, isList) => {
          let count = 0;
          const gap = (): string =>
            `${filler.next().value}${filler.next().value}`.replace(/@/g, () => `c${count++}.`);
          const members = old.map(
            ([key, value]) => `${gap()}${isList ? '' : `"${key}":`}${JSON.stringify(value)}${gap()}`,
          );
          const body = members.join(',') + (hasComma && old.length > 0 ? ',' : '') + gap();
          const text = gap() + (isList ? `[${body}]` : `{${body}}`) + gap();
          const after = isList ? fresh.map(([, value]) => value) : Object.fromEntries(fresh);
          const edited = editJson(text, after);
          expect(editJson(text, parseJsonc(text))).toBe(text);
          expect(parseJsonc(edited)).toEqual(after);
          expect(edited.match(/c\d+\./g)?.sort()).toEqual(text.match(/c\d+\./g)?.sort());
          if (isList) return;
          const [was, wanted] = [old.map(([key]) => key), Object.keys(after)];
          const keys = Object.keys(parseJsonc(edited) as object);
          const shared = was.filter((key) => wanted.includes(key));
          expect(keys.filter((key) => was.includes(key))).toEqual(shared);
          if (`${wanted.filter((key) => was.includes(key))}` === `${shared}`) expect(keys).toEqual(wanted);
        },
      ),
      { seed: 3, numRuns: 1000 },
    );
  });
});
