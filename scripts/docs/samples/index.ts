// Within one sample no two fields have the same value, so that each can be found again in an output.
import { convert, type Format } from '@agentfmt/core';
import { a2a, rizom } from './cards.ts';
import { cogitae } from './cogitae.ts';
import { claude, houstonFolder, subagent } from './files.ts';
import { houston } from './houston.ts';

export interface Sample {
  readonly input: unknown;
  /** How it differs from the format's first sample. */
  readonly when?: string;
  /** The routine to make a Cogitae agent's timer. */
  readonly routine?: string;
}

const withRoutine = (input: unknown): Sample[] => [
  { input },
  { input, routine: 'weekly-run', when: 'if chosen as the routine' },
];

const houstonPackage = convert(houstonFolder, {
  to: 'houston-package',
  dropRestrictions: true,
  now: new Date('2026-05-01T08:00:00Z'),
}).output;

export const samples: Readonly<Record<Format, readonly Sample[]>> = {
  houston,
  rizom: [{ input: rizom }],
  cogitae,
  a2a: [{ input: a2a }],
  claude: [{ input: claude }],
  'claude-subagent': [{ input: subagent }],
  'houston-folder': withRoutine(houstonFolder),
  'houston-package': withRoutine(houstonPackage),
};
