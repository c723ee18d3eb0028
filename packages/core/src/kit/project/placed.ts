import { type Fields, withValueAt } from '../../internal/values/index.ts';
import type { Placed } from './app.ts';

export const asFiles = (files: Fields): Placed[] =>
  Object.entries(files).map(([name, content]) => [[name], content]);

/** A folder with each value in its place. */
export function withPlaced(files: Fields, placed: readonly Placed[]): Fields {
  const draft = new Map(Object.entries(files));
  for (const [[file, ...keys], value] of placed)
    draft.set(String(file), withValueAt(draft.get(String(file)), keys, value));
  return Object.fromEntries(draft);
}
