import { GCProfiler, getHeapStatistics } from 'node:v8';
import { bestOf } from './race.ts';
import { duration, printTable, times } from './report.ts';

const TURN_MS = 20;

/** Makes the input for a `scale`, and gives the call to measure. */
export type Work = (scale: number) => () => unknown;

/** The bytes that one call takes on the heap, whether or not they are freed meanwhile. Its peak can be no higher. */
function allocatedBy(call: () => unknown): number {
  const profiler = new GCProfiler();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  call();
  const after = getHeapStatistics().used_heap_size;
  return profiler
    .stop()
    .statistics.reduce(
      (sum, { beforeGC, afterGC }) =>
        sum + beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
      after - before,
    );
}

/** The milliseconds for one call. Both sizes do as much work in a turn, so that collecting garbage falls on both alike. */
const turnOf = (call: () => unknown, repeats: number) => (): number => {
  const start = performance.now();
  let calls = 0;
  for (; calls < repeats || performance.now() - start < TURN_MS; calls++) call();
  return (performance.now() - start) / calls;
};

/** Each call's time, and how its time and memory grow for ten times the input. */
export function printGrowth(title: string, works: Readonly<Record<string, Work>>): void {
  const rows = Object.entries(works).map(([name, work]) => {
    const calls = { small: work(1), large: work(10) };
    // These serve as the warm-up.
    const [most, least] = [allocatedBy(calls.large), allocatedBy(calls.small)];
    const { small, large } = bestOf({ small: turnOf(calls.small, 10), large: turnOf(calls.large, 1) }, 3);
    return [name, duration(small), times(large / small), times(most / least)];
  });
  printTable(title, ['Call', 'Time', 'Time for 10× the input', 'Memory for 10× the input'], rows);
}
