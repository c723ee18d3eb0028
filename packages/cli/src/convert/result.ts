import type { FileChange } from '../shared/commit.ts';
import type { Delivery } from '../shared/deliver.ts';

/** What became of one input. */
export type Result = { readonly input: string; readonly path: string | undefined } & (
  | { readonly ok: true; readonly delivery: Delivery; readonly changes: readonly FileChange[] }
  | { readonly ok: false; readonly error: unknown }
);
