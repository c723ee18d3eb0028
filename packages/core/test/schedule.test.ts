import {
  cronToSchedule,
  describeSchedule,
  formatSchedule,
  fromHoustonCron,
  nextRuns,
  parseSchedule,
  type Schedule,
  scheduleToCron,
} from '@agentfmt/core/internal/schedule';
import { ValidationError } from '@agentfmt/core/validators';
import { Cron } from 'croner';
import { Cron as HoustonCron } from 'croner-10';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';

const seeded = { seed: 7, numRuns: 200 };

const runs = (schedule: string, after: string, count: number, timeZone = 'UTC') =>
  nextRuns(schedule, { after: new Date(after), count, timeZone }).map((run) =>
    run.toISOString().slice(0, 16),
  );

describe('reading and writing', () => {
  it.each([
    ['every 2h', 'every 2h'],
    ['\uFEFF Every  2 Hours\r\n', 'every 2h'],
    ['every2h', 'every 2h'],
    ['every hour', 'every 1h'],
    ['hourly', 'every 1h'],
    ['every 120 min', 'every 2h'],
    ['every 1d 12h', 'every 36h'],
    ['every 15m', 'ct:*/15 * * * *'],
    ['every minute', 'ct:* * * * *'],
    ['at 9:00', 'at 09:00'],
    ['9:00', 'at 09:00'],
    ['Daily at 9.30', 'at 09:30'],
    ['every day at 12am', 'at 00:00'],
    ['at 12:15 p.m.', 'at 12:15'],
    ['WEEKDAYS AT 5PM', 'weekdays at 17:00'],
    ['every weekday at\u00A017:00', 'weekdays at 17:00'],
    ['CT: 0  9 * * mon, wed', 'ct:0 9 * * MON,WED'],
    ['0 9 1 jul *', 'ct:0 9 1 JUL *'],
    ['@weekly', 'ct:0 0 * * 0'],
  ])('%j is written %j', (typed, written) => {
    expect(formatSchedule(typed)).toBe(written);
  });

  it.each([
    ['', 'expected "every 2h"'],
    ['mondays at 09:00', 'expected "every 2h"'],
    ['every 30s', 'expected "every 2h"'],
    ['every 0h', 'from 1 minute'],
    ['every 99999999999999999999h', '366 days'],
    ['at 5', 'am or pm'],
    ['at 24:00', '23:59'],
    ['at 09:60', '23:59'],
    ['at 13pm', '11:59pm'],
    ['ct:0 9 * *', 'five cron fields'],
    ['ct:30 0 9 * * *', 'no seconds'],
    ['ct:0 9 * * * 2030', 'or year'],
    ['ct:0 25 * * *', 'hour: 25'],
    ['ct:0 9 * * 8', 'dayOfWeek: 8'],
    ['1 '.repeat(5_000_000), 'over 500 characters'],
    ['ct:0 9 L * *', 'not L, W'],
    [`ct:${'1,'.repeat(5000)}1 * * * *`, 'over 500 characters'],
  ])('refuses case %# and says why', (text, cause) => {
    expect(() => parseSchedule(text)).toThrow(ValidationError);
    expect(() => parseSchedule(text)).toThrow(cause);
  });

  it('checks a schedule made by hand', () => {
    expect(formatSchedule({ kind: 'daily', hour: 7, minute: 5 })).toBe('at 07:05');
    expect(() => formatSchedule({ kind: 'daily', hour: 25, minute: 0 })).toThrow('23:59');
    expect(() => formatSchedule({ kind: 'interval', minutes: -60 })).toThrow(ValidationError);
  });

  it('writes no unit that Cogitae has not shown', () => {
    expect(() => formatSchedule('every 90m')).toThrow('no known form for every 90 minutes');
  });

  it.each([
    ['every 1h', 'Every hour'],
    ['every 90m', 'Every 90 minutes'],
    ['at 09:00', 'Every day at 09:00'],
    ['weekdays at 17:00', 'Monday to Friday at 17:00'],
    ['ct:*/15 * * * *', 'Every 15 minutes'],
    ['ct:0 9 * * 1-5', 'Monday to Friday at 09:00'],
    ['ct:15 9,17 * * *', 'At minute 15 past hour 9 and 17'],
    ['ct:30 8 1 * 1', 'At 08:30, on day 1 or Monday'],
  ])('describes %j', (schedule, words) => {
    expect(describeSchedule(schedule)).toBe(words);
  });
});

