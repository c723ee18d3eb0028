/** Rejects as soon as `signal` aborts, even if `work` ignores it. */
export function abortable<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T> {
  if (!signal) return work;
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener('abort', abort, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abort));
  });
}

export function sleep(milliseconds: number, signal: AbortSignal | undefined): Promise<void> {
  let timer: ReturnType<typeof setTimeout>;
  const wait = new Promise<void>((resolve) => {
    timer = setTimeout(resolve, milliseconds);
  });
  return abortable(wait, signal).finally(() => clearTimeout(timer));
}

/** The longest wait that `setTimeout` can count. A longer one would fire at once. */
const MAX_TIMEOUT = 2 ** 31 - 1;

/** Runs `work` with a signal that aborts when `signal` does, or with a `TimeoutError` after `timeout` ms. */
export async function withTimeout<T>(
  work: (signal: AbortSignal) => Promise<T>,
  timeout: number,
  signal: AbortSignal | undefined,
): Promise<T> {
  signal?.throwIfAborted();
  const controller = new AbortController();
  const forward = (): void => controller.abort(signal?.reason);
  const expire = (): void =>
    controller.abort(new DOMException(`timed out after ${timeout} ms`, 'TimeoutError'));
  const timer = setTimeout(expire, Math.min(timeout, MAX_TIMEOUT));
  signal?.addEventListener('abort', forward, { once: true });
  try {
    return await abortable(work(controller.signal), controller.signal);
  } finally {
    clearTimeout(timer);
    signal?.removeEventListener('abort', forward);
  }
}
