import type { AgentIR, Identity, ReportEntry } from '@agentfmt/core/validators';
import type { Listing } from '../client/types.ts';
import type { Remembered } from './notes.ts';

/** Where an agent came from. */
export interface SourceLocation {
  /** Its file or folder. Without one on disk, it cannot remember its listing. */
  readonly path?: string | undefined;
  /** Its place there, where that file or folder holds several agents. */
  readonly entry?: string | undefined;
  /** Its format. A `houston-folder` keeps its listing where Houston's app does. */
  readonly from?: string | undefined;
}

export interface PublishSource extends SourceLocation {
  readonly agent: AgentIR;
  /** The conversion's report. An update keeps the listing's value in place of a default, or of a folder's name. */
  readonly report?: readonly ReportEntry[] | undefined;
  /** Fields of the identity that were set on purpose, so that even an empty one replaces the listing's. */
  readonly supplied?: readonly string[] | undefined;
  /** The id, slug or share link of the listing to update. Default: the one that the source remembers. */
  readonly id?: string | undefined;
  /**
   * `true` makes a new listing, whatever the source remembers and whatever its name. `'if-missing'` does so only where
   * the source remembers no listing that you still have, which makes a run safe to repeat.
   */
  readonly new?: boolean | 'if-missing' | undefined;
  /**
   * Agrees to undo what was chosen in Houston's app: which parts it published, that it anonymised them, and what was
   * typed for the listing. Without it, such an update is refused.
   */
  readonly overrideApp?: boolean | undefined;
}

/** A source, and all that is known of the listing that it would update. */
export interface Update {
  readonly source: PublishSource;
  readonly listing: Listing;
  /** Absent where the store does not serve the agent. */
  readonly live: AgentIR | undefined;
  /** Absent where the source does not remember this listing. */
  readonly note: Remembered | undefined;
  /** Whether the source's folder has a file. */
  readonly has: (file: string) => boolean;
}

/** Whether the conversion made a field up, since the source is silent. */
export const isDefaulted = ({ report = [] }: PublishSource, key: keyof Identity): boolean =>
  report.some(({ kind, path }) => kind === 'defaulted' && path[0] === 'identity' && path[1] === key);
