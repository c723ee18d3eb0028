import { type CogitaeAgent, cogitaeAgent } from '@agentfmt/cogitae';
import type { MissingFields } from '@agentfmt/core/internal/builder';
import { expectTypeOf, it } from 'vitest';

const start = cogitaeAgent('Digest');
const untooled = start.prompt('Sum up.').onTimer('every 2h').disallowedTools(['shell']);

it('names the fields that build() still needs', () => {
  expectTypeOf(start.build).thisParameter.toEqualTypeOf<MissingFields<'prompt' | 'trigger' | 'tools'>>();
  expectTypeOf(cogitaeAgent({} as CogitaeAgent).build()).toEqualTypeOf<CogitaeAgent>();
});

it('makes the tools a choice', () => {
  expectTypeOf(untooled.build).thisParameter.toEqualTypeOf<MissingFields<'tools'>>();
  // @ts-expect-error
  untooled.build();
  expectTypeOf(untooled.tools([]).build()).toEqualTypeOf<CogitaeAgent>();
  expectTypeOf(untooled.allTools().build()).toEqualTypeOf<CogitaeAgent>();
});

it('types each filter by its source, and days by name', () => {
  start.onAgentLifecycle({ agentTransitions: ['failed'] });
  // @ts-expect-error
  start.onAgentLifecycle({ agentTransitions: ['crashed'] });
  // @ts-expect-error
  start.onClipboard({ pathPatterns: ['~/Downloads'] });
  // @ts-expect-error
  start.activeHours({ startHour: 9, endHour: 17, days: [1] });
});
