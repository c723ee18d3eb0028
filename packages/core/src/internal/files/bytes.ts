/**
 * Bytes that `Response`, `Blob` and `fetch` take: `Uint8Array<ArrayBuffer>`, in a spelling that
 * TypeScript before 5.7 reads too. Use it for results; a parameter takes any `Uint8Array`.
 */
export type Bytes = ReturnType<Uint8Array['slice']>;

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;
