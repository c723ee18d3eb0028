import { createConverter, formats } from '@agentfmt/core';
import { builtInFormats } from '@agentfmt/core/formats';
import { expect, it } from 'vitest';
import { agents } from './agents.ts';
import { describeLaws } from './laws.ts';

it('every built-in format has a generator of agents', () => {
  expect(Object.keys(agents).sort()).toEqual(formats);
});

describeLaws(createConverter(builtInFormats), agents);
