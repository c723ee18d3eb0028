import { failure } from '../excerpt.ts';
import type { Outcome, Task } from '../messages.ts';

export interface Runner {
  /** Replaces any task that still waits. With none, it only discards what is under way. */
  run(task: Task | undefined): void;
  stop(): void;
}

/** Runs tasks in a worker, one at a time, and reports the outcome of the latest alone. */
export function startRunner(report: (outcome: Outcome) => void): Runner {
  const worker = new Worker(new URL('../worker/index.ts', import.meta.url), { type: 'module' });
  let wanted: Task | undefined;
  let running: Task | undefined;
  let broken: Outcome | undefined;

  function advance(): void {
    if (wanted && broken) report(broken);
    else if (wanted && !running) {
      running = wanted;
      worker.postMessage(running);
    }
  }
  worker.addEventListener('message', ({ data }: MessageEvent<Outcome>) => {
    const isLatest = running === wanted;
    running = undefined;
    if (isLatest) report(data);
    else advance();
  });
  worker.addEventListener('error', () => {
    broken = failure('The converter could not be started. Reload the page to try again.');
    advance();
  });
  return {
    run(task) {
      wanted = task;
      advance();
    },
    stop: () => worker.terminate(),
  };
}
