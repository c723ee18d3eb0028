import type { Format } from '../../default-converter.ts';
import type { ReportEntry, Step, Verdict } from '../../validators/index.ts';
import type { WritePlan } from '../write/index.ts';
import type { HandEdit } from './edits.ts';
import type { ProjectIssue } from './json-file.ts';

export interface SyncOptions {
  /** Lets a hand edit, or a file that sync did not write, be replaced. */
  readonly force?: boolean | undefined;
  /** Removes the leftovers. */
  readonly prune?: boolean | undefined;
  /** The time for the outputs that change and carry one. By default the present. */
  readonly now?: Date | undefined;
}

/** One target, as it stands before the plan is applied. Paths start from the project's folder. */
export interface SyncTarget {
  readonly source: string;
  readonly to: Format;
  readonly out: string;
  /**
   * - `current`: it holds what its source gives.
   * - `stale`: it is missing, or behind its source.
   * - `edited`: it has been edited by hand.
   * - `foreign`: a file that sync did not write is in its place.
   * - `failed`: it cannot be made, and `issues` says why.
   */
  readonly status: 'current' | 'stale' | 'edited' | 'foreign' | 'failed';
  readonly changes: readonly { readonly action: 'create' | 'change'; readonly path: string }[];
  /** Absent where it failed. */
  readonly verdict?: Verdict;
  /** What a person must do before it works. */
  readonly steps: readonly Step[];
  readonly report: readonly ReportEntry[];
  readonly issues: readonly ProjectIssue[];
  /** For `edited` and `foreign`. */
  readonly edit?: HandEdit;
  /** Where it failed for want of consent: the `dropRestrictions` that would give it. */
  readonly consent?: readonly string[];
}

/** An agent that a source lists, but whose files are not there to read. */
export interface SkippedAgent {
  readonly source: string;
  readonly name: string;
  readonly problem: string;
}

export interface SyncPlan {
  /** Where a source stands for several agents, one for each of them. */
  readonly targets: readonly SyncTarget[];
  readonly skipped: readonly SkippedAgent[];
  /** The files that sync wrote, and that no target makes any more. */
  readonly leftovers: readonly { readonly path: string; readonly isEdited: boolean }[];
  /** Every target is current, and nothing is left over. */
  readonly isCurrent: boolean;
  /** Absent where a target failed, or where `force` is needed. */
  readonly writes?: WritePlan;
}
