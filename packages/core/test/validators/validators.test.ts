import { AgentIR, BrainCard, CogitaeAgent, ValidationError } from '@agentfmt/core/validators';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { agent, card, cogitae, withBrain, withIdentity } from './samples.ts';

describe.each([
  ['AgentIR', AgentIR, agent],
  ['BrainCard', BrainCard, card],
  ['CogitaeAgent', CogitaeAgent, cogitae],
])('%s', (name, { is, parse, safeParse, schema, '~standard': standard }, sample) => {
  it('gives a valid input back as the same object, by every way in', () => {
    const input = Object.freeze(sample());
    expect(is(input)).toBe(true);
    expect(parse(input)).toBe(input);
    expect(safeParse(input)).toEqual({ success: true, output: input });
    expect(safeParse(input).output).toBe(input);
    expect(standard.validate(input).value).toBe(input);
    expect(v.parse(schema, input)).toEqual(input);
  });

  it.each([null, undefined, 1, 'text', [], new Date(0), new Map(), () => {}, Symbol('s'), 1n])(
    'refuses %s',
    (input) => {
      expect(is(input)).toBe(false);
      expect(safeParse(input).issues).toEqual([
        expect.objectContaining({
          code: 'wrong-type',
          path: [],
          message: expect.stringMatching(/^expected an object, found /),
        }),
      ]);
    },
  );

  it('gives the same issues by every way in', () => {
    const { issues } = safeParse({});
    expect(issues.length).toBeGreaterThan(3);
    expect(standard.validate({})).toEqual({
      issues: issues.map((issue) => ({ ...issue, message: issue.problem })),
    });
    expect(() => parse({})).toThrow(ValidationError);
    expect(() => parse({})).toThrow(
      expect.objectContaining({ issues, message: expect.stringContaining(`Not a valid ${name}:`) }),
    );
  });

  it('can be given to filter', () => {
    expect([sample(), {}, sample()].filter(is)).toHaveLength(2);
  });

  it('takes an object with no prototype', () => {
    const input = Object.assign(Object.create(null), sample());
    expect([is(input), v.is(schema, input)]).toEqual([true, true]);
  });
});

describe('verdicts that stock checks get wrong', () => {
  const hours = (startHour) => ({ ...cogitae(), activeHours: { startHour, endHour: 1, daysOfWeek: [] } });
  it.each([
    ['120 astral characters', AgentIR, withIdentity({ name: '🚀'.repeat(120) }), true],
    ['121 astral characters', AgentIR, withIdentity({ name: '🚀'.repeat(121) }), false],
    ['a slug of 64', AgentIR, withIdentity({ slug: 'a'.repeat(64) }), true],
    ['a slug of 65', AgentIR, withIdentity({ slug: 'a'.repeat(65) }), false],
    ['a slug with a line break', AgentIR, withIdentity({ slug: 'a\n' }), false],
    ['an undefined optional field', AgentIR, withIdentity({ tagline: undefined }), true],
    ['an undefined required field', AgentIR, withIdentity({ name: undefined }), false],
    ['a null optional field', AgentIR, withIdentity({ tagline: null }), false],
    ['200 bytes', BrainCard, withBrain({ name: 'é'.repeat(100) }), true],
    ['201 bytes', BrainCard, withBrain({ name: `${'é'.repeat(100)}a` }), false],
    ['201 bytes of lone surrogates', BrainCard, withBrain({ name: '\ud800'.repeat(67) }), false],
    ['the right $type', BrainCard, { ...card(), $type: 'ai.rizom.brain.card' }, true],
    ['a wrong $type', BrainCard, { ...card(), $type: 'ai.rizom.brain.card#main' }, false],
    ['an array for an object', CogitaeAgent, { ...cogitae(), limits: [] }, false],
    ['a Date for an object', CogitaeAgent, { ...cogitae(), limits: new Date(0) }, false],
    ['an infinite number', CogitaeAgent, { ...cogitae(), parameters: JSON.parse('{"top_p":1e999}') }, false],
    ['hour 23', CogitaeAgent, hours(23), true],
    ['hour 1.5', CogitaeAgent, hours(1.5), false],
  ])('%s', (_, validator, input, valid) => {
    expect([validator.is(input), v.is(validator.schema, input)]).toEqual([valid, valid]);
  });

  it.each(['__proto__', 'constructor', 'prototype', 'toString'])('treats %s as any other key', (key) => {
    const entry = (value) => JSON.parse(`{"${key}": ${JSON.stringify(value)}}`);
    const timer = (customConditions) => ({
      ...cogitae(),
      trigger: { source: 'timer', filter: { customConditions } },
    });
    const kept = { ...entry(1), ...timer(entry('text')) };
    const before = JSON.stringify(kept);
    expect(JSON.stringify(CogitaeAgent.parse(kept))).toBe(before);
    expect([kept, timer(entry(1))].map((input) => v.is(CogitaeAgent.schema, input))).toEqual([true, false]);
    expect(v.is(AgentIR.schema, { ...agent(), ...entry(1) })).toBe(false);
    expect(CogitaeAgent.safeParse(timer(entry(1))).issues).toMatchObject([
      { code: 'wrong-type', path: ['trigger', 'filter', 'customConditions', key] },
    ]);
    expect(AgentIR.safeParse({ ...agent(), ...entry(1) }).issues).toMatchObject([
      { code: 'unknown-key', path: [key] },
    ]);
  });

  it('never fails without an issue', () => {
    const hidden = Object.defineProperty(agent(), 'instructions', { enumerable: false });
    expect(AgentIR.safeParse(hidden).issues).toHaveLength(1);
  });
});
