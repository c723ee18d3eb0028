// What the page and its worker say to each other.
import type {
  Changes,
  Difference,
  Format,
  Gain,
  Impact,
  PlacedFinding,
  SkillData,
  Step,
  Verdict,
} from '@agentfmt/core';

/** A folder's files by path. An edited file is a text, and `null` is an entry whose content the page does not hold. */
export type Listing = ReadonlyMap<string, Blob | string | null>;

/** The texts that the page holds of a folder, by path. */
export type Edits = readonly (readonly [path: string, text: string])[];

export type Input =
  | { readonly kind: 'text'; readonly name?: string | undefined; readonly text: string }
  | { readonly kind: 'file'; readonly name: string; readonly file: Blob }
  | { readonly kind: 'folder'; readonly name: string; readonly files: Listing }
  /** One that a reload did not keep. Its edits wait for it to be opened again. */
  | { readonly kind: 'absent'; readonly name: string; readonly edits: Edits };

/** An input, and how the visitor wants it read. */
export interface Given {
  readonly input: Input;
  readonly from?: Format | undefined;
  /** The key of one of the agents that the input stands for. By default the first. */
  readonly member?: string | undefined;
  /** The file of a folder that is in the editor. */
  readonly file?: string | undefined;
}

export type Slot = 'source' | 'second';

/** By the id of a question. An answer counts only while its question is asked. */
export type Answers = Readonly<Record<string, string | undefined>>;

/** All that the visitor has given and chosen. */
export interface Work {
  readonly source: Given;
  readonly second: Given;
  /** What the second document is for. Undefined while there is none. */
  readonly purpose: 'compare' | 'update' | undefined;
  readonly to: Format;
  /** The ids of the parts to leave out. */
  readonly skipped: readonly string[];
  readonly answers: Readonly<Partial<Record<Format, Answers>>>;
}

/** The start of a list that may be too long to draw. */
export interface Excerpt<Item> {
  readonly items: readonly Item[];
  readonly total: number;
}

export interface Part extends Pick<SkillData, 'id' | 'kind' | 'description'> {
  /** In characters, with the files that it needs. */
  readonly size: number;
}

/** The parts of one kind, such as servers. */
export interface PartList {
  readonly noun: string;
  readonly parts: Excerpt<{ readonly name: string; readonly detail: string }>;
}

/** What the worker found in one document. A finding's `file` is a key of the input's listing. */
export interface Inspection {
  readonly format?: Format | undefined;
  /** The agent's. */
  readonly name?: string | undefined;
  readonly findings: Excerpt<PlacedFinding>;
  readonly members?: readonly { readonly key: string; readonly name: string }[];
  /** How many members are only pointed at, such as a marketplace's plugins in other repositories. */
  readonly absentMembers?: number;
  /** Where the chosen member lies in the input. */
  readonly root?: string | undefined;
  /** Absent where no agent could be read. */
  readonly parts?: readonly Part[] | undefined;
  readonly otherParts?: readonly PartList[] | undefined;
  /** A file or a folder, in the form that may be stored. */
  readonly packed?: string | undefined;
  /** Why there is no such form. */
  readonly unkept?: 'private' | 'large' | 'unreadable';
  /** It needs a file that a reload did not keep, so nothing can be said of it. */
  readonly lacksFiles?: true;
}

export interface Question {
  readonly id: string;
  readonly label: string;
  readonly help?: string | undefined;
  /** An `added` one is there at the visitor's wish, and can be removed. */
  readonly kind: 'needed' | 'optional' | 'added' | 'tick';
  readonly example?: string | undefined;
  readonly choices?: readonly string[] | undefined;
  /** The field of the target that it sets, with dots between the keys. */
  readonly field?: string;
  /** What is wrong with the answer. */
  readonly problem?: string | undefined;
}

export interface Consent {
  readonly gains: readonly Gain[];
  readonly isGiven: boolean;
  /** The answers that give it. */
  readonly answers: Answers;
}

/** A remedy as a button. With neither `answers` nor `skip`, it leads to the list of parts. */
export interface Fix {
  readonly label: string;
  readonly answers?: Answers;
  readonly skip?: readonly string[];
}

/** Report entries, refusals or warnings that share a reason. */
export interface Note {
  readonly reason: string;
  readonly places: Excerpt<string>;
  readonly fixes: readonly Fix[];
}

export interface Preview {
  readonly path: string;
  /** Absent where the file is not text. */
  readonly text?: string;
  readonly isCut?: boolean;
}

export interface Result {
  readonly verdict: Verdict;
  readonly steps: Excerpt<Step>;
  readonly download: File;
  readonly previews: Excerpt<Preview>;
  /** How many files were made executable for their `#!`. */
  readonly scriptCount: number;
  readonly changes?: Changes | undefined;
  readonly report: readonly {
    readonly impact: Impact;
    readonly count: number;
    readonly notes: Excerpt<Note>;
  }[];
  /** What the target's lint says of the output. */
  readonly warnings: Excerpt<Note>;
}

export interface Attempt {
  readonly to: Format;
  readonly questions: readonly Question[];
  /** The target's other fields, each with the id of the answer that would set it. */
  readonly otherFields: readonly { readonly id: string; readonly field: string }[];
  readonly consent?: Consent | undefined;
  /** Why there is no result, beside what the questions ask for. */
  readonly refusals: Excerpt<Note>;
  readonly result?: Result | undefined;
}

export interface Change extends Pick<Difference, 'kind' | 'privilege'> {
  readonly place: string;
  /** Each starts with its mark, such as `+` or `-`. */
  readonly lines: Excerpt<string>;
}

export interface Outcome {
  readonly source?: Inspection | undefined;
  readonly second?: Inspection | undefined;
  readonly attempt?: Attempt | undefined;
  readonly changes?: Excerpt<Change> | undefined;
}
