// What the page holds.
import type { Given, Input, Outcome, Slot, Work } from '../messages.ts';

export const BLANK: Input = { kind: 'text', text: '' };

/** The choices that were made for one source. */
export type Choices = Pick<Work, 'to' | 'answers' | 'skipped'>;

/** A document that another has replaced, and to which the visitor can go back. */
export interface Earlier {
  readonly slot: Slot;
  readonly title: string;
  readonly given: Given;
  readonly packed: string | undefined;
  /** Absent for a second document. */
  readonly choices: Choices | undefined;
}

/** What lasts across a reload. */
export interface Kept {
  work: Work;
  /** Each file or folder as the worker last packed it. */
  packed: Readonly<Partial<Record<Slot, string | undefined>>>;
  /** The latest first. */
  earlier: readonly Earlier[];
}

export interface State extends Kept {
  /** Why the last file or folder was not opened. What was there before stays. */
  refused: { readonly slot: Slot; readonly message: string } | undefined;
  outcome: Outcome;
  /** The outcome is that of earlier work. */
  isBusy: boolean;
}

export const START: Kept = {
  work: {
    source: { input: BLANK },
    second: { input: BLANK },
    purpose: undefined,
    to: 'houston',
    skipped: [],
    answers: {},
  },
  packed: {},
  earlier: [],
};

/** Whether a document has to be opened again, since a reload left the page without it, or without a file that it needs. */
export const isAwaited = ({ work, outcome }: State, slot: Slot): boolean =>
  work[slot].input.kind === 'absent' || outcome[slot]?.lacksFiles === true;
