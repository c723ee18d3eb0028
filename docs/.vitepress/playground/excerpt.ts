import type { Excerpt, Outcome } from './messages.ts';

/** More rows than this would slow the page, and nobody reads them. */
const MAX_ITEMS = 200;

export function excerpt<Item>(items: readonly Item[]): Excerpt<Item> {
  return { items: items.slice(0, MAX_ITEMS), total: items.length };
}

/** The outcome of a task that could not be looked at. */
export const failure = (message: string): Outcome => ({
  findings: excerpt([{ severity: 'error', code: 'failed', path: [], message, problem: message }]),
  questions: [],
});
