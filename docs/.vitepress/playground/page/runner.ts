import { failure } from '../excerpt.ts';
import type { Outcome, Work } from '../messages.ts';

/** Gives a function that runs work in a worker, one piece at a time. Only the latest has its outcome reported. */
export function startRunner(report: (outcome: Outcome) => void): (work: Work) => void {
  const worker = new Worker(new URL('../worker/index.ts', import.meta.url), { type: 'module' });
  let wanted: Work | undefined;
  let running: Work | undefined;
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
    broken = { source: failure('The converter could not be started. Reload the page to try again.') };
    advance();
  });
  return (work) => {
    wanted = work;
    advance();
  };
}
