import { CheckedCogitaeAgent } from '@agentfmt/cogitae';
import { A2aCard } from '@agentfmt/core';
import { issueAt, withChecks } from '@agentfmt/core/internal/issues';
import * as validators from '@agentfmt/core/validators';
import { generateObject, generateText, NoObjectGeneratedError, Output } from 'ai';
import { MockLanguageModelV3 } from 'ai/test';
import { Ajv2020 } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import fc from 'fast-check';
import { standardResponseFormat } from 'openai/helpers/standard-schema';
import { toStrictJsonSchema } from 'openai/lib/transform';
import { describe, expect, it } from 'vitest';
import { namedParts } from '../../../../scripts/codegen/fields.ts';
import { formats, readModel } from '../../../../scripts/codegen/formats.ts';
import { arbitraryOf } from '../../../../scripts/test/arbitrary.ts';
import { agent, card, cogitae, withBrain } from './samples.ts';

const { AgentIR, BrainCard, CogitaeAgent, Skill, Trigger, jsonSchema, structuredOutput, withJsonSchema } =
  validators;
const parts = formats.flatMap((format) => namedParts(readModel(format)));
const compile = (schema) => addFormats(new Ajv2020({ strict: true })).compile(schema);
const TUNING = ['modelSelection', 'parameters'];
const asJson = (value) => JSON.parse(JSON.stringify(value));

/** What a model that follows the strict schema would write for a document. */
function answerFor(schema, value) {
  if (value === undefined) return null;
  if (typeof value !== 'object') return value;
  if (schema.anyOf) {
    const form = schema.anyOf.find(({ properties }) => properties?.kind?.enum?.includes(value.kind) ?? true);
    return answerFor(form, value);
  }
  if (Array.isArray(value)) return value.map((item) => answerFor(schema.items, item));
  if (schema.items) return Object.entries(value).map(([key, text]) => ({ key, value: text }));
  const fields = Object.entries(schema.properties).map(([key, field]) => [key, answerFor(field, value[key])]);
  return Object.fromEntries(fields);
}

const modelThatSays = (answer) =>
  new MockLanguageModelV3({
    doGenerate: {
      content: [{ type: 'text', text: JSON.stringify(answer) }],
      finishReason: { unified: 'stop', raw: undefined },
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    },
  });

it('covers every validator', () => {
  const exported = Object.entries(validators).filter(([, value]) => '~standard' in value);
  expect(parts.map((part) => part.name).sort()).toEqual(exported.map(([name]) => name).sort());
});

