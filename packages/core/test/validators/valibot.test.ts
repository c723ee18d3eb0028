import { A2aCard } from '@agentfmt/core';
import { AgentIR, BrainCard, CogitaeAgent, Identity, RunLimits } from '@agentfmt/core/validators';
import * as v from 'valibot';
import { afterEach, describe, expect, it } from 'vitest';
import { agent, card, cogitae, withIdentity } from './samples.ts';

const messagesOf = (schema, input) => v.safeParse(schema, input).issues?.map((issue) => issue.message);

it("is made of valibot's own schemas and actions", () => {
  const visit = (node) => {
    const stock = node.reference(node.wrapped ?? node.options ?? node.requirement, []);
    expect(Object.values(v)).toContain(node.reference);
    // Open objects and maps wrap theirs, to keep every key.
    if (!node.pipe && !['object', 'record'].includes(node.type))
      expect(String(node['~run'])).toBe(String(stock['~run']));
    const { entries = {}, pipe = [], wrapped, item, value } = node;
    const forms = node.type === 'picklist' ? [] : (node.options ?? []);
    for (const part of [...Object.values(entries), ...pipe, ...forms, wrapped, item, value])
      if (part) visit(part);
  };
  for (const { schema } of [AgentIR, BrainCard, CogitaeAgent]) visit(schema);
});

it('composes, with paths through it', () => {
  const request = v.object({ agents: v.array(AgentIR.schema) });
  const { issues } = v.safeParse(request, { agents: [agent(), withIdentity({ name: '' })] });
  expect(issues.map(v.getDotPath)).toEqual(['agents.1.identity.name']);
});

describe('keys that the spec allows and does not know', () => {
  const odd = () => JSON.parse('{"later":[1],"constructor":"a","prototype":"b","__proto__":{"x":1}}');
  const customConditions = JSON.parse('{"constructor":"a","__proto__":"b","schedule":"every 2h"}');
  const trigger = { ...odd(), source: 'timer', filter: { customConditions, ...odd() } };

  it.each([
    [CogitaeAgent, { ...odd(), ...cogitae(), trigger }],
    [BrainCard, { ...card(), anchor: { ...odd(), ...card().anchor }, ...odd() }],
  ])('stay in a copy of a $name, in their order', ({ schema }, input) => {
    for (const each of [schema, v.partial(schema), v.required(schema, ['version'])]) {
      const output = v.parse(each, input);
      expect(JSON.stringify(output)).toBe(JSON.stringify(input));
      expect(output).not.toBe(input);
      expect(Object.getPrototypeOf(output)).toBe(Object.prototype);
    }
  });

  it('do not come through a pick', () => {
    const picked = v.parse(v.pick(CogitaeAgent.schema, ['name']), { ...cogitae(), ...odd() });
    expect(Object.keys(picked)).toEqual(['name']);
  });

  it("do not undo an app's own transformation", () => {
    const { schema } = CogitaeAgent;
    const Loud = { ...schema, entries: { ...schema.entries, name: v.pipe(v.string(), v.toUpperCase()) } };
    expect(v.parse(Loud, { ...cogitae(), later: 1 })).toMatchObject({ name: 'RELEASE NOTES', later: 1 });
  });
});

describe('as on a hand-written schema', () => {
  afterEach(() => {
    v.deleteGlobalConfig();
    v.deleteGlobalMessage('fr');
  });

  it('required refuses an agent with no tools', () => {
    const WithTools = v.required(CogitaeAgent.schema, ['tools']);
    const verdicts = [undefined, []].map((tools) => v.is(WithTools, { ...cogitae(), tools }));
    expect([v.is(WithTools, cogitae()), ...verdicts]).toEqual([false, false, true]);
  });

  it('pick and omit leave the other fields out', () => {
    const { prompt, ...others } = cogitae();
    expect(v.parse(v.pick(CogitaeAgent.schema, ['name']), cogitae())).toEqual({ name: 'Release notes' });
    expect(v.parse(v.omit(CogitaeAgent.schema, ['prompt']), cogitae())).toEqual(others);
    expect(v.parse(v.pick(BrainCard.schema, ['model']), card())).toEqual({ model: 'brain-app' });
    expect(
      v.parse(v.pick(RunLimits.schema, ['tokenBudget']), { tokenBudget: 1, cooldownSeconds: 1 }),
    ).toEqual({ tokenBudget: 1 });
  });

  it("what is picked from Houston's stays strict, until its entries go into an object", () => {
    const picked = v.pick(Identity.schema, ['slug']);
    expect(picked.type).toBe('strict_object');
    expect(v.is(picked, agent().identity)).toBe(false);
    expect(v.parse(v.object(picked.entries), agent().identity)).toEqual({ slug: 'release-notes' });
  });

  it('partial keeps the limits', () => {
    const patch = v.partial(AgentIR.schema.entries.identity);
    expect([{}, { slug: 'a' }, { slug: 'A' }].map((input) => v.is(patch, input))).toEqual([
      true,
      true,
      false,
    ]);
  });

  it("the app's global settings apply, but not to safeParse", () => {
    const input = withIdentity({ slug: 'A', name: 1, creator: { displayName: 'a', url: 'https:// ' } });
    const before = AgentIR.safeParse(input);
    v.setGlobalMessage('Non', 'fr');
    v.setGlobalConfig({ lang: 'fr' });
    expect(messagesOf(AgentIR.schema, input)).toEqual(['Non', 'Non', 'Non']);
    v.setGlobalConfig({ abortEarly: true });
    expect(messagesOf(AgentIR.schema, input)).toEqual(['Non']);
    expect(AgentIR.safeParse(input)).toEqual(before);
  });
});

it('puts a pattern into words', () => {
  expect(messagesOf(AgentIR.schema, withIdentity({ slug: 'A' }))).toEqual([
    'Invalid format: Expected 1 to 64 lower-case letters, digits or hyphens, with no hyphen first but received "A"',
  ]);
});

it('passes on the fields of an A2A card that agentfmt does not map', () => {
  const a2a = {
    ...{ name: 'Docs', description: '', version: '1', supportedInterfaces: [], skills: [] },
    ...{ defaultInputModes: [], defaultOutputModes: [], capabilities: {}, securitySchemes: { key: {} } },
  };
  expect(v.parse(A2aCard.schema, a2a)).toEqual(a2a);
  expect(v.is(A2aCard.schema, { ...a2a, capabilities: [] })).toBe(false);
  expect(A2aCard.safeParse({ ...a2a, capabilities: [] }).issues).toMatchObject([{ path: ['capabilities'] }]);
});
