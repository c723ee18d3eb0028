import { readCron } from './cron.ts';
import { checkLength, clockTime, DAY_MINUTES, HOUR_MINUTES, type Schedule, unreadable } from './schedule.ts';

const FORMS = 'expected "every 2h", "at 09:00", "weekdays at 17:00" or "ct:MIN HOUR DOM MON DOW"';
const MAX_INTERVAL_DAYS = 366;

const CRON = /^ct ?: ?(.*)$|^(@.*|[\d*]\S*(?: \S+){4,})$/;
const INTERVAL =
  /^every (?:(\d+) ?(?:d|days?) ?)?(?:(\d+) ?(?:h|hrs?|hours?) ?)?(?:(\d+) ?(?:m|mins?|minutes?))?$/;
const TIME_OF_DAY =
  /^(?:(weekdays?|on weekdays|every weekday) |daily |every day )?(?:at ?)?(\d\d?)(?:[:.](\d\d))? ?(?:([ap])\.?m\.?)?$/;

function readInterval(text: string, [, days, hours, minutes]: RegExpExecArray): Schedule {
  const total = Number(days ?? 0) * DAY_MINUTES + Number(hours ?? 0) * HOUR_MINUTES + Number(minutes ?? 0);
  if (total < 1 || total > MAX_INTERVAL_DAYS * DAY_MINUTES)
    throw unreadable(text, `an interval is from 1 minute to ${MAX_INTERVAL_DAYS} days`);
  return { kind: 'interval', minutes: total };
}

function readTimeOfDay(text: string, [, weekdays, hours, minutes, half]: RegExpExecArray): Schedule {
  if (!minutes && !half) throw unreadable(text, 'give the minutes, as in 17:00, or am or pm');
  const hour = Number(hours);
  const minute = Number(minutes ?? 0);
  if (minute > 59 || (half ? hour < 1 || hour > 12 : hour > 23))
    throw unreadable(text, 'a time is from 00:00 to 23:59, or from 12:00am to 11:59pm');
  const kind = weekdays ? 'weekdays' : 'daily';
  return { kind, hour: half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour, minute };
}

/**
 * Reads a schedule in any of Cogitae's four forms, as people type it: `Every 2 hours`, `at 9:00`,
 * `weekdays at 5pm`, or cron with or without `ct:`. Throws a `ValidationError` that names the cause.
 */
export function parseSchedule(text: string): Schedule {
  checkLength(text);
  const words = text
    .trim()
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^hourly$/, 'every 1h')
    .replace(/^every ?(?=\d)/, 'every ')
    .replace(/^every (minute|hour|day)$/, 'every 1 $1');

  const cron = CRON.exec(words);
  if (cron) return { kind: 'cron', cron: readCron(cron[1] ?? words) };
  const interval = INTERVAL.exec(words);
  if (interval) return readInterval(text, interval);
  const timeOfDay = TIME_OF_DAY.exec(words);
  if (timeOfDay) return readTimeOfDay(text, timeOfDay);
  throw unreadable(text, FORMS);
}

/** A schedule made by hand is written out and read again, so that it meets the same checks as a text. */
export function toSchedule(schedule: Schedule | string): Schedule {
  if (typeof schedule === 'string') return parseSchedule(schedule);
  if (schedule.kind === 'cron') return parseSchedule(`ct:${schedule.cron}`);
  if (schedule.kind === 'interval') return parseSchedule(`every ${schedule.minutes}m`);
  return parseSchedule(`${schedule.kind} at ${clockTime(schedule)}`);
}
