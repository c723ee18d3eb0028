// Files and folders as text, which is all that a tab's storage takes.
import { strFromU8, strToU8 } from 'fflate';
import type { Input } from './messages.ts';

/** A browser gives a site about five million characters, and there may be two documents. */
const MAX_BYTES = 1_500_000;

type Packed = { readonly name: string } & (
  | { readonly bytes: string }
  | { readonly files: readonly (readonly [path: string, bytes: string | null])[] }
);

const encode = (bytes: Uint8Array): string => btoa(strFromU8(bytes, true));
const decode = (text: string): Blob => new Blob([strToU8(atob(text), true) as BlobPart]);
const print = (packed: Packed): string => JSON.stringify(packed);

/** Undefined where it is too large. */
export const packFile = (name: string, bytes: Uint8Array): string | undefined =>
  bytes.length > MAX_BYTES ? undefined : print({ name, bytes: encode(bytes) });

/** Undefined where it is too large. A file with no bytes is only listed. */
export function packFolder(
  name: string,
  files: readonly [string, Uint8Array | undefined][],
): string | undefined {
  const size = files.reduce((sum, [path, bytes]) => sum + path.length + (bytes?.length ?? 0), 0);
  if (size > MAX_BYTES) return undefined;
  return print({ name, files: files.map(([path, bytes]) => [path, bytes ? encode(bytes) : null]) });
}

export function unpack(text: string, edits: readonly [string, string][]): Input {
  const packed: Packed = JSON.parse(text);
  if ('bytes' in packed) return { kind: 'file', name: packed.name, file: decode(packed.bytes) };
  const kept = packed.files.map(([path, bytes]) => [path, bytes === null ? null : decode(bytes)] as const);
  const files = new Map<string, Blob | string | null>([...kept, ...edits]);
  return { kind: 'folder', name: packed.name, files };
}
