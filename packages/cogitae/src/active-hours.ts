import { issueAt, quote } from '@agentfmt/core/internal/issues';
import { type ActiveHours, ValidationError } from '@agentfmt/core/validators';

const DAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'] as const;

export type DayName = (typeof DAYS)[number] | 'weekdays' | 'weekends';

export interface ActiveHoursOptions {
  /** Default: now. */
  readonly at?: Date | undefined;
  /** An IANA name, such as `Europe/Paris`. Default: this machine's zone. */
  readonly timeZone?: string | undefined;
}

function numbersFor(name: string): number[] {
  const word = name.trim().toLowerCase();
  if (word === 'weekdays') return [2, 3, 4, 5, 6];
  if (word === 'weekends') return [1, 7];
  const index = word.length < 3 ? -1 : DAYS.findIndex((day) => day.startsWith(word));
  if (index >= 0) return [index + 1];
  const problem = `expected a day such as "monday", "weekdays" or "weekends", found ${quote(name)}`;
  throw new ValidationError([issueAt('unknown-day', ['activeHours', 'daysOfWeek'], problem)]);
}

/** Cogitae's numbers for these days, from 1 (Sunday) to 7 (Saturday), in order and once each. */
export function dayNumbers(days: readonly DayName[]): number[] {
  return [...new Set(days.map(String).flatMap(numbersFor))].sort((a, b) => a - b);
}

/**
 * Whether a moment is within an agent's active hours; with none, it always is. We read `endHour` as exclusive,
 * equal hours as the whole day, and a range over midnight as belonging to the day on which it starts.
 */
export function isWithinActiveHours(
  hours: ActiveHours | undefined,
  options: ActiveHoursOptions = {},
): boolean {
  if (!hours) return true;
  const { at = new Date(), timeZone } = options;
  const clock = new Intl.DateTimeFormat('en-US', {
    timeZone,
    weekday: 'long',
    hour: 'numeric',
    hourCycle: 'h23',
  });
  const parts = Object.fromEntries(clock.formatToParts(at).map(({ type, value }) => [type, value]));
  const hour = Number(parts.hour);
  const [today = 0] = numbersFor(parts.weekday ?? '');

  const { startHour, endHour, daysOfWeek } = hours;
  const isOn = (day: number): boolean => daysOfWeek.length === 0 || daysOfWeek.includes(day);
  if (startHour === endHour) return isOn(today);
  if (startHour < endHour) return startHour <= hour && hour < endHour && isOn(today);
  if (hour >= startHour) return isOn(today);
  return hour < endHour && isOn(today === 1 ? DAYS.length : today - 1);
}
