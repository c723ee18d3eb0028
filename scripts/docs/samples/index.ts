// Within one sample no two fields have the same value, so that each can be found again in an output.
import { type Format, formatInfo, readAgent } from '@agentfmt/core';
import { convertAnyway, SAMPLE_NAME } from '../convert-anyway.ts';
import { a2a, rizom } from './cards.ts';
import { cogitae } from './cogitae.ts';
import { claude, houstonFolder, subagent } from './files.ts';
import { houston } from './houston.ts';
import type { Sample } from './sample.ts';

function withRoutine(input: unknown, from: Format): Sample[] {
  const routines = readAgent(input, { from, name: SAMPLE_NAME }).routines.slice(0, 1);
  return [{ input }, ...routines.map(({ id }) => ({ input, routine: id, when: 'if chosen as the routine' }))];
}

const WRITTEN: Partial<Record<Format, readonly Sample[]>> = {
  houston,
  rizom: [{ input: rizom }],
  cogitae,
  a2a: [{ input: a2a }],
  claude: [{ input: claude }],
  'claude-subagent': [{ input: subagent }],
  'houston-folder': withRoutine(houstonFolder, 'houston-folder'),
};

/** A format with no samples of its own gets a converted one, which fills the fields that agentfmt writes. */
export function samplesOf(format: Format): readonly Sample[] {
  const written = WRITTEN[format];
  if (written) return written;
  const source = formatInfo(format).container === 'text' ? subagent : houstonFolder;
  return withRoutine(convertAnyway(source, { to: format }).output, format);
}
