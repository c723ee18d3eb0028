import { CheckedCogitaeAgent, type CogitaeAgent, type CogitaeDraft } from '@agentfmt/cogitae';
import type { Draft } from '@agentfmt/core/internal/values';
import type { Part } from '@agentfmt/core/kit';
import { Skill, structuredOutput, withJsonSchema } from '@agentfmt/core/validators';
import { type AgentIR, CheckedAgentIR } from '@agentfmt/houston';
import { type Anchor, type BrainCard, type BrainCardDraft, CheckedBrainCard } from '@agentfmt/rizom';
import type { StandardJSONSchemaV1, StandardSchemaV1 } from '@standard-schema/spec';
import { expectTypeOf, it } from 'vitest';

it('a partial type leaves an open union of strings as it is', () => {
  type Category = Anchor['category'] | undefined;
  expectTypeOf<NonNullable<BrainCardDraft['anchor']>['category']>().toEqualTypeOf<Category>();
  expectTypeOf<Part<Anchor>['category']>().toEqualTypeOf<Category>();
  expectTypeOf<Draft<Anchor>['category']>().toEqualTypeOf<Category>();
  // @ts-expect-error: a string's methods are no category
  expectTypeOf<BrainCardDraft>({ anchor: { category: {} } });
  expectTypeOf<CogitaeDraft['actionPolicy']>().toEqualTypeOf<CogitaeAgent['actionPolicy']>();
});

it('a described validator is both standards, of its own document', () => {
  type Both<Document> = StandardSchemaV1<Document> & StandardJSONSchemaV1<Document>;
  expectTypeOf(CheckedAgentIR).toExtend<Both<AgentIR>>();
  expectTypeOf(CheckedBrainCard).toExtend<Both<BrainCard>>();
  expectTypeOf(CheckedCogitaeAgent).toExtend<Both<CogitaeAgent>>();
  expectTypeOf(withJsonSchema(Skill)).toExtend<Both<Skill>>();
  expectTypeOf(withJsonSchema(Skill).schema).toEqualTypeOf(Skill.schema);
});

it('only an optional field can be omitted, and for a known provider', () => {
  const output = structuredOutput(CheckedCogitaeAgent, { provider: 'anthropic', omit: ['parameters'] });
  expectTypeOf(output.parse).returns.toEqualTypeOf<CogitaeAgent>();
  // @ts-expect-error: it is required
  structuredOutput(CheckedCogitaeAgent, { omit: ['prompt'] });
  // @ts-expect-error: there are no such rules
  structuredOutput(Skill, { provider: 'other' });
});
