// Files and folders as text, which is all that a tab's storage takes.
import { strFromU8, strToU8 } from 'fflate';
import type { Edits, Input } from './messages.ts';

/** A browser gives a site about five million characters, and there may be two documents. */
export const MAX_BYTES = 1_500_000;
const MAX_CHARACTERS = 2_000_000;

export const isTooLong = (input: Input): boolean =>
  input.kind === 'text' && input.text.length > MAX_CHARACTERS;

type Packed = { readonly name: string } & (
  | { readonly bytes: string }
  | { readonly files: readonly (readonly [path: string, bytes: string | null])[] }
);

const encode = (bytes: Uint8Array): string => btoa(strFromU8(bytes, true));
const decode = (text: string): Blob => new Blob([strToU8(atob(text), true) as BlobPart]);
const print = (packed: Packed): string => JSON.stringify(packed);

export const packFile = (name: string, bytes: Uint8Array): string => print({ name, bytes: encode(bytes) });

/** A path with no content is only listed. */
export function packFolder(
  name: string,
  paths: readonly string[],
  contents: ReadonlyMap<string, Uint8Array>,
): string {
  const files = paths.map((path) => {
    const bytes = contents.get(path);
    return [path, bytes ? encode(bytes) : null] as const;
  });
  return print({ name, files });
}

export function unpack(text: string, edits: Edits): Input {
  const packed: Packed = JSON.parse(text);
  if ('bytes' in packed) return { kind: 'file', name: packed.name, file: decode(packed.bytes) };
  const kept = packed.files.map(([path, bytes]) => [path, bytes === null ? null : decode(bytes)] as const);
  const files = new Map<string, Blob | string | null>([...kept, ...edits]);
  return { kind: 'folder', name: packed.name, files };
}
