import { formats } from '@agentfmt/core';
import { planSync, projectSchema } from '@agentfmt/core/node';
import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import { scratch } from '../../../../test/support/scratch.ts';
import { agentFiles, configOf, targets } from './fixtures.ts';

const fitsSchema = new Ajv({ strictTypes: false }).compile(projectSchema());

function issuesOf(text: string) {
  try {
    planSync(scratch({ ...agentFiles(), 'agentfmt.json': text }));
    return [];
  } catch (error) {
    return error.issues;
  }
}

/** The key on line 8 is the one after `to` and `out`. */
const withOption = (option: object) => configOf([{ ...targets.houston, ...option }]);

it.each([
  [withOption({ to: 'huston' }), 7, /did you mean "houston"/],
  [withOption({ skils: [] }), 9, /did you mean "skills"/],
  [withOption({ 'drop-restrictions': true }), 9, /did you mean "dropRestrictions"/],
  [withOption({ dropRestrictions: 'yes' }), 9, /expected true or false, or an array/],
  [withOption({ skills: 'a,b' }), 9, /expected an array/],
  [withOption({ skip: [1] }), 10, /skip\[0\]: expected a string/],
  [withOption({ toolMap: { Read: 1 } }), 10, /toolMap\.Read: expected a string, or an array/],
  [withOption({ from: 'claude' }), 9, /goes beside "source"/],
  [withOption({ constructor: 1 }), 9, /not a known field/],
  [withOption({ out: '' }), 8, /expected some text/],
  [withOption({ out: undefined }), 6, /out: is required/],
  ['{ "agents": {} }', 1, /expected an array/],
  ['[]', 1, /expected an object/],
])('finds the mistake that the schema finds: %#', (text, line, message) => {
  expect(issuesOf(text)).toMatchObject([
    { file: 'agentfmt.json', line, message: expect.stringMatching(message) },
  ]);
  expect(fitsSchema(JSON.parse(text))).toBe(false);
});

it.each([
  [withOption({ supply: { identty: { name: 'A' } } }), 10, /supply\.identty: .*did you mean "identity"/],
  [withOption({ out: 'dist/' }), 8, /such as "dist\/agent.json"/],
  [withOption({ out: '~/a.json' }), 8, /only a shell/],
  [withOption({ out: 'dist\new.json' }), 8, /control character/],
  ['{\n  "agents": [],\n}', 3, /a comma too many/],
])('finds the mistake that only a rule finds: %#', (text, line, message) => {
  expect(issuesOf(text)).toMatchObject([
    { file: 'agentfmt.json', line, message: expect.stringMatching(message) },
  ]);
});

it('takes what the schema takes, with any format, a BOM, CRLF and backslashes', () => {
  const every = formats.map((to) => ({ to, out: `dist\\${to}`, strict: false, toolMap: { Read: ['a'] } }));
  const text = configOf([...Object.values(targets), ...every]);
  expect(fitsSchema(JSON.parse(text))).toBe(true);
  const root = scratch({ ...agentFiles(), 'agentfmt.json': `\uFEFF${text.replaceAll('\n', '\r\n')}` });
  expect(planSync(root).targets.at(-1).out).toBe(`dist/${formats.at(-1)}`);
});

it("gives editors the fields of each format's supply", () => {
  const supplying = (to: string) =>
    JSON.parse(withOption({ to, supply: { limits: { tokenBudget: 'many' } } }));
  expect([fitsSchema(supplying('cogitae')), fitsSchema(supplying('houston'))]).toEqual([false, true]);
});
