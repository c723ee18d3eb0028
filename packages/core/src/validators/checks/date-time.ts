// The calendar is checked by arithmetic, since a regex that branches on digits takes twice as long.
const SYNTAX = /^\d\d\d\d-\d\d-\d\d[Tt]\d\d:[0-5]\d:\d\d(?:\.\d+)?(?:[Zz]|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/;
const DAYS_IN_MONTH = [0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
const MINUTES_A_DAY = 1440;

// Where each part starts.
const CENTURY = 0;
const YEAR = 2;
const MONTH = 5;
const DAY = 8;
const HOUR = 11;
const MINUTE = 14;
const SECOND = 17;

function twoDigits(text: string, at: number): number {
  return (text.charCodeAt(at) - 48) * 10 + text.charCodeAt(at + 1) - 48;
}

function isLeapDay(text: string): boolean {
  return text.startsWith('02-29', MONTH) && (twoDigits(text, YEAR) || twoDigits(text, CENTURY)) % 4 === 0;
}

/** RFC 3339, all but the range of the seconds. */
function isOnCalendar(text: string): boolean {
  if (!SYNTAX.test(text) || twoDigits(text, HOUR) > 23) return false;
  const day = twoDigits(text, DAY);
  return (day > 0 && day <= (DAYS_IN_MONTH[twoDigits(text, MONTH)] ?? 0)) || isLeapDay(text);
}

/** Minutes since the UTC midnight of the date as written, so negative on the day before. */
function utcMinute(text: string): number {
  const zone = text.length - 6;
  const sign = text[zone] === '+' ? 1 : text[zone] === '-' ? -1 : 0;
  const offset = sign * (twoDigits(text, zone + 1) * 60 + twoDigits(text, zone + 4));
  return twoDigits(text, HOUR) * 60 + twoDigits(text, MINUTE) - offset;
}

/** JSON Schema's `date-time`: RFC 3339, where a leap second can only end a UTC day. */
export function isDateTime(text: string): boolean {
  if (!isOnCalendar(text)) return false;
  const second = twoDigits(text, SECOND);
  return second < 60 || (second === 60 && (utcMinute(text) + 1) % MINUTES_A_DAY === 0);
}

/** Lexicon's `datetime`: RFC 3339 less lower case, leap seconds, `-00:00` and times before year 0. */
export function isLexiconDateTime(text: string): boolean {
  if (!isOnCalendar(text) || text[HOUR - 1] !== 'T' || twoDigits(text, SECOND) > 59) return false;
  if (text[text.length - 1] === 'Z') return true;
  return !/z|-00:00$/.test(text) && !(text.startsWith('0000-01-01') && utcMinute(text) < 0);
}
