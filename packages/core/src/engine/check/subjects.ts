// What the check of privilege looks at, and what it finds.
import type { Writer } from '../../kit/writer.ts';
import type { Agent } from '../../model/agent.ts';
import type { Gain, Path } from '../../validators/index.ts';
import type { Holder } from '../diff/holders.ts';
import type { Merged } from '../merge/update.ts';
import type { Reading } from '../read/read.ts';

export interface Found {
  readonly path: Path;
  /** It comes before "so the agent could". */
  readonly cause: string;
  readonly gain: Gain;
  /** Why no consent is needed, as for a tool list that held nothing back. */
  readonly moot?: string | false;
}

export interface Subjects extends Pick<Merged, 'agent' | 'echo'> {
  /** The agent before its paths were respelt. What it runs is the same at their new places. */
  readonly given: Agent;
  readonly source: Reading;
  readonly base: Reading | undefined;
  /** Absent where the output was not read back, since it has no limit to hold. */
  readonly output: Reading | undefined;
  readonly out: Writer;
}

/** One holder as it was meant to be written, as the base had it, and as it came out. */
export interface Versions {
  readonly meant: Holder;
  readonly old: Holder | undefined;
  readonly written: Holder | undefined;
}
