import { issueAt, withChecks } from '@agentfmt/core/internal/issues';
import {
  Anchor,
  CogitaeAgent,
  CustomConditions,
  Icon,
  Identity,
  Skill,
  Trigger,
} from '@agentfmt/core/validators';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { agent, card, cogitae } from './samples.ts';

describe.each([
  [Identity, agent().identity, { name: '' }, ['name']],
  [Icon, { kind: 'emoji', value: '🧾' }, { kind: 'picture' }, ['kind']],
  [Skill, { slug: 'a', body: 'b' }, { title: 'A' }, ['title']],
  [Anchor, card().anchor, { did: 1 }, ['did']],
  [Trigger, { source: 'timer' }, { filter: { calendarIds: [1] } }, ['filter', 'calendarIds', 0]],
  [CustomConditions, { schedule: 'every 2h' }, { schedule: 2 }, ['schedule']],
])('the part $name', (part, valid, fault, path) => {
  const invalid = { ...valid, ...fault };

  it('gives its verdict by every way in', () => {
    expect(part.parse(valid)).toBe(valid);
    expect([part.is(valid), v.is(part.schema, valid)]).toEqual([true, true]);
    expect([part.is(invalid), v.is(part.schema, invalid)]).toEqual([false, false]);
    expect(() => part.parse(invalid)).toThrow(`Not a valid ${part.name}:`);
  });

  it('starts paths at itself', () => {
    expect(part['~standard'].validate(invalid).issues).toMatchObject([{ path }]);
  });
});

describe('a validator with more checks', () => {
  const noSecret = (value) => ('secret' in value ? [issueAt('secret', ['secret'], 'must go')] : []);
  const Checked = withChecks(CogitaeAgent, noSecret, noSecret);
  const leaky = { ...cogitae(), secret: 1 };

  it('refuses what they find, by every way in', () => {
    expect([Checked.is(cogitae()), v.is(Checked.schema, cogitae())]).toEqual([true, true]);
    expect(Checked.is(leaky)).toBe(false);
    expect(() => Checked.parse(leaky)).toThrow('secret: must go');
    const { issues } = v.safeParse(v.object({ agent: Checked.schema }), { agent: leaky });
    expect(issues.map((issue) => [v.getDotPath(issue), issue.message])).toEqual([
      ['agent.secret', 'must go'],
    ]);
  });

  it("lists their issues after the spec's", () => {
    const { issues } = Checked.safeParse({ ...leaky, name: 1 });
    expect(issues.map((issue) => issue.code)).toEqual(['wrong-type', 'secret']);
  });

  it("has the spec's entries", () => {
    expect(Checked.schema.entries).toBe(CogitaeAgent.schema.entries);
  });
});
