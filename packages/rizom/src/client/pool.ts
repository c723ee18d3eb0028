import { abortable } from '@agentfmt/core/internal/http';
import type { Network } from './network.ts';

/** Lets one waiter sleep until something has changed. */
export function createAlarm(): { wait(): Promise<void>; ring(): void } {
  let wake = (): void => {};
  return {
    wait: () =>
      new Promise((resolve) => {
        wake = resolve;
      }),
    ring: () => wake(),
  };
}

export interface PoolOptions<Item, Result> {
  items(network: Network): AsyncIterator<Item>;
  work(network: Network, item: Item): Promise<Result>;
  /** The most items that are under way, or done and not yet taken. This is what bounds memory. */
  readonly concurrency: number;
  /** Whether results keep the order of their items. Otherwise a slow item holds up no other. */
  readonly ordered: boolean;
}

/** Works on several items at once, as fast as the results are taken. Leaving the loop cancels what is under way. */
export async function* pool<Item, Result>(
  network: Network,
  job: PoolOptions<Item, Result>,
): AsyncGenerator<Result, void> {
  const alarm = createAlarm();
  const slots: { result: Promise<Result>; settled: boolean; stop: AbortController }[] = [];
  const stopItems = new AbortController();
  const items = job.items({ ...network, signal: stopItems.signal });
  let reading = false;
  let end: { error?: unknown } | undefined;

  // Each item has its own signal, since Node warns of a leak where one signal has more than ten listeners.
  function start(item: Item): void {
    const stop = new AbortController();
    const slot = { result: job.work({ ...network, signal: stop.signal }, item), settled: false, stop };
    const settle = (): void => {
      slot.settled = true;
      alarm.ring();
    };
    slot.result.then(settle, settle);
    slots.push(slot);
  }

  async function fill(): Promise<void> {
    if (reading) return;
    reading = true;
    try {
      while (!end && slots.length < job.concurrency) {
        const next = await items.next();
        if (next.done) end = {};
        else if (!end) start(next.value);
      }
    } catch (error) {
      end = { error };
    }
    reading = false;
    alarm.ring();
  }

  function stop(): void {
    end ??= {};
    stopItems.abort();
    for (const slot of slots) slot.stop.abort();
  }

  network.signal?.throwIfAborted();
  network.signal?.addEventListener('abort', stop);
  try {
    void fill();
    while (slots.length > 0 || !end) {
      const at = job.ordered ? 0 : slots.findIndex((slot) => slot.settled);
      const slot = slots[at];
      if (slot?.settled) {
        slots.splice(at, 1);
        void fill();
        yield await slot.result;
      } else await abortable(alarm.wait(), network.signal);
      network.signal?.throwIfAborted();
    }
    if ('error' in end) throw end.error;
  } finally {
    network.signal?.removeEventListener('abort', stop);
    stop();
  }
}
