import type { Excerpt, Inspection } from './messages.ts';

/** More rows than this would slow the page, and nobody reads them. */
const MAX_ITEMS = 200;

export function excerpt<Item>(items: readonly Item[], most: number = MAX_ITEMS): Excerpt<Item> {
  return { items: items.slice(0, most), total: items.length };
}

/** For a document that could not be looked at. */
export const failure = (message: string): Inspection => ({
  findings: excerpt([{ severity: 'error', code: 'unreadable', path: [], message, problem: message }]),
});
