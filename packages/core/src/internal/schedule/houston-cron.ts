import { CronPattern } from 'croner';
import { checkLength, unreadable } from './schedule.ts';

/** To Houston only a lone `*` leaves a day open. `?` and `*,1` are lists that hold every day. */
const listsEveryDay = (field = ''): boolean => field !== '*' && /(^|,)[*?](,|$)/.test(field);

/**
 * The moments at which Houston fires a routine, as cron without `?`. Seconds, years, `L`, `W` and `#` stay.
 * Throws a `ValidationError` where Houston cannot read it as cron.
 *
 * Houston runs croner 10.0.1. Where both days are lists, it fires on a day that is in either, so
 * `0 9 ? * MON-FRI` is `0 9 * * *`.
 */
export function fromHoustonCron(cron: string): string {
  checkLength(cron);
  const typed = cron.trim().split(/\s+/);
  const fields = typed.map((field) => field.replaceAll('?', '*'));
  try {
    new CronPattern(fields.join(' '));
  } catch (error) {
    throw unreadable(cron, (error as Error).message.replace('CronPattern: ', ''));
  }
  const [ofMonth, ofWeek] = typed.length === 5 ? [2, 4] : [3, 5];
  const needsBoth = typed[ofWeek]?.startsWith('+');
  if (!needsBoth && typed[ofMonth] !== '*' && (listsEveryDay(typed[ofMonth]) || listsEveryDay(typed[ofWeek])))
    fields[ofMonth] = fields[ofWeek] = '*';
  return fields.join(' ');
}
