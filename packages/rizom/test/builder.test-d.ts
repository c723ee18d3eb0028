import type { MissingFields } from '@agentfmt/core/internal/builder';
import { type BrainCard, brainCard } from '@agentfmt/rizom';
import { expectTypeOf, it } from 'vitest';

const start = brainCard('Atlas').values(['care']);
const unanchored = start.siteUrl('https://example.com').role('Librarian').purpose('Finds papers.');

it('names the fields that build() still needs', () => {
  expectTypeOf(start.build).thisParameter.toEqualTypeOf<
    MissingFields<'siteUrl' | 'role' | 'purpose' | 'anchor'>
  >();
  expectTypeOf(unanchored.build).thisParameter.toEqualTypeOf<MissingFields<'anchor'>>();
  // @ts-expect-error
  unanchored.build();
  expectTypeOf(unanchored.anchor({ name: 'Lab', category: 'team' }).build()).toEqualTypeOf<BrainCard>();
  expectTypeOf(brainCard({} as BrainCard).build()).toEqualTypeOf<BrainCard>();
});

it('takes only the categories that Rizom does', () => {
  // @ts-expect-error
  start.anchor({ name: 'Lab', category: 'robot' });
});
