/**
 * Bytes that `Response`, `Blob` and `fetch` take: `Uint8Array<ArrayBuffer>`, in a spelling that
 * TypeScript before 5.7 reads too. Use it for results; a parameter takes any `Uint8Array`.
 */
export type Bytes = ReturnType<Uint8Array['slice']>;
