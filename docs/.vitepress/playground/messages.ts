// What the page and its worker say to each other.
import type { Format, PlacedFinding, ReportEntry } from '@agentfmt/core';

/** A folder's files by path. `null` stands for a file or a folder that must never be opened. */
export type Listing = ReadonlyMap<string, Blob | null>;

export type Input =
  | { readonly kind: 'text'; readonly name?: string | undefined; readonly text: string }
  | { readonly kind: 'file'; readonly name?: string | undefined; readonly file: Blob }
  | { readonly kind: 'folder'; readonly name: string; readonly files: Listing };

/** By the id of a question. An empty text is no answer. */
export type Answers = Readonly<Record<string, string>>;

export interface Task {
  readonly input: Input;
  readonly to: Format;
  readonly answers: Answers;
}

export interface Question {
  /** The dotted path of a field in the target, or the name of an option of `convert`. */
  readonly id: string;
  readonly label: string;
  readonly help: string;
  readonly isOptional?: boolean;
  readonly placeholder?: string;
  readonly choices?: readonly { readonly value: string; readonly label: string }[];
  /** Makes it a tick box, and is the answer when ticked. A consent thus lapses when its subject changes. */
  readonly consent?: string;
  /** What is wrong with the answer. */
  readonly problem?: string | undefined;
}

/** The start of a list that may be too long to draw. */
export interface Excerpt<Item> {
  readonly items: readonly Item[];
  readonly total: number;
}

export interface ReportGroup {
  readonly kind: ReportEntry['kind'] | 'carried';
  readonly entries: Excerpt<{ readonly place: string; readonly message?: string }>;
}

export interface Preview {
  readonly path: string;
  /** Absent where the file is not text. */
  readonly text?: string;
  readonly isCut?: boolean;
}

export interface Result {
  readonly download: File;
  readonly previews: Excerpt<Preview>;
  readonly report: readonly ReportGroup[];
  /** What the target's lint says of the output. */
  readonly warnings: Excerpt<string>;
}

export interface Attempt {
  readonly questions: readonly Question[];
  /** Why there is no result, where no answer would help. */
  readonly problems?: Excerpt<string>;
  readonly result?: Result;
}

export interface Outcome extends Attempt {
  readonly format?: Format | undefined;
  readonly findings: Excerpt<PlacedFinding>;
}
