import type { Subscribe } from '@agentfmt/core/internal/loopback';
import type { WebSocketClass } from '../client/options.ts';

/** Jetstream's events, in version 1 of its protocol. */
export class EventLog {
  readonly #frames: { time: number; text: string }[] = [];
  readonly #listeners = new Set<(text: string) => void>();

  add(event: object): void {
    const time = Math.max(Date.now() * 1000, (this.#frames.at(-1)?.time ?? 0) + 1);
    const text = JSON.stringify({ ...event, time_us: time });
    this.#frames.push({ time, text });
    for (const send of this.#listeners) send(text);
  }

  /** Replays from the cursor, inclusively, if there is one, and then stays live. */
  readonly subscribe: Subscribe = ({ searchParams }, send) => {
    const cursor = Number(searchParams.get('cursor')) || Number.POSITIVE_INFINITY;
    for (const { time, text } of this.#frames) if (time >= cursor) send(text);
    this.#listeners.add(send);
    return () => void this.#listeners.delete(send);
  };
}

/** A `WebSocket` that gets its messages with no network. */
export function memorySocket(subscribe: Subscribe): WebSocketClass {
  return class {
    readonly #target = new EventTarget();
    #stop: (() => void) | undefined;
    #isClosed = false;

    constructor(url: string) {
      // Not before the caller has added its listeners.
      queueMicrotask(() => {
        if (this.#isClosed) return;
        this.#target.dispatchEvent(new Event('open'));
        this.#stop = subscribe(new URL(url), (data) =>
          queueMicrotask(() => this.#target.dispatchEvent(Object.assign(new Event('message'), { data }))),
        );
      });
    }

    addEventListener(type: string, listener: (event: never) => void): void {
      this.#target.addEventListener(type, listener as EventListener);
    }

    close(): void {
      this.#isClosed = true;
      this.#stop?.();
    }
  };
}
