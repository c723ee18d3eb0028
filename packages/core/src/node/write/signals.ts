import { setImmediate as nextTurn } from 'node:timers/promises';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Keeps signals from ending the process while `work` runs. One that came is raised again afterwards, unless the
 * program listens for it itself. `work` can ask which has come, at the points where it is able to stop.
 */
export async function holdSignals(
  work: (received: () => Promise<string | undefined>) => Promise<void>,
): Promise<void> {
  let signal: NodeJS.Signals | undefined;
  const hold = (name: NodeJS.Signals): void => {
    signal ??= name;
  };
  // Node delivers signals when its loop polls, which it surely has between two turns.
  const received = async (): Promise<string | undefined> => {
    await nextTurn();
    await nextTurn();
    return signal;
  };
  for (const name of SIGNALS) process.on(name, hold);
  try {
    await work(received);
  } finally {
    await received();
    for (const name of SIGNALS) process.off(name, hold);
    if (signal && process.listenerCount(signal) === 0) process.kill(process.pid, signal);
  }
}
