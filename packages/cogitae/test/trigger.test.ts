import { isWithinActiveHours, matchesTrigger, type Trigger, ValidationError } from '@agentfmt/cogitae';
import fc from 'fast-check';
import picomatch from 'picomatch';
import { describe, expect, it } from 'vitest';

describe('matchesTrigger', () => {
  const covers = (pattern: string, path: string, home?: string) =>
    matchesTrigger(
      { source: 'fileSystem', filter: { pathPatterns: [pattern] } },
      { source: 'fileSystem', path },
      { home },
    );

  it.each([
    ['~/Downloads', '/Users/me/Downloads/a/b.pdf', true],
    ['~/Downloads/', '~/Downloads', true],
    ['~/Downloads', '/Users/me/Downloads-old/a.pdf', false],
    ['~/Downloads', '/Users/me/Downloads/../.ssh/key', false],
    ['~/Downloads', '/Users/meg/Downloads/a.pdf', false],
    ['~', '/Users/me/a', true],
    ['/', '/tmp/a', true],
    ['', '/tmp/a', false],
    ['/Users/me/Downloads', '~/Downloads/a.pdf', true],
    ['~/Downloads/*.pdf', '/Users/me/downloads/.A.PDF', true],
    ['~/Downloads/*.pdf', '/Users/me/Downloads/a/b.pdf', false],
    ['~/Downloads/**/*.{pdf,png}', '/Users/me/Downloads/a/b/c.png', true],
    ['**/*.md', '/tmp/a/b.md', true],
    ['*.md', '/tmp/a/b.md', true],
    ['*.md', '/tmp/a/b.txt', false],
    ['~/Work (old)/*.md', '~/Work (old)/a.md', true],
    ['~/C++/*.md', '~/C++/a.md', true],
    ['~/[2026] Tax', '~/[2026] Tax/a.pdf', true],
    ['~/Café/*', '~/Cafe\u0301/menu', true],
    ['~/[2026] Tax/*.pdf', '~/[2026] Tax/a.pdf', true],
    ['~/{draft}/*', '~/{draft}/a', true],
    ['~/a\\*/*', '~/ab/c', false],
    ['~/*/a/**', '~/x/a', true],
    ['~/*/a/**', '~/x/a/b/c', true],
    ['~/{a/b,c}/?', '~/a/b/📝', true],
    ['!*.md', '/tmp/a.txt', false],
  ])('%j against %j is %s', (pattern, path, expected) => {
    expect(covers(pattern, path, '/Users/me/')).toBe(expected);
  });

  it('asks for the home folder only when it is needed, and takes it literally', () => {
    expect(covers('~/Downloads', '~/Downloads/a')).toBe(true);
    expect(() => covers('~/Downloads', '/Users/me/Downloads/a')).toThrow('home option');
    expect(covers('~/*.md', '/Users/a/b.md', '/Users/[a]')).toBe(false);
  });

  it.each([
    `${'*a'.repeat(7)}*b`,
    `${'*a'.repeat(60)}*b`,
    `${'{a,a}'.repeat(60)}b`,
    `${'{*,?}'.repeat(200)}b`,
  ])('answers for the pattern of many wildcards %#', (pattern) => {
    expect(covers(pattern, `/${'a'.repeat(60)}`)).toBe(false);
    expect(covers(pattern, `/${'a'.repeat(60)}b`)).toBe(true);
  });

  it('refuses a pattern that is longer than any path', () => {
    expect(() => covers('*a'.repeat(513), '/a')).toThrow(ValidationError);
  });

  it('agrees with picomatch', () => {
    const joined = (parts: fc.Arbitrary<string>, separator: string) =>
      fc.array(parts, { minLength: 1, maxLength: 3 }).map((all) => all.join(separator));
    const piece = fc.constantFrom(
      'a',
      'b',
      '*',
      '?',
      '[ab]',
      '[!a]',
      '[[:digit:]]',
      '{a,b*}',
      '{a,{1,ab}}',
      '{1..3}',
    );
    const name = joined(piece, '').filter((text) => !text.includes('**'));
    const globs = joined(fc.oneof({ weight: 4, arbitrary: name }, fc.constant('**')), '/');
    const paths = fc.array(joined(joined(fc.constantFrom('a', 'b', '1'), ''), '/'), {
      minLength: 20,
      maxLength: 20,
    });
    const law = fc.property(globs, paths, (start, all) => {
      const glob = `/d/${start}/*.md`;
      const isMatch = picomatch(glob, { posix: true, windows: false });
      for (const path of all.map((folder) => `/d/${folder}/x.md`))
        expect(covers(glob, path)).toBe(isMatch(path));
    });
    fc.assert(law, { seed: 7, numRuns: 300 });
  });

  it('needs the source, and one entry of every list', () => {
    const trigger: Trigger = {
      source: 'agentLifecycle',
      filter: { agentRoles: ['writer', 'editor'], agentTransitions: ['failed'], calendarIds: [] },
    };
    const event = { source: 'agentLifecycle', agentRole: 'editor', agentTransition: 'failed' } as const;
    expect(matchesTrigger(trigger, event)).toBe(true);
    expect(matchesTrigger(trigger, { ...event, source: 'custom' })).toBe(false);
    expect(matchesTrigger(trigger, { ...event, agentTransition: 'spawned' })).toBe(false);
    expect(matchesTrigger(trigger, { source: 'agentLifecycle', agentTransition: 'failed' })).toBe(false);
  });

  it.each([
    ['appBundleIds', 'appBundleId', true],
    ['contentTypes', 'contentType', true],
    ['networkInterfaces', 'networkInterface', false],
    ['calendarIds', 'calendarId', false],
  ])('holds %s against %s', (list, field, ignoresCase) => {
    const matches = (value: string) =>
      matchesTrigger({ source: 'custom', filter: { [list]: ['a'] } }, { source: 'custom', [field]: value });
    expect(['a', 'A', 'b'].map(matches)).toEqual([true, ignoresCase, false]);
  });

  it("checks custom conditions, but not a timer's schedule", () => {
    const filter = { customConditions: { schedule: 'every 2h' } };
    expect(matchesTrigger({ source: 'timer', filter }, { source: 'timer' })).toBe(true);
    expect(matchesTrigger({ source: 'custom', filter }, { source: 'custom' })).toBe(false);
    expect(
      matchesTrigger({ source: 'custom', filter }, { source: 'custom', conditions: filter.customConditions }),
    ).toBe(true);
  });
});

