// Keeps the work across a reload. Session storage belongs to one tab, and ends with it.
import { formats } from '@agentfmt/core';
import type { Given, Input, Outcome, Slot, Work } from '../messages.ts';
import { unpack } from '../packing.ts';

/** The number changes with the shape of what is stored. */
const KEY = 'agentfmt-playground-1';

/** Characters. With two documents, more would not fit. */
const MAX_TEXT = 2_000_000;

export const BLANK: Input = { kind: 'text', text: '' };

export interface Restored {
  readonly work: Work;
  /** The names of the documents that could not be stored. Their choices wait for them to be opened again. */
  readonly awaited: Readonly<Partial<Record<Slot, string | undefined>>>;
}

interface StoredGiven extends Omit<Given, 'input'> {
  readonly text?: Input;
  readonly packed?: string | undefined;
  /** A folder's edited files, which may be newer than what the worker packed. */
  readonly edits?: readonly [string, string][];
  readonly name: string | undefined;
}

type Stored = Omit<Work, Slot> & Record<Slot, StoredGiven>;

const editsOf = (input: Input): [string, string][] =>
  input.kind === 'folder'
    ? [...input.files].filter((file): file is [string, string] => typeof file[1] === 'string')
    : [];

export function store({ work, awaited }: Restored, outcome: Outcome): void {
  const storable = (slot: Slot): StoredGiven => {
    const { input, ...choices } = work[slot];
    const name = awaited[slot] ?? input.name ?? 'the pasted text';
    if (awaited[slot]) return { ...choices, name };
    const packed = outcome[slot]?.packed;
    if (input.kind !== 'text') return { ...choices, name, ...(packed && { packed, edits: editsOf(input) }) };
    return { ...choices, name, ...(input.text.length <= MAX_TEXT && { text: input }) };
  };
  const stored: Stored = { ...work, source: storable('source'), second: storable('second') };
  try {
    // If the new work does not fit, older work must not come back in its place.
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(stored));
  } catch {
    // Storage is full or switched off. The page works without it.
  }
}

export function restore(): Restored | undefined {
  try {
    const stored: Stored | null = JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
    if (!stored || !formats.includes(stored.to)) return undefined;
    const given = ({ text, packed, edits = [], from, member, file }: StoredGiven): Given => ({
      input: text ?? (packed ? unpack(packed, edits) : BLANK),
      from,
      member,
      file,
    });
    const lost = ({ text, packed, name }: StoredGiven): string | undefined =>
      text || packed ? undefined : name;
    return {
      work: { ...stored, source: given(stored.source), second: given(stored.second) },
      awaited: { source: lost(stored.source), second: lost(stored.second) },
    };
  } catch {
    return undefined;
  }
}
