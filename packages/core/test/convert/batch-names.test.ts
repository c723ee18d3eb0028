import { convert, formats, readAgent } from '@agentfmt/core';
import { expect, it } from 'vitest';
import { convertAnyhow, nameless } from './agents.ts';
import { houston, plugin, skill, subagent } from './samples.ts';

const named = formats.filter((format) => !nameless.includes(format));

function namesOf(inputs, to, from) {
  const takenNames = new Set<string>();
  return inputs.map(
    (input) => readAgent(convertAnyhow(input, { to, from, takenNames }).output, { from: to }).name,
  );
}

it.each(named)('numbers a name that is taken, for %s', (to) => {
  const inputs = [subagent(), subagent(), subagent()];
  expect(namesOf(inputs, to)).toEqual(['reviewer', 'reviewer-2', 'reviewer-3']);
  const own = convertAnyhow(subagent(), { to }).output;
  expect(namesOf([own, own], to, to)).toEqual(['reviewer', 'reviewer-2']);
});

it.each([
  ['respells', ['Code Reviewer', 'code-reviewer']],
  ['cuts', [`${'long '.repeat(14)}one`, `${'long '.repeat(14)}two`, `${'long '.repeat(14)}six`]],
  ['spells out', ['Щ'.repeat(30), 'Щ'.repeat(31)]],
  ['has just numbered', ['a', 'a', 'a-2']],
])('keeps apart names that a target %s', (_, names) => {
  const inputs = names.map((name, index) => houston({}, { name, slug: `s${index}` }));
  for (const to of ['claude-subagent', 'houston-package'])
    expect(new Set(namesOf(inputs, to)).size).toBe(names.length);
});

it('keeps slugs apart too, and reports the new name', () => {
  const takenNames = new Set<string>();
  const [first, second] = ['Bread', 'Cake'].map((displayName) =>
    convert(plugin({ 'skills/a/SKILL.md': skill('a') }, { displayName }), { to: 'houston', takenNames }),
  );
  expect([first, second].map(({ output }) => output.identity.slug)).toEqual(['kit', 'cake-2']);
  expect(second.report).toContainEqual(
    expect.objectContaining({ kind: 'changed', message: expect.stringContaining('"Cake 2"') }),
  );
});
