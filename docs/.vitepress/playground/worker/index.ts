import { failure } from '../excerpt.ts';
import type { Outcome, Work } from '../messages.ts';
import { run } from './run.ts';

addEventListener('message', ({ data }: MessageEvent<Work>) => {
  try {
    postMessage(run(data));
  } catch (error) {
    postMessage({
      source: failure(error instanceof Error ? error.message : String(error)),
    } satisfies Outcome);
  }
});