describe.each(parts)('$name', (part) => {
  const validator = Object.values(validators).find(({ name }) => name === part.name);

  it('has a JSON Schema that takes what the validator takes', () => {
    const accepts = compile(jsonSchema(validator));
    // JSON Schema cannot count a card's bytes, so there it may take more.
    const isCard = /^(Brain|Anchor)/.test(part.name);
    const agreed = fc.property(fc.noBias(arbitraryOf(part, 20)), (input) => {
      const value = asJson(input ?? null);
      return validator.is(value) ? accepts(value) : isCard || !accepts(value);
    });
    fc.assert(agreed, { seed: 1, numRuns: 200 });
    expect(accepts([])).toBe(false);
  });

  it("has a strict schema that OpenAI's check leaves as it is", () => {
    const strict = structuredOutput(validator).jsonSchema;
    expect(toStrictJsonSchema(strict)).toEqual(strict);
    expect(JSON.stringify(strict)).not.toMatch(/"(oneOf|const|default|m(in|ax)Length)":|"format":"uri"/);
  });

  it('is a Standard JSON Schema on request, and the same validator', () => {
    const described = withJsonSchema(validator);
    const { input, output } = described['~standard'].jsonSchema;
    expect(input({ target: 'draft-2020-12' })).toEqual(jsonSchema(validator));
    expect(output({ target: 'draft-07' }).$schema).toContain('draft-07');
    expect(described['~standard'].validate(1)).toEqual(validator['~standard'].validate(1));
    expect(described.schema).toBe(validator.schema);
    expect(validator['~standard']).not.toHaveProperty('jsonSchema');
  });

  // A model always lists a Cogitae agent's tools.
  const asAnswered = (input) =>
    part.name === 'CogitaeAgent' ? { tools: [], ...asJson(input) } : asJson(input);

  const forAnthropic = () =>
    structuredOutput(validator, { provider: 'anthropic', omit: part.name === 'CogitaeAgent' ? TUNING : [] });

  it("has a schema within Anthropic's published rules", () => {
    const counts = { optional: 0, unions: 0 };
    const visit = ({ description, anyOf, ...schema }) => {
      if (anyOf) {
        expect(schema).toEqual({});
        counts.unions++;
        return anyOf.forEach(visit);
      }
      const { type, enum: choices = [], format = 'uri', pattern = '', minItems = 0, ...rest } = schema;
      const { items, properties = {}, required = [], additionalProperties, ...unsupported } = rest;
      expect(unsupported).toEqual({});
      expect(additionalProperties).toBe(type === 'object' ? false : undefined);
      expect(choices.filter((choice) => typeof choice === 'object')).toEqual([]);
      expect(['uri', 'date-time']).toContain(format);
      expect(pattern).toMatch(/^[\w^$:/]*$/);
      expect(minItems).toBeLessThanOrEqual(1);
      counts.optional += Object.keys(properties).length - required.length;
      for (const inner of [...Object.values(properties), ...(items ? [items] : [])]) visit(inner);
    };
    visit(forAnthropic().jsonSchema);
    expect(counts.optional).toBeLessThanOrEqual(24);
    expect(counts.unions).toBeLessThanOrEqual(16);
  });

  it("gets each document back from Anthropic's form", () => {
    const output = forAnthropic();
    const accepts = compile(output.jsonSchema);
    const isWrapped = !jsonSchema(validator).properties;
    const roundTrip = fc.property(arbitraryOf(part), (input) => {
      const document = asAnswered(input);
      const withNulls = answerFor(output.jsonSchema, isWrapped ? { value: document } : document);
      const answer = JSON.parse(JSON.stringify(withNulls, (_, value) => value ?? undefined));
      expect(accepts(answer)).toBe(true);
      expect(document).toMatchObject(output.parse(answer));
    });
    fc.assert(roundTrip, { seed: 1, numRuns: 30 });
  });

  it('gets each document back from its strict form', () => {
    const output = structuredOutput(validator);
    const accepts = compile(output.jsonSchema);
    const isWrapped = !jsonSchema(validator).properties;
    const roundTrip = fc.property(arbitraryOf(part), (input) => {
      const document = asAnswered(input);
      const answer = answerFor(output.jsonSchema, isWrapped ? { value: document } : document);
      expect(accepts(answer)).toBe(true);
      // An open object's unknown keys have no place in the answer.
      expect(document).toMatchObject(output.parse(answer));
      const again = output.parse(answer);
      expect(answerFor(output.jsonSchema, isWrapped ? { value: again } : again)).toEqual(answer);
    });
    fc.assert(roundTrip, { seed: 1, numRuns: 30 });
  });
});

describe('jsonSchema', () => {
  it('has descriptions as data, and is new each time', () => {
    expect(jsonSchema(Skill).properties.body.description).toMatch(/^The full SKILL\.md text/);
    jsonSchema(Skill).required.length = 0;
    expect(jsonSchema(Skill).required).toEqual(['slug', 'body']);
  });

  it("takes every card's URI, and refuses what is surely too long", () => {
    const accepts = compile(jsonSchema(BrainCard));
    expect(accepts({ ...card(), siteUrl: 'at://did:plc:abc/é' })).toBe(true);
    expect(accepts({ ...card(), siteUrl: 'foo bar' })).toBe(false);
    expect(accepts(withBrain({ name: 'a'.repeat(201) }))).toBe(false);
  });

  it('names a validator that has none', () => {
    expect(() => jsonSchema(A2aCard)).toThrow('A2A card has no JSON Schema');
  });
});

