import { ValidationError } from '../../validators/index.ts';
import { issueAt, quote } from '../issues/index.ts';

/** When a Cogitae timer fires. Times are on the 24-hour clock of the Mac that runs the agent. */
export type Schedule =
  | { readonly kind: 'interval'; readonly minutes: number }
  | { readonly kind: 'daily' | 'weekdays'; readonly hour: number; readonly minute: number }
  | { readonly kind: 'cron'; readonly cron: string };

export const HOUR_MINUTES = 60;
export const DAY_MINUTES = 1440;

/** Room for every value of every cron field, written out. */
const MAX_LENGTH = 500;

export function unreadable(text: string, cause: string): ValidationError {
  const issue = issueAt('unreadable-schedule', [], `cannot read ${quote(text)}: ${cause}`);
  return new ValidationError([issue], 'The schedule is not valid:');
}

export function checkLength(text: string): void {
  if (text.length > MAX_LENGTH) throw unreadable(text, `it is over ${MAX_LENGTH} characters long`);
}

export function inexact(cause: string): ValidationError {
  return new ValidationError(
    [issueAt('inexact-schedule', [], cause)],
    'The schedule has no exact equivalent:',
  );
}

export function clockTime({ hour, minute }: { readonly hour: number; readonly minute: number }): string {
  return [hour, minute].map((part) => String(part).padStart(2, '0')).join(':');
}
