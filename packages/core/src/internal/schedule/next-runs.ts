import { Cron } from 'croner';
import { clockCron, intervalCron } from './cron.ts';
import { toSchedule } from './parse.ts';
import { DAY_MINUTES, type Schedule } from './schedule.ts';

export interface NextRunsOptions {
  /** Every run is later than this. Default: now. */
  readonly after?: Date | undefined;
  /** From 0 to 10,000. Default: 1. */
  readonly count?: number | undefined;
  /** An IANA name, such as `Europe/Paris`. Default: this machine's zone. */
  readonly timeZone?: string | undefined;
}

const MAX_COUNT = 10_000;
const MINUTE_MS = 60_000;

/** Runs `step` milliseconds apart, counted afresh from each midnight, so that they do not depend on `after`. */
function fromMidnights(midnights: Cron, step: number, after: Date, count: number): Date[] {
  const runs: Date[] = [];
  // Two days back, as a day may be longer than 24 hours.
  let start = midnights.nextRun(new Date(after.getTime() - 2 * DAY_MINUTES * MINUTE_MS));
  while (start && runs.length < count) {
    const end = midnights.nextRun(start);
    // When the clocks change, the day's last gap takes up the difference: `every 24h` never runs twice.
    const lastRun = Number(end) - step / 2;
    for (let run = start.getTime(); run <= lastRun; run += step)
      if (run > after.getTime()) runs.push(new Date(run));
    start = end;
  }
  return runs.slice(0, count);
}

/**
 * When a schedule next fires; empty if it never does. A time of day follows the clock: if the clocks skip it,
 * it runs as they jump, and if they repeat it, it runs once. An interval is elapsed time, counted from each
 * midnight if it has a cron form, and otherwise from `after`.
 */
export function nextRuns(schedule: Schedule | string, options: NextRunsOptions = {}): Date[] {
  const { after = new Date(), count = 1, timeZone } = options;
  if (!Number.isInteger(count) || count < 0 || count > MAX_COUNT)
    throw new RangeError(`count must be a whole number from 0 to ${MAX_COUNT}, not ${count}`);
  if (Number.isNaN(after.getTime())) throw new RangeError('after is an invalid date');
  const timezone = new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  // As in Vixie cron, a list of times such as `30 2,14 * * *` follows the clock too.
  const clock = (cron: string): Cron => new Cron(cron, { timezone, fixedTimeRule: 'no-wildcard' });

  const read = toSchedule(schedule);
  if (read.kind !== 'interval') return clock(clockCron(read)).nextRuns(count, after);

  const step = read.minutes * MINUTE_MS;
  if (intervalCron(read.minutes)) return fromMidnights(clock('0 0 * * *'), step, after, count);
  return Array.from({ length: count }, (_, index) => new Date(after.getTime() + (index + 1) * step));
}
