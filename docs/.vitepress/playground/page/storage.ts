// Keeps the work across a reload. Session storage belongs to one tab, and ends with it.
import { formats } from '@agentfmt/core';
import { editsOf, isEmpty, UNNAMED } from '../inputs.ts';
import type { Edits, Given, Input, Slot, Work } from '../messages.ts';
import { isTooLong, unpack } from '../packing.ts';
import type { Earlier, Kept } from './state.ts';

/** The number changes when what was stored under it could no longer be read. */
const KEY = 'agentfmt-playground-1';

interface StoredGiven extends Omit<Given, 'input'> {
  readonly name: string;
  readonly text?: Input;
  readonly packed?: string | undefined;
  /** A folder's edited files, which may be newer than what the worker packed. */
  readonly edits?: Edits;
}

type StoredEarlier = Omit<Earlier, 'given' | 'packed'> & { readonly given: StoredGiven };

type Stored = Omit<Work, Slot> & Record<Slot, StoredGiven> & { readonly earlier?: readonly StoredEarlier[] };

function storable({ input, ...choices }: Given, packed?: string): StoredGiven {
  const edits = editsOf(input);
  return {
    ...choices,
    name: input.name ?? UNNAMED,
    packed,
    ...(input.kind === 'text' && !isTooLong(input) && { text: input }),
    ...(edits.length > 0 && { edits }),
  };
}

function restored({ name, text, packed, edits = [], ...choices }: StoredGiven): Given {
  return { ...choices, input: text ?? (packed ? unpack(packed, edits) : { kind: 'absent', name, edits }) };
}

function write(stored: Stored): boolean {
  try {
    // If the new work does not fit, older work must not come back in its place.
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(stored));
    return true;
  } catch {
    // Storage is full or switched off. The page works without it.
    return false;
  }
}

/** Says whether all that was typed or pasted is safe. Where room is short, what can be opened again goes first. */
function store({ work, packed, earlier }: Kept): boolean {
  const present = {
    ...work,
    source: storable(work.source, packed.source),
    second: storable(work.second, packed.second),
  };
  const withEarlier = (hasFiles: boolean): Stored => ({
    ...present,
    earlier: earlier.map(({ given, packed, ...rest }) => ({
      ...rest,
      given: storable(given, hasFiles ? packed : undefined),
    })),
  });
  const inputs = [work.source, work.second, ...earlier.map(({ given }) => given)].map(({ input }) => input);
  if (write(withEarlier(true)) || write(withEarlier(false))) return !inputs.some(isTooLong);
  write(present);
  return inputs.every(isEmpty);
}

/** Storing only on the way out costs typing nothing. Where work would be lost, the browser asks before it leaves. */
export function storeOnLeaving(kept: Kept): void {
  addEventListener('beforeunload', (event) => store(kept) || event.preventDefault());
  // A phone may close a hidden tab without further notice.
  document.addEventListener('visibilitychange', () => document.hidden && store(kept));
  addEventListener('pagehide', () => store(kept));
}

export function restore(): Kept | undefined {
  try {
    const stored: Stored | null = JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
    if (!stored || !formats.includes(stored.to)) return undefined;
    const { source, second, earlier = [], ...choices } = stored;
    return {
      work: { ...choices, source: restored(source), second: restored(second) },
      packed: { source: source.packed, second: second.packed },
      earlier: earlier.map((one) => ({ ...one, given: restored(one.given), packed: one.given.packed })),
    };
  } catch {
    return undefined;
  }
}
