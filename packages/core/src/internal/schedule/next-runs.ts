import { Cron } from 'croner';
import { clockCron, intervalCron } from './cron.ts';
import { toSchedule } from './parse.ts';
import type { Schedule } from './schedule.ts';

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

/**
 * When a schedule next fires; empty if it never does. A time of day follows the clock: if the clocks skip it,
 * it runs as they jump, and if they repeat it, it runs once. An interval is elapsed time, counted from the last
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

  const now = after.getTime();
  const step = read.minutes * MINUTE_MS;
  const [midnight] = intervalCron(read.minutes) ? clock('0 0 * * *').previousRuns(1, new Date(now + 1)) : [];
  const last = midnight ? now - ((now - midnight.getTime()) % step) : now;
  return Array.from({ length: count }, (_, index) => new Date(last + (index + 1) * step));
}
