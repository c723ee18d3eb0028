import {
  cogitaeShape,
  houstonShape,
  rizomShape,
  shapeAt,
  suggest,
  unknownKeys,
} from '@agentfmt/core/internal/issues';
import { cogitaeLimits, houstonLimits, rizomLimits } from '@agentfmt/core/validators';
import { expect, it } from 'vitest';
import { card, cogitae } from './samples.ts';

it('has the limits of each spec as data', () => {
  expect(houstonLimits.identity.name).toEqual({ minLength: 1, maxLength: 120 });
  expect(houstonLimits.identity.icon.kind.values).toEqual(['emoji', 'url']);
  expect(houstonLimits.integrations).toEqual({
    maxItems: 64,
    items: { pattern: /^[A-Z0-9_]{1,64}$/u, patternWords: '1 to 64 capital letters, digits or underscores' },
  });
  expect(rizomLimits.anchor.category.values).toEqual(['person', 'team', 'organization']);
  expect(cogitaeLimits.actionPolicy.default).toBe('askFirst');
});

it('finds the shape at a path', () => {
  expect(shapeAt(cogitaeShape, ['parameters', 'top_p'])?.types).toEqual(['number', 'string']);
  expect(shapeAt(cogitaeShape, ['activeHours', 'daysOfWeek', 0])?.types).toEqual(['integer']);
  expect(shapeAt(cogitaeShape, ['trigger', 'filter', 'customConditions', 'any'])?.types).toEqual(['string']);
  expect(shapeAt(houstonShape, ['identity', 'icon'])?.required).toEqual(['kind']);
  expect(shapeAt(houstonShape, ['constructor'])).toBeUndefined();
});

it('finds unknown keys at every depth', () => {
  const skill = { id: 'a', name: 'A', description: '', tag: [] };
  const input = { ...card(), skills: [skill], ...JSON.parse('{"__proto__": {"deeper": 1}}') };
  expect(unknownKeys(rizomShape, input)).toEqual([
    { path: ['skills', 0, 'tag'], key: 'tag', known: ['id', 'name', 'tags', 'examples', 'description'] },
    expect.objectContaining({ path: ['__proto__'] }),
  ]);
});

it("takes a map's keys, and a value of the wrong type, as known", () => {
  const trigger = { source: 'timer', filter: { customConditions: { any: 'text' } } };
  expect(unknownKeys(cogitaeShape, { ...cogitae(), trigger, name: { first: 1 } })).toEqual([]);
});

it.each([
  ['file_system', 'fileSystem'],
  ['CLIPBOARD', 'clipboard'],
  ['timre', 'timer'],
  ['calender', 'calendar'],
  ['tiger', 'timer'],
  ['email', undefined],
  ['', undefined],
])('suggests for %j', (word, meant) => {
  expect(suggest(word, cogitaeLimits.trigger.source.values)).toBe(meant);
});