describe('structuredOutput', () => {
  const issuesOf = (validator, answer) => structuredOutput(validator)['~standard'].validate(answer).issues;
  const timer = (customConditions) => ({ source: 'timer', filter: { customConditions } });

  it('keeps a null that stands for no absent field, and leaves the answer as it was', () => {
    const answer = { ...cogitae(), name: null, model: null, tools: [null] };
    expect(issuesOf(CogitaeAgent, answer).map((issue) => issue.path)).toEqual([['name'], ['tools', 0]]);
    expect(answer.model).toBeNull();
  });

  it('takes a map as pairs or as it is, but no key twice', () => {
    const pair = { key: 'schedule', value: 'every 2h' };
    const { parse } = structuredOutput(Trigger);
    expect(parse(timer([pair]))).toEqual(timer({ schedule: 'every 2h' }));
    expect(parse(timer({ schedule: 'every 2h' }))).toEqual(timer({ schedule: 'every 2h' }));
    expect(issuesOf(Trigger, timer([pair, pair]))).toMatchObject([{ path: ['filter', 'customConditions'] }]);
  });

  it('tells the model the limits that a strict schema cannot hold', () => {
    const { identity } = structuredOutput(AgentIR).jsonSchema.properties;
    expect(identity.properties.name.description).toBe('Not empty. At most 120 characters.');
    const { anchor } = structuredOutput(BrainCard).jsonSchema.properties;
    expect(anchor.properties.name.description).toContain('At most 200 UTF-8 bytes.');
    expect(anchor.properties.category.description).toContain('person, team, organization');
  });

  it('puts the limits that Anthropic lacks into words, and holds the answer to them', () => {
    const output = structuredOutput(AgentIR, { provider: 'anthropic' });
    const { slug, tags } = output.jsonSchema.properties.identity.properties;
    expect(slug.description).toContain('/^[a-z0-9][a-z0-9-]{0,63}$/');
    expect(tags.description).toContain('At most 6 items.');
    const hours = structuredOutput(validators.ActiveHours, { provider: 'anthropic' });
    expect(hours.jsonSchema.properties.endHour.description).toContain('At least 0. At most 23.');
    expect(() => hours.parse({ startHour: 0, endHour: 24, daysOfWeek: [] })).toThrow(
      'endHour: expected at most 23',
    );
  });

  it('takes a choice in another letter case', () => {
    const { parse } = structuredOutput(Trigger, { provider: 'anthropic' });
    expect(parse({ source: 'FileSystem' })).toEqual({ source: 'fileSystem' });
    expect(() => parse({ source: 'files' })).toThrow('found "files"');
  });

  it.each([
    [
      { provider: 'anthropic' },
      /^CogitaeAgent has 44 optional fields, and Anthropic's .* allows 24 .*`omit`/,
    ],
    [{ provider: 'constructor' }, 'provider: expected "openai" or "anthropic", found "constructor"'],
    [{ omit: ['prompt'] }, 'omit: "prompt" is not an optional field of CogitaeAgent'],
    [{ omit: ['tool'] }, 'omit: "tool" is not an optional field'],
  ])('refuses %j at once', (options, message) => {
    expect(() => structuredOutput(CogitaeAgent, options)).toThrow(message);
  });

  it.each([{}, { provider: 'anthropic', omit: TUNING }])(
    'makes a model list the tools, with %j',
    (options) => {
      const output = structuredOutput(CheckedCogitaeAgent, options);
      expect(output.jsonSchema.required.filter((key) => key === 'tools')).toEqual(['tools']);
      expect(output.jsonSchema.properties.tools).toEqual({
        description: 'The only tools that the agent may use. Empty for none.',
        type: 'array',
        items: { type: 'string' },
      });
      for (const answer of [cogitae(), { ...cogitae(), tools: null }]) {
        expect(output.parse(answer).tools).toEqual([]);
        expect(output['~standard'].validate(answer).value.tools).toEqual([]);
      }
    },
  );

  it('gives no tools where the model is not asked for them', () => {
    const output = structuredOutput(CogitaeAgent, { omit: ['tools'] });
    expect(output.jsonSchema.properties).not.toHaveProperty('tools');
    expect(output.parse(cogitae()).tools).toEqual([]);
  });

  it('runs the checks of a derived validator', () => {
    const Checked = withChecks(CogitaeAgent, ({ model }) =>
      model ? [] : [issueAt('model', [], 'has none')],
    );
    expect(jsonSchema(Checked)).toEqual(jsonSchema(CogitaeAgent));
    expect(issuesOf(Checked, { ...cogitae(), model: null })).toMatchObject([{ code: 'model' }]);
  });

  it('refuses a draft that it does not write', () => {
    const { input } = structuredOutput(Skill)['~standard'].jsonSchema;
    expect(() => input({ target: 'openapi-3.0' })).toThrow('"openapi-3.0" is not supported');
  });
});

describe.each([
  [AgentIR, agent()],
  [BrainCard, card()],
  [CogitaeAgent, { ...cogitae(), tools: ['files'] }],
])('$name from a model', (validator, document) => {
  const schema = structuredOutput(validator);
  const answer = answerFor(schema.jsonSchema, document);

  it('comes through the AI SDK', async () => {
    const model = modelThatSays(answer);
    expect((await generateObject({ model, schema, prompt: 'Write one.' })).object).toStrictEqual(document);
    expect(model.doGenerateCalls[0].responseFormat.schema).toMatchObject(schema.jsonSchema);
    const { output } = await generateText({ model, output: Output.object({ schema }), prompt: 'Write one.' });
    expect(output).toStrictEqual(document);
  });

  it('is refused there when it is wrong', async () => {
    const call = generateObject({ model: modelThatSays({}), schema, prompt: 'Write one.' });
    await expect(call).rejects.toSatisfy(NoObjectGeneratedError.isInstance);
  });

  it('comes through the OpenAI SDK', () => {
    const format = standardResponseFormat(schema, 'agent');
    expect(format.json_schema).toMatchObject({ strict: true, schema: schema.jsonSchema });
    expect(format.$parseRaw(JSON.stringify(answer))).toStrictEqual(document);
  });
});
