import type { MissingFields } from '@agentfmt/core/internal/builder';
import {
  type AgentIR,
  type categories,
  type HoustonBuilder,
  type HoustonCategory,
  type HoustonDraft,
  houstonAgent,
  type LintCode,
} from '@agentfmt/houston';
import { expectTypeOf, it } from 'vitest';

it('names the fields that build() still needs', () => {
  const start = houstonAgent('Notes').tagline('Short.').addSkill('A skill.');
  expectTypeOf(start.build).thisParameter.toEqualTypeOf<MissingFields<'description' | 'instructions'>>();
  expectTypeOf(start.instructions('').build).thisParameter.toEqualTypeOf<MissingFields<'description'>>();
  // @ts-expect-error
  start.description('Takes notes.').build();
  expectTypeOf(
    start.description('Takes notes.').instructions('').color('teal').build(),
  ).toEqualTypeOf<AgentIR>();
});

it('needs nothing more when it starts from an agent', () => {
  expectTypeOf(houstonAgent({} as AgentIR).build()).toEqualTypeOf<AgentIR>();
});

it('does not take an unfinished builder for a finished one', () => {
  // @ts-expect-error
  houstonAgent('Notes') satisfies HoustonBuilder;
});

it("types the store's categories", () => {
  expectTypeOf<(typeof categories)[number]['slug']>().toEqualTypeOf<HoustonCategory>();
  expectTypeOf<'business'>().not.toExtend<HoustonCategory>();
});

it('takes a draft with any field unset, and types the codes of its issues', () => {
  const result = houstonAgent({ identity: { creator: {} }, skills: [{ body: 'Go.' }] }).safeBuild();
  if (result.success) expectTypeOf(result.output).toEqualTypeOf<AgentIR>();
  else expectTypeOf<'duplicate-slug' | 'too-long'>().toExtend<(typeof result.issues)[number]['code']>();
  expectTypeOf(houstonAgent('Notes').toDraft()).toEqualTypeOf<HoustonDraft>();
  expectTypeOf<'duplicate-slugs'>().not.toExtend<LintCode>();
  // @ts-expect-error
  houstonAgent({ identity: { name: 7 } });
});
