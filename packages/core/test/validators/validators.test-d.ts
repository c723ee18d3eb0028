import { issueAt, withChecks } from '@agentfmt/core/internal/issues';
import {
  AgentIR,
  type Anchor,
  BrainCard,
  CogitaeAgent,
  houstonLimits,
  type Icon,
  type Identity,
  type Issue,
  type IssueCode,
  type SpecCode,
  structuredOutput,
  Trigger,
  ValidationError,
} from '@agentfmt/core/validators';
import type { StandardSchemaV1 } from '@standard-schema/spec';
import { generateObject, type LanguageModel } from 'ai';
import * as v from 'valibot';
import { expectTypeOf, it } from 'vitest';

type BothWays<A, B> = [A, B] extends [B, A] ? true : false;

it('makes each type and what its schema infers assignable both ways', () => {
  expectTypeOf<BothWays<AgentIR, v.InferOutput<typeof AgentIR.schema>>>().toEqualTypeOf<true>();
  expectTypeOf<BothWays<BrainCard, v.InferOutput<typeof BrainCard.schema>>>().toEqualTypeOf<true>();
  expectTypeOf<BothWays<CogitaeAgent, v.InferOutput<typeof CogitaeAgent.schema>>>().toEqualTypeOf<true>();
  expectTypeOf<BothWays<AgentIR, v.InferOutput<typeof BrainCard.schema>>>().toEqualTypeOf<false>();
  expectTypeOf<v.InferOutput<typeof AgentIR.schema>['identity']['icon']>().not.toBeAny();
});

it('uses one name for the type and the value', () => {
  const json: unknown = {};
  expectTypeOf(AgentIR.parse(json)).toEqualTypeOf<AgentIR>();
  if (BrainCard.is(json)) expectTypeOf(json).toEqualTypeOf<BrainCard>();
  const result = CogitaeAgent.safeParse(json);
  if (result.success) expectTypeOf(result.output).toEqualTypeOf<CogitaeAgent>();
  else expectTypeOf(result.issues).toEqualTypeOf<readonly Issue<SpecCode>[]>();
  expectTypeOf<StandardSchemaV1.InferOutput<typeof AgentIR>>().toEqualTypeOf<AgentIR>();
});

it('names nested types, with no tuples and no catch-all keys', () => {
  expectTypeOf<Identity['tags']>().toEqualTypeOf<string[] | undefined>();
  expectTypeOf<Icon['kind']>().toEqualTypeOf<'emoji' | 'url'>();
  expectTypeOf<keyof Trigger>().toEqualTypeOf<'source' | 'filter'>();
  expectTypeOf<keyof Anchor>().toEqualTypeOf<'did' | 'kind' | 'name' | 'category'>();
  expectTypeOf<string>().not.toExtend<keyof CogitaeAgent>();
  expectTypeOf<string>().not.toExtend<keyof BrainCard>();
});

it('types limits as their values', () => {
  expectTypeOf(houstonLimits.skills.items.body.maxLength).toEqualTypeOf<200000>();
});

it('has a validator for each part', () => {
  expectTypeOf(Trigger.parse({})).toEqualTypeOf<Trigger>();
});

it('adds the codes of further checks to those of the spec', () => {
  const Checked = withChecks(AgentIR, ({ skills }) => (skills ? [] : [issueAt('empty', [], 'has none')]));
  const result = Checked.safeParse({});
  if (result.success) expectTypeOf(result.output).toEqualTypeOf<AgentIR>();
  else expectTypeOf(result.issues).toEqualTypeOf<readonly Issue<SpecCode | 'empty'>[]>();
  expectTypeOf(Checked.schema.entries).toEqualTypeOf(AgentIR.schema.entries);
});

it('types what valibot derives from a schema', () => {
  const WithTools = v.required(v.pick(CogitaeAgent.schema, ['name', 'tools']), ['tools']);
  expectTypeOf<v.InferOutput<typeof WithTools>>().toEqualTypeOf<{ name: string; tools: string[] }>();
});

it("types a model's answer", async () => {
  const schema = structuredOutput(AgentIR);
  const { object } = await generateObject({ model: {} as LanguageModel, schema, prompt: '' });
  expectTypeOf(object).toEqualTypeOf<AgentIR>();
});

it("an issue's code is a union of literals", () => {
  const [issue] = new ValidationError([]).issues;
  expectTypeOf(issue?.code).toEqualTypeOf<IssueCode | undefined>();
  // @ts-expect-error: no issue has this code
  expectTypeOf<'type'>().toExtend<IssueCode>();
});
