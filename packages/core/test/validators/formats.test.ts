import { readFileSync } from 'node:fs';
import { isIPv6 } from 'node:net';
import {
  countBytes,
  countCodePoints,
  isDateTime,
  isLexiconDateTime,
  isLexiconUri,
  isUri,
} from '@agentfmt/core/internal/issues';
import { BrainCard } from '@agentfmt/core/validators';
import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { corpusPath, noCorpus } from '../../../../test/support/corpus.ts';
import { card, withBrain } from './samples.ts';

describe('where JSON Schema and Lexicon differ, or a peer departs from them', () => {
  it.each([
    ['2024-02-29T00:00:00Z', true, true],
    ['2000-02-29T00:00:00Z', true, true],
    ['1900-02-29T00:00:00Z', false, false],
    ['2026-02-30T00:00:00Z', false, false],
    ['2026-01-31t09:30:00Z', true, false],
    ['2026-01-31T09:30:00z', true, false],
    ['2026-01-31 09:30:00Z', false, false],
    ['2026-01-31T09:30:00+0100', false, false],
    ['2026-01-31T09:30:00-00:00', true, false],
    ['2016-12-31T23:59:60Z', true, false],
    ['2017-01-01T00:59:60+01:00', true, false],
    ['2016-12-31T23:59:60+01:00', false, false],
    ['0000-01-01T00:59:00+01:00', true, false],
    ['0000-01-01T01:00:00+01:00', true, true],
    [`2026-01-31T09:30:00.${'1'.repeat(60)}Z`, true, true],
  ])('the date %s', (text, jsonSchema, lexicon) => {
    expect([isDateTime(text), isLexiconDateTime(text)]).toEqual([jsonSchema, lexicon]);
  });

  it.each([
    ['https://example.com/a?b#c', true, true],
    ['https://example.com/a#b#c', false, true],
    ['https://example.com/é', false, true],
    ['https://example.com/a b', false, false],
    ['https://example.com/\0', false, false],
    ['https://[v1.a]/', true, true],
    ['at://did:plc:abc/app.example/1', false, true],
    ['file:///notes', true, true],
    ['web+app:open', true, true],
    ['a_b:open', false, false],
    ['http:', true, false],
  ])('the URI %j', (text, jsonSchema, lexicon) => {
    expect([isUri(text), isLexiconUri(text)]).toEqual([jsonSchema, lexicon]);
  });

  it('caps a Lexicon URI at 8,192 bytes', () => {
    expect([8190, 8191].map((length) => isLexiconUri(`a:${'x'.repeat(length)}`))).toEqual([true, false]);
  });
});

describe('against the platform', () => {
  it('knows every day of four centuries', () => {
    const two = (number) => String(number).padStart(2, '0');
    const wrong = [];
    for (let year = 1800; year < 2200; year++) {
      for (let month = 0; month <= 13; month++) {
        for (const day of [0, 1, 28, 29, 30, 31, 32]) {
          const text = `${year}-${two(month)}-${two(day)}T00:00:00.000Z`;
          if (isDateTime(text) !== (new Date(text).toJSON() === text)) wrong.push(text);
        }
      }
    }
    expect(wrong).toEqual([]);
  });

  it('knows IPv6 addresses', () => {
    const group = fc.constantFrom('1', '1', 'aB', 'ffff', '0', '', '12345', '1.2.3.4', '1.2.3', '256.1.1.1');
    const address = fc.array(group, { maxLength: 9, size: 'max' }).map((groups) => groups.join(':'));
    const agrees = fc.property(address, (text) => isUri(`https://[${text}]/`) === isIPv6(text));
    fc.assert(agrees, { seed: 1, numRuns: 20_000 });
  });

  it('counts bytes and code points', () => {
    const unit = fc.constantFrom('a', 'é', 'Ж', '語', '🚀', '\ud83d', '\ude80');
    const texts = fc.string({ unit, minLength: 60, maxLength: 110, size: 'max' });
    const agrees = fc.property(texts, (text) => {
      expect([countBytes(text), countCodePoints(text)]).toEqual([Buffer.byteLength(text), [...text].length]);
      expect(BrainCard.is(withBrain({ name: text }))).toBe(Buffer.byteLength(text) <= 200);
    });
    fc.assert(agrees, { seed: 1, numRuns: 2000 });
  });
});

describe.skipIf(noCorpus)('the AT Protocol interop cases', () => {
  it.each([
    ['datetime_syntax_valid', 'createdAt', true, 35],
    ['datetime_syntax_invalid', 'createdAt', false, 45],
    ['datetime_parse_invalid', 'createdAt', false, 7],
    ['uri_syntax_valid', 'siteUrl', true, 9],
    ['uri_syntax_invalid', 'siteUrl', false, 12],
  ])('%s', (file, field, valid, count) => {
    const lines = readFileSync(corpusPath('atproto/syntax', `${file}.txt`), 'utf8').split('\n');
    const cases = lines.filter((line) => line !== '' && !line.startsWith('# '));
    expect(cases).toHaveLength(count);
    for (const text of cases) {
      const input = { ...card(), [field]: text };
      expect([BrainCard.is(input), v.is(BrainCard.schema, input)], text).toEqual([valid, valid]);
    }
  });
});