describe('isWithinActiveHours', () => {
  // 4 January 2026 is a Sunday.
  it.each([
    [9, 17, [1], '04T09:00', true],
    [9, 17, [1], '04T16:59', true],
    [9, 17, [1], '04T17:00', false],
    [9, 17, [1], '05T10:00', false],
    [0, 17, [], '05T00:00', true],
    [22, 6, [7], '03T23:00', true],
    [22, 6, [7], '04T05:59', true],
    [22, 6, [7], '03T05:00', false],
    [22, 6, [], '04T12:00', false],
    [9, 9, [2], '05T03:00', true],
  ])('%i to %i on days %j, on January %s, is %s', (startHour, endHour, daysOfWeek, moment, expected) => {
    const at = new Date(`2026-01-${moment}Z`);
    expect(isWithinActiveHours({ startHour, endHour, daysOfWeek }, { at, timeZone: 'UTC' })).toBe(expected);
  });

  it('reads the day and the hour in the time zone', () => {
    const options = { at: new Date('2026-01-04T23:30Z'), timeZone: 'Asia/Tokyo' };
    expect(isWithinActiveHours({ startHour: 8, endHour: 9, daysOfWeek: [2] }, options)).toBe(true);
    expect(isWithinActiveHours(undefined, options)).toBe(true);
  });
});

it.each([
  ['/d/[!a]*.pdf', '/d/a.pdf', false],
  ['/d/[!a]*.pdf', '/d/b.pdf', true],
  ['/d/**.pdf', '/d/x/a.pdf', true],
])('the glob %s against %s is %s', (glob, path, expected) => {
  const trigger = { source: 'fileSystem', filter: { pathPatterns: [glob] } };
  expect(matchesTrigger(trigger, { source: 'fileSystem', path })).toBe(expected);
});
