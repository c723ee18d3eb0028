import { Cron } from 'croner';
import { clockCron, intervalCron, readCron, simplifyCron } from './cron.ts';
import { toSchedule } from './parse.ts';
import { clockTime, HOUR_MINUTES, inexact, type Schedule } from './schedule.ts';

function describeInterval(minutes: number): string {
  const [count, unit] = minutes % HOUR_MINUTES === 0 ? [minutes / HOUR_MINUTES, 'hour'] : [minutes, 'minute'];
  return count === 1 ? unit : `${count} ${unit}s`;
}

/**
 * The text to put in an agent file. It is always one of the four forms that Cogitae shows, so `every 15m`
 * is written as `ct:`. Throws a `ValidationError` where none of them is exact, as for `every 90m`.
 */
export function formatSchedule(schedule: Schedule | string): string {
  const read = toSchedule(schedule);
  if (read.kind === 'cron') return `ct:${read.cron}`;
  if (read.kind !== 'interval') return `${read.kind === 'weekdays' ? 'weekdays ' : ''}at ${clockTime(read)}`;
  if (read.minutes % HOUR_MINUTES === 0) return `every ${read.minutes / HOUR_MINUTES}h`;
  const cron = intervalCron(read.minutes);
  if (cron) return `ct:${cron}`;
  throw inexact(
    `Cogitae has no known form for every ${describeInterval(read.minutes)}; use whole hours, or minutes that divide an hour`,
  );
}

/** A schedule in English, such as `Monday to Friday at 17:00`. */
export function describeSchedule(schedule: Schedule | string): string {
  const given = toSchedule(schedule);
  const read = given.kind === 'cron' ? simplifyCron(given.cron) : given;
  if (read.kind === 'interval') return `Every ${describeInterval(read.minutes)}`;
  if (read.kind !== 'cron')
    return `${read.kind === 'weekdays' ? 'Monday to Friday' : 'Every day'} at ${clockTime(read)}`;
  return (new Cron(read.cron).describe() ?? read.cron)
    .replace(/^At every/, 'Every')
    .replace(', of hour', ' past hour')
    .replace(/\.$/, '');
}

/** Five-field cron, in which 0 is Sunday. Throws a `ValidationError` where none is exact, as for `every 5h`. */
export function scheduleToCron(schedule: Schedule | string): string {
  const read = toSchedule(schedule);
  const cron = read.kind === 'interval' ? intervalCron(read.minutes) : clockCron(read);
  if (cron) return cron;
  throw inexact(
    `cron has no single expression for ${describeSchedule(read).toLowerCase()}, as it starts counting again each hour and each day`,
  );
}

/** The plainest Cogitae schedule that fires when `cron` does. Throws a `ValidationError` where there is none. */
export function cronToSchedule(cron: string): string {
  return formatSchedule(simplifyCron(readCron(cron)));
}