describe('cron', () => {
  it.each([
    ['every 1h', '0 * * * *'],
    ['every 6h', '0 */6 * * *'],
    ['at 09:05', '5 9 * * *'],
    ['weekdays at 17:00', '0 17 * * 1-5'],
    ['ct:0 */5 * * *', '0 */5 * * *'],
    ['ct:30 */2 * * *', '30 */2 * * *'],
    ['ct:*/15 * * * *', '*/15 * * * *'],
    ['ct:0 9 * * 2-6', '0 9 * * 2-6'],
    ['ct:0 9 1-31 * 1-5', '0 9 1-31 * 1-5'],
  ])('%j is %j, both ways', (schedule, cron) => {
    expect(scheduleToCron(schedule)).toBe(cron);
    expect(cronToSchedule(cron)).toBe(schedule);
  });

  it.each([
    ['0 9 * * mon-fri', 'weekdays at 09:00'],
    ['0 9 * * 5,4,3,2,1', 'weekdays at 09:00'],
    ['0 9 * * 1-7', 'at 09:00'],
    ['0 0 9 ? * *', 'at 09:00'],
    ['@daily', 'at 00:00'],
  ])('%j is %j', (cron, schedule) => {
    expect(cronToSchedule(cron)).toBe(schedule);
  });

  it.each(['every 5h', 'every 90m', 'every 45m', 'every 48h'])('has no form for %j', (schedule) => {
    expect(() => scheduleToCron(schedule)).toThrow('cron has no single expression');
  });
});

describe("a Houston routine's cron", () => {
  it.each([
    ['0 9 ? * MON-FRI', '0 9 * * *'],
    ['0 0 9 15 * ?', '0 0 9 * * *'],
    ['0 9 ? * +MON', '0 9 * * +MON'],
    [' 0  9 * * mon-fri', '0 9 * * mon-fri'],
    ['0 9 L * *', '0 9 L * *'],
    ['@daily', '@daily'],
  ])('%j means %j', (cron, meaning) => {
    expect(fromHoustonCron(cron)).toBe(meaning);
  });

  it('is valid, and fires, exactly when it does in croner 10.0.1', () => {
    const field = (...rare: string[]) =>
      fc.oneof(
        { weight: 12, arbitrary: fc.constantFrom('*', '?', '1', '2-5', '*/2', '?/3', '1,3', '1-5/2') },
        { weight: 4, arbitrary: fc.constantFrom('*', ...rare) },
        {
          weight: 1,
          arbitrary: fc.constantFrom('0', '60', '5-1', '1/5', '/5', '*/0', '1,', '?,1', 'x', '1-', '*/61'),
        },
      );
    const days = field('L', 'LW', '15W', '1,L', 'L-2');
    const weekdays = field('MON-FRI', 'fri-sun', '7', '5L', '1#2', '+1', '+?', 'L', 'MONDAY');
    const five = fc
      .tuple(field(), field(), days, field('JAN', 'feb-oct'), weekdays)
      .map((all) => all.join(' '));
    const anyCron = fc.oneof(
      five,
      five.map((cron) => `30 ${cron}`),
      fc.tuple(five, fc.constantFrom('*', '?', '2027')).map(([cron, year]) => `0 ${cron} ${year}`),
      fc.constantFrom('', '@Weekly', '@reboot', '@often', '* * * *'),
    );
    const times = (job: Cron | HoustonCron) =>
      [1, 2, 3, 4, 15, 31].map((day) => job.nextRun(new Date(Date.UTC(2026, 0, day, 23))));
    const law = fc.property(anyCron, (cron) => {
      let real: ReturnType<typeof times>;
      try {
        new HoustonCron(cron).nextRun();
        real = times(new HoustonCron(cron, { utcOffset: 0 }));
      } catch {
        expect(() => fromHoustonCron(cron)).toThrow(ValidationError);
        return;
      }
      expect(fromHoustonCron(cron)).not.toContain('?');
      expect(times(new Cron(fromHoustonCron(cron), { utcOffset: 0 }))).toEqual(real);
    });
    fc.assert(law, { ...seeded, numRuns: 400 });
  });
});

