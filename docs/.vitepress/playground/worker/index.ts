import { failure } from '../excerpt.ts';
import type { Task } from '../messages.ts';
import { runTask } from './run-task.ts';

addEventListener('message', ({ data }: MessageEvent<Task>) => {
  try {
    postMessage(runTask(data));
  } catch (error) {
    postMessage(failure(error instanceof Error ? error.message : String(error)));
  }
});
