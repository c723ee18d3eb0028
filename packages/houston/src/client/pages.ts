import type { Page } from './replies.ts';

/**
 * Every item of a paged list, each once: pages shift when the store changes between two calls. A page with
 * nothing new ends the list, whatever its `hasMore` says. `load` gets no number for the first page.
 */
export async function* paginate<T>(
  load: (page: number | undefined) => Promise<Page<T>>,
  keyOf: (item: T) => string,
): AsyncGenerator<T, void> {
  const seen = new Set<string>();
  for (let page = 1; ; page++) {
    const { items, hasMore } = await load(page > 1 ? page : undefined);
    const known = seen.size;
    for (const item of items) {
      if (seen.has(keyOf(item))) continue;
      seen.add(keyOf(item));
      yield item;
    }
    if (!hasMore || seen.size === known) return;
  }
}