describe('nextRuns', () => {
  it('skips the weekend, and a run at `after` itself', () => {
    expect(runs('weekdays at 17:00', '2026-01-02T17:00Z', 1)).toEqual(['2026-01-05T17:00']);
  });

  it.each(['0', '7', 'sun'])('takes day %s of ct: as Sunday', (day) => {
    expect(runs(`ct:0 9 * * ${day}`, '2026-01-01T00:00Z', 1)).toEqual(['2026-01-04T09:00']);
  });

  it('fires on the day of the month or of the week', () => {
    expect(runs('ct:0 0 6 * 1', '2026-01-01T00:00Z', 3)).toEqual([
      '2026-01-05T00:00',
      '2026-01-06T00:00',
      '2026-01-12T00:00',
    ]);
  });

  it.each([
    ['at 09:00', '2026-03-07T00:00Z', ['2026-03-07T14:00', '2026-03-08T13:00']],
    ['at 02:30', '2026-03-08T00:00Z', ['2026-03-08T07:00', '2026-03-09T06:30']],
    ['at 01:30', '2026-11-01T00:00Z', ['2026-11-01T05:30', '2026-11-02T06:30']],
    ['ct:30 1,14 * * *', '2026-11-01T00:00Z', ['2026-11-01T05:30', '2026-11-01T19:30']],
    ['every 2h', '2026-03-08T05:00Z', ['2026-03-08T07:00', '2026-03-08T09:00']],
    ['every 1h', '2026-11-01T04:10Z', ['2026-11-01T05:00', '2026-11-01T06:00']],
    ['every 2h', '2026-03-09T02:00Z', ['2026-03-09T03:00', '2026-03-09T04:00']],
    ['every 24h', '2026-11-01T05:00Z', ['2026-11-02T05:00', '2026-11-03T05:00']],
    ['every 5h', '2026-03-08T05:10Z', ['2026-03-08T10:10', '2026-03-08T15:10']],
  ])('runs %j across the change of clocks after %s in New York', (schedule, after, expected) => {
    expect(runs(schedule, after, 2, 'America/New_York')).toEqual(expected);
  });

  it('is empty for a day that never comes', () => {
    expect(runs('ct:0 0 30 2 *', '2026-01-01T00:00Z', 1)).toEqual([]);
  });

  it('refuses bad options', () => {
    expect(() => nextRuns('every 5h', { timeZone: 'Mars/Olympus' })).toThrow('Mars/Olympus');
    expect(() => nextRuns('every 5h', { count: Number.POSITIVE_INFINITY })).toThrow('count must be');
    expect(() => nextRuns('every 5h', { after: new Date('never') })).toThrow('invalid date');
  });
});

