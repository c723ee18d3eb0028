/** What nearly every date is: in UTC, on a day that every year has. */
const USUAL =
  /^\d{4}-(?:(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])|(?:0[13-9]|1[0-2])-(?:29|30))T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?Z$/;
const RFC_3339 =
  /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])T(?:[01]\d|2[0-3]):[0-5]\d:(?:[0-5]\d|60)(?:\.\d+)?(?:Z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/i;
const MINUTES_A_DAY = 1440;

function twoDigits(text: string, at: number): number {
  return (text.charCodeAt(at) - 48) * 10 + text.charCodeAt(at + 1) - 48;
}

function dayExists(text: string): boolean {
  const month = twoDigits(text, 5);
  const day = twoDigits(text, 8);
  if (month !== 2) return day <= (month === 4 || month === 6 || month === 9 || month === 11 ? 30 : 31);
  const isLeapYear = (twoDigits(text, 2) || twoDigits(text, 0)) % 4 === 0;
  return day <= (isLeapYear ? 29 : 28);
}

/** Minutes since the UTC midnight of the date as written, so negative on the day before. */
function utcMinute(text: string): number {
  const zone = text.length - 6;
  const sign = text[zone] === '+' ? 1 : text[zone] === '-' ? -1 : 0;
  const offset = sign * (twoDigits(text, zone + 1) * 60 + twoDigits(text, zone + 4));
  return twoDigits(text, 11) * 60 + twoDigits(text, 14) - offset;
}

/** JSON Schema's `date-time`: RFC 3339, where a leap second can only end a UTC day. */
export function isDateTime(text: string): boolean {
  return (
    USUAL.test(text) ||
    (RFC_3339.test(text) &&
      dayExists(text) &&
      (twoDigits(text, 17) < 60 || (utcMinute(text) + 1) % MINUTES_A_DAY === 0))
  );
}

/** Lexicon's `datetime`: RFC 3339 less lower case, leap seconds, `-00:00` and times before year 0. */
export function isLexiconDateTime(text: string): boolean {
  return (
    USUAL.test(text) ||
    (RFC_3339.test(text) &&
      dayExists(text) &&
      twoDigits(text, 17) < 60 &&
      !/[tz]|-00:00$/.test(text) &&
      !(text.startsWith('0000-01-01') && utcMinute(text) < 0))
  );
}
