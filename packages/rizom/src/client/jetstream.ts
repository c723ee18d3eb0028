// @atcute's own subscription queues without limit, and moves its cursor past events that were never taken.
import { abortable, type RequestError, sleep, UnreachableError } from '@agentfmt/core/internal/http';
import { CARD_COLLECTION } from '@agentfmt/core/internal/rizom';
import { clockOffset } from './clock.ts';
import { advance, type Position, parseCursor, replayFilter } from './cursor.ts';
import { BlockedAddressError } from './errors.ts';
import { type Change, loadFrameReader } from './frames.ts';
import type { Network } from './network.ts';
import { createAlarm } from './pool.ts';

export interface StreamOptions {
  /** Milliseconds before the first reconnection. It doubles, up to a minute, while nothing new comes. Default: 1000. */
  reconnectDelay?: number | undefined;
  /** Milliseconds of silence after which the connection is taken for dead, and renewed. Default: 60 000. */
  idleTimeout?: number | undefined;
  /** Told of what the stream survives: a lost connection, an unreadable frame, a cursor too old to replay. */
  onWarning?: ((warning: RequestError) => void) | undefined;
}

export type PlacedChange = Change & { readonly position: Position };

/** A browser cannot pause a socket. So at this many waiting frames we hang up, and later resume by cursor. */
const MAX_WAITING = 1000;
const MAX_DELAY = 60_000;

function subscribeUrl({ jetstreamUrl }: Network, start: Position | undefined): string {
  const base = jetstreamUrl.replace(/^http/, 'ws').replace(/\/subscribe$/, '');
  return `${base}/subscribe?wantedCollections=${CARD_COLLECTION}${start ? `&cursor=${start.time}` : ''}`;
}

/** One connection, live where it has no `start`. It returns the fault that ended it, or nothing where we hung up ourselves. */
async function* connect(
  network: Network,
  start: Position | undefined,
  idleTimeout: number,
): AsyncGenerator<Change | RequestError, RequestError | undefined> {
  const [WebSocket, readFrame] = await Promise.all([network.loadWebSocket(), loadFrameReader()]);
  network.signal?.throwIfAborted();
  const socket = new WebSocket(subscribeUrl(network, start));
  const isReplayed = start && replayFilter(start);
  const waiting: (Change | RequestError)[] = [];
  const alarm = createAlarm();
  let end: { fault: RequestError | undefined } | undefined;

  function hangUp(fault?: RequestError): void {
    if (end) return;
    end = { fault };
    clearTimeout(timer);
    socket.close();
    alarm.ring();
  }
  function lose(reason: string, cause?: unknown): void {
    const message = `The connection to ${network.jetstreamUrl} ${reason}`;
    hangUp(cause instanceof BlockedAddressError ? cause : new UnreachableError(message, { cause }));
  }
  function resetIdleTimer(): void {
    clearTimeout(timer);
    if (!end) timer = setTimeout(hangUp, idleTimeout);
  }

  let timer = setTimeout(() => lose(`did not open within ${network.timeout} ms`), network.timeout);
  socket.addEventListener('open', resetIdleTimer);
  socket.addEventListener('close', () => lose('was closed'));
  socket.addEventListener('error', (event) => {
    const cause = 'error' in event && event.error instanceof Error ? event.error : undefined;
    lose(cause?.message ? `failed: ${cause.message}` : 'failed', cause);
  });
  socket.addEventListener('message', ({ data }) => {
    resetIdleTimer();
    const frame = end ? undefined : readFrame(data);
    if (!frame) return;
    if (frame instanceof Error ? waiting.at(-1) instanceof Error : isReplayed?.(frame.time)) return;
    if (waiting.push(frame) >= MAX_WAITING) hangUp();
    alarm.ring();
  });
  // The signal, not `finally`, closes the socket, since the reader may never come back.
  const stop = (): void => hangUp();
  network.signal?.addEventListener('abort', stop);

  try {
    while (waiting.length > 0 || !end) {
      const frame = waiting.shift();
      if (frame) yield frame;
      else await abortable(alarm.wait(), network.signal);
    }
    return end.fault;
  } finally {
    network.signal?.removeEventListener('abort', stop);
  }
}

/** Where a cursor is by the server's clock. Ours may run ahead, and a date is most often read from it. */
async function startOf(network: Network, cursor: string | Date): Promise<Position> {
  if (!(cursor instanceof Date)) return parseCursor(cursor);
  return parseCursor(new Date(cursor.getTime() + Math.min(await clockOffset(network), 0)));
}

/** Every change from `cursor` on, or else from now, once each and in order, over as many connections as it takes. */
export async function* follow(
  network: Network,
  cursor: string | Date | undefined,
  { reconnectDelay = 1000, idleTimeout = 60_000, onWarning }: StreamOptions,
): AsyncGenerator<PlacedChange, never> {
  const began = Date.now();
  // Needed only if a live connection ends before its first event, and then the server may be out of reach.
  const offset = cursor === undefined ? clockOffset(network) : 0;
  let position = cursor === undefined ? undefined : await startOf(network, cursor);
  let delay = reconnectDelay;
  for (;;) {
    const connection = connect(network, position, idleTimeout);
    let next = await connection.next();
    for (; !next.done; next = await connection.next()) {
      if (next.value instanceof Error) onWarning?.(next.value);
      else {
        position = advance(position, next.value.time);
        delay = reconnectDelay;
        yield { ...next.value, position };
      }
    }
    const fault = next.value;
    if (fault instanceof BlockedAddressError) throw fault;
    position ??= parseCursor(new Date(began + (await offset)));
    if (!fault) continue;
    onWarning?.(fault);
    // The jitter keeps clients that lost one server from coming back together.
    await sleep(delay * (0.8 + Math.random() * 0.4), network.signal);
    delay = Math.min(delay * 2, MAX_DELAY);
  }
}