describe('properties', () => {
  const upTo = (max: number, min = 0) => fc.integer({ min, max });
  const field = (max: number, min = 0) =>
    fc.oneof(
      { weight: 3, arbitrary: fc.constant('*') },
      { weight: 2, arbitrary: upTo(max, min).map(String) },
      { weight: 1, arbitrary: upTo(max, 1).map((step) => `*/${step}`) },
      { weight: 1, arbitrary: upTo(max, 1).map((end) => `1-${end}`) },
    );
  const anyCron = fc.oneof(
    fc.tuple(field(59), field(23), field(28, 1), field(12, 1), field(7)).map((fields) => fields.join(' ')),
    fc.tuple(upTo(1), field(23), field(7)).map(([minute, hour, day]) => `${minute} ${hour} * * ${day}`),
  );
  const writable: fc.Arbitrary<Schedule> = fc.oneof(
    upTo(200, 1).map((hours) => ({ kind: 'interval' as const, minutes: hours * 60 })),
    fc.record({ kind: fc.constantFrom('daily', 'weekdays'), hour: upTo(23), minute: upTo(59) }),
    anyCron.map((cron) => ({ kind: 'cron' as const, cron })),
  );
  const anyMoment = fc.date({ min: new Date('2020'), max: new Date('2040'), noInvalidDate: true });

  it('reads back what it writes, in any case and spacing', () => {
    const spacing = fc.constantFrom(' ', '   ', '\t');
    const law = fc.property(writable, spacing, fc.boolean(), (schedule, space, shout) => {
      const typed = ` ${formatSchedule(schedule)} `.replaceAll(' ', space);
      expect(parseSchedule(shout ? typed.toUpperCase() : typed)).toEqual(schedule);
    });
    fc.assert(law, seeded);
  });

  it('fails on any text with a ValidationError or not at all', () => {
    const piece = fc.constantFrom(
      'every ',
      'at ',
      'weekdays ',
      'ct:',
      '@',
      '* ',
      '0 ',
      '9',
      ':',
      'h',
      '/',
      '-',
    );
    const text = fc.array(fc.oneof(piece, piece, fc.string({ maxLength: 2 }))).map((parts) => parts.join(''));
    const law = fc.property(text, (typed) => {
      try {
        expect(describeSchedule(typed)).not.toBe('');
      } catch (error) {
        expect(error).toBeInstanceOf(ValidationError);
      }
    });
    fc.assert(law, { ...seeded, numRuns: 2000 });
  });

  it('keeps the times of a cron expression, there and back', () => {
    const law = fc.property(anyCron, anyMoment, (cron, after) => {
      const times = (schedule: string) => nextRuns(schedule, { after, count: 8, timeZone: 'Asia/Kolkata' });
      const schedule = cronToSchedule(cron);
      expect(times(schedule)).toEqual(times(`ct:${cron}`));
      expect(times(`ct:${scheduleToCron(schedule)}`)).toEqual(times(`ct:${cron}`));
    });
    fc.assert(law, seeded);
  });

  it('gives the same ten runs at once as one by one, around midnight and a change of clocks', () => {
    const change = fc.constantFrom(
      ['America/New_York', '2026-03-08T07:00Z'],
      ['America/New_York', '2026-11-01T06:00Z'],
      // These skip midnight, repeat it, move by half an hour, and skip a whole day.
      ['America/Santiago', '2026-09-06T04:00Z'],
      ['America/Havana', '2026-11-01T05:00Z'],
      ['Australia/Lord_Howe', '2026-04-04T15:00Z'],
      ['Australia/Lord_Howe', '2026-10-03T15:30Z'],
      ['Pacific/Apia', '2011-12-30T10:00Z'],
    );
    const interval = fc
      .constantFrom(15, 20, 60, 90, 120, 180, 300, 360, 480, 720, 1440, 2880)
      .map((minutes) => ({ kind: 'interval' as const, minutes }));
    const schedules = fc.oneof(interval, writable);
    const law = fc.property(schedules, change, upTo(1500, -3000), (schedule, [timeZone, moment], minutes) => {
      let after = new Date(Date.parse(moment) + minutes * 60_000);
      for (const run of nextRuns(schedule, { after, count: 10, timeZone })) {
        expect(nextRuns(schedule, { after, timeZone })).toEqual([run]);
        expect(run.getTime()).toBeGreaterThan(after.getTime());
        after = run;
      }
    });
    fc.assert(law, { ...seeded, numRuns: 200 });
  });

  it('gives an interval a cron form only if every gap is that interval', () => {
    const converted: number[] = [];
    for (let minutes = 1; minutes <= 3000; minutes++) {
      try {
        scheduleToCron({ kind: 'interval', minutes });
        converted.push(minutes);
      } catch (error) {
        expect(error).toMatchObject({ issues: [{ code: 'inexact-schedule' }] });
      }
    }
    expect(converted).toHaveLength(19);
    for (const minutes of converted) {
      const cron = scheduleToCron({ kind: 'interval', minutes });
      const times = nextRuns(`ct:${cron}`, { after: new Date(0), count: 65, timeZone: 'UTC' });
      expect(times.map(Number)).toEqual(times.map((_, index) => (index + 1) * minutes * 60_000));
    }
  });
});
