import { Cron, CronPattern } from 'croner';
import { checkLength, DAY_MINUTES, HOUR_MINUTES, type Schedule, unreadable } from './schedule.ts';

const NICKNAMES: Readonly<Record<string, string>> = {
  '@HOURLY': '0 * * * *',
  '@DAILY': '0 0 * * *',
  '@MIDNIGHT': '0 0 * * *',
  '@WEEKLY': '0 0 * * 0',
  '@MONTHLY': '0 0 1 * *',
  '@YEARLY': '0 0 1 1 *',
  '@ANNUALLY': '0 0 1 1 *',
};

const NAMES = /JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC|SUN|MON|TUE|WED|THU|FRI|SAT/g;

/** A cron expression as five plain fields, which is all that Cogitae's `ct:` is known to hold. */
export function readCron(text: string): string {
  checkLength(text);
  const typed = text
    .trim()
    .toUpperCase()
    .replace(/\s*,\s*/g, ',')
    .replaceAll('?', '*');
  const fields = (NICKNAMES[typed] ?? typed).split(/\s+/);
  if (fields.length === 6 && /^0+$/.test(fields[0] ?? '') && !/\d{4}/.test(fields[5] ?? '')) fields.shift();
  if (fields.length !== 5)
    throw unreadable(text, 'expected the five cron fields MIN HOUR DOM MON DOW, with no seconds or year');
  const cron = fields.join(' ');
  if (/[^\d *,/-]/.test(cron.replace(NAMES, '')))
    throw unreadable(text, 'a cron field takes numbers, three-letter names and * , - / but not L, W, # or +');
  try {
    new CronPattern(cron);
  } catch (error) {
    throw unreadable(text, (error as Error).message.replace('CronPattern: ', ''));
  }
  return cron;
}

/** False for a day that never comes, such as 30 February. A fixed offset spares loading the time zones. */
export const everFires = (cron: string): boolean => new Cron(cron, { utcOffset: 0 }).nextRun() !== null;

/** Cron starts counting afresh each hour and each day, so only an interval that divides one of them has a form. */
export function intervalCron(minutes: number): string | undefined {
  if (minutes === DAY_MINUTES) return '0 0 * * *';
  const step = (count: number): string => (count === 1 ? '*' : `*/${count}`);
  if (minutes < HOUR_MINUTES) return HOUR_MINUTES % minutes === 0 ? `${step(minutes)} * * * *` : undefined;
  const dividesDay = minutes % HOUR_MINUTES === 0 && DAY_MINUTES % minutes === 0;
  return dividesDay ? `0 ${step(minutes / HOUR_MINUTES)} * * *` : undefined;
}

/** The cron for a schedule that follows the clock. */
export function clockCron(schedule: Exclude<Schedule, { kind: 'interval' }>): string {
  if (schedule.kind === 'cron') return schedule.cron;
  return `${schedule.minute} ${schedule.hour} * * ${schedule.kind === 'weekdays' ? '1-5' : '*'}`;
}

/** The plainest of the four forms that fires when `cron`, as `readCron` returns it, does. */
export function simplifyCron(cron: string): Schedule {
  const hourly = /^0+ \*(?:\/(\d+))? \* \* \*$/.exec(cron);
  const minutes = Number(hourly?.[1] ?? 1) * HOUR_MINUTES;
  if (hourly && intervalCron(minutes)) return { kind: 'interval', minutes };

  const fixed = /^(\d+) (\d+) \* \* /.exec(cron);
  if (fixed) {
    const time = { hour: Number(fixed[2]), minute: Number(fixed[1]) };
    const week = new CronPattern(cron).dayOfWeek.map((runs) => (runs ? 'x' : '-')).join('');
    if (week === 'xxxxxxx') return { kind: 'daily', ...time };
    if (week === '-xxxxx-') return { kind: 'weekdays', ...time };
  }
  return { kind: 'cron', cron };
}
