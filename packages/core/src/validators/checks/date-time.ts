// The calendar is checked by arithmetic, since a regex that branches on digits takes twice as long.
const SYNTAX = /^\d\d\d\d-\d\d-\d\d[Tt]\d\d:[0-5]\d:\d\d(?:\.\d+)?(?:[Zz]|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/;
const DAYS_IN_MONTH = [0, 31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];

// In 2026-01-31T09:30:00Z the month starts at 5, the day at 8, the hour at 11 and the second at 17.

function twoDigits(text: string, at: number): number {
  return (text.charCodeAt(at) & 15) * 10 + (text.charCodeAt(at + 1) & 15);
}

/** The start of the text's minute in UTC, as `toISOString` writes it. Only rare texts need this. */
function minuteInUtc(text: string): string {
  return new Date(text.toUpperCase().replace(/(:\d\d):[\d.]+/, '$1')).toISOString();
}

/** JSON Schema's `date-time`: RFC 3339, where a leap second can only end a UTC day. */
export function isDateTime(text: string): boolean {
  if (!SYNTAX.test(text) || twoDigits(text, 11) > 23) return false;
  const day = twoDigits(text, 8);
  const isOnCalendar =
    (day > 0 && day <= (DAYS_IN_MONTH[twoDigits(text, 5)] ?? 0)) ||
    (text.startsWith('02-29', 5) && (twoDigits(text, 2) || twoDigits(text, 0)) % 4 === 0);
  const second = twoDigits(text, 17);
  return isOnCalendar && (second < 60 || (second === 60 && minuteInUtc(text).includes('T23:59')));
}

/** Lexicon's `datetime`: RFC 3339 less lower case, leap seconds, `-00:00` and times before year 0. */
export function isLexiconDateTime(text: string): boolean {
  if (!isDateTime(text) || text[10] !== 'T' || text[17] === '6') return false;
  if (text[text.length - 1] === 'Z') return true;
  return !/z|-00:00$/.test(text) && !(text.startsWith('0000') && minuteInUtc(text).startsWith('-'));
}
