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

const { AgentIR, BrainCard, CogitaeAgent, Skill, Trigger, jsonSchema, structuredOutput } = validators;
const parts = formats.flatMap((format) => namedParts(readModel(format)));
const compile = (schema) => addFormats(new Ajv2020({ strict: true })).compile(schema);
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

  it('gets each document back from its strict form', () => {
    const output = structuredOutput(validator);
    const accepts = compile(output.jsonSchema);
    const isWrapped = !jsonSchema(validator).properties;
    const roundTrip = fc.property(arbitraryOf(part), (input) => {
      const document = asJson(input);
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

  it('runs the checks of a derived validator', () => {
    const Checked = withChecks(CogitaeAgent, ({ tools }) => (tools ? [] : [issueAt('tools', [], 'has all')]));
    expect(jsonSchema(Checked)).toEqual(jsonSchema(CogitaeAgent));
    expect(issuesOf(Checked, { ...cogitae(), tools: null })).toMatchObject([{ code: 'tools' }]);
  });

  it('refuses a draft that it does not write', () => {
    const { input } = structuredOutput(Skill)['~standard'].jsonSchema;
    expect(() => input({ target: 'openapi-3.0' })).toThrow('"openapi-3.0" is not supported');
  });
});

describe.each([
  [AgentIR, agent()],
  [BrainCard, card()],
  [CogitaeAgent, cogitae()],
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
