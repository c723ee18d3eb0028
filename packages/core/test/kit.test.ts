import * as core from '@agentfmt/core';
import * as formats from '@agentfmt/core/formats';
import * as kit from '@agentfmt/core/kit';
import { expect, it } from 'vitest';

it('the kit stays small, since each name is a promise', () => {
  expect(Object.keys(kit).length).toBeLessThanOrEqual(90);
});

it.each([
  ['@agentfmt/core', core, 'defineFormat writeTools findRestriction restrictionAt'],
  [
    '@agentfmt/core/formats',
    formats,
    'readPrompt writePrompt fixFrontmatter fixParts lintLinks lintSymbolicLinks lintAgentSkills markdownFile readSkills writeSkillFolders',
  ],
])('%s still has its part of the kit', (_, entry, names) => {
  for (const name of names.split(' ')) {
    expect(entry[name], name).toBeTypeOf('function');
    expect(entry[name], name).toBe(Reflect.get(kit, name));
  }
});

it.each(
  'extension parse print accept errors lint fix homes nameAt members inProject lintMembers fixMembers placeSupply takesRoutine canPassThrough'.split(
    ' ',
  ),
)('a format with %s at the top is refused, since it would never be used', (member) => {
  const format = {
    id: 'old',
    label: 'an old file',
    role: { kind: 'card' },
    read: () => ({}),
    write: () => ({}),
  };
  expect(core.createConverter([format]).formats).toEqual(['old']);
  const create = () => core.createConverter([{ ...format, [member]: () => [] }]);
  expect(create).toThrow(TypeError);
  expect(create).toThrow(`"old" has ${member},`);
});
