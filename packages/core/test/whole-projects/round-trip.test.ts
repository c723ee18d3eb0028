import { convert, readAgent } from '@agentfmt/core';
import { describe, expect, it } from 'vitest';
import { mills, WORDS } from './mills.ts';
import { edited, FORMATS, refusal } from './support.ts';

const pairs = FORMATS.flatMap((from) => FORMATS.flatMap((to) => (to === from ? [] : [[from, to]])));

describe.each(pairs)('a project of %s, by way of %s,', (from, to) => {
  const base = mills[from];
  const options = { to, dropRestrictions: true };
  const there = () => convert(base, { from, ...options }).output;
  const back = (middle, more = {}) => convert(middle, { from: to, to: from, base, ...more });
  const { hook, ...others } = WORDS;
  const has = (word) => JSON.stringify(base).includes(word);

  it('comes back equal, with no consent', () => {
    const { output, changes } = back(there());
    expect(output).toEqual(base);
    expect(changes).toEqual({ written: [], removed: [] });
  });

  it.each(Object.entries(others).filter(([, word]) => has(word)))(
    'gets an edit of its %s, and nothing else',
    (_, word) => {
      expect(back(edited(there(), word, 'oats')).output).toEqual(edited(base, word, 'oats'));
    },
  );

  if (has(hook))
    it('needs consent for an edit of its guard, which may loosen it', () => {
      expect(refusal(() => back(edited(there(), hook, 'oats')))).toContain('hook');
    });

  if (has(hook))
    it('gets an edit of its guard, and nothing else', () => {
      const { output } = back(edited(there(), hook, 'oats'), { dropRestrictions: true });
      expect(output).toEqual(edited(base, hook, 'oats'));
    });
});

describe.each(pairs)('the data of a project of %s, in %s,', (from, to) => {
  const input = mills[from];
  const data = () => JSON.parse(JSON.stringify(readAgent(input)));

  it('gives the files that the project gives', () => {
    const options = { to, dropRestrictions: true };
    expect(convert(data(), options).output).toEqual(convert(input, options).output);
  });

  it('needs consent for the same gains', () => {
    const gainsOf = (source) =>
      convert(source, { to, dropRestrictions: true })
        .report.flatMap(({ gain }) => (gain ? `${gain.part ?? 'agent'} ${gain.power}` : []))
        .sort();
    const isRefused = (source) => refusal(() => convert(source, { to })) !== '';
    expect([gainsOf(data()), isRefused(data())]).toEqual([gainsOf(input), isRefused(input)]);
  });
});
