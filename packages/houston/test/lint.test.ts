import { houstonErrors, toAppName, toHoustonDate } from '@agentfmt/core/internal/houston';
import { formatPath } from '@agentfmt/core/validators';
import { categories, houstonAgent, lint } from '@agentfmt/houston';
import { describe, expect, it } from 'vitest';

const base = houstonAgent('Notes').description('Takes notes.').instructions('');
const agent = base.build();
const body = '---\ndescription: Sorts mail.\n---\nSort it.';
const found = (document: unknown) =>
  lint(document).map(({ severity, code, path }) => `${severity} ${code} ${formatPath(path)}`);

describe('lint', () => {
  it('finds repeated slugs and ids', () => {
    const skill = { slug: 'a', body };
    const learning = { id: 'a', text: 'One.' };
    expect(found({ ...agent, skills: [skill, skill], learnings: [learning, learning] })).toEqual([
      'error duplicate-slug skills[1].slug',
      'error duplicate-id learnings[1].id',
    ]);
  });

  it.each([
    '2026-01-01T00:00:00+00:00',
    '2026-01-01t00:00:00Z',
    '2026-01-01T00:00:00z',
    '2016-12-31T23:59:60Z',
  ])('refuses the date %s', (createdAt) => {
    const dated = (date: string | undefined) => ({
      ...agent,
      learnings: [{ id: 'a', text: 'One.', createdAt: date }],
    });
    expect(found(dated(createdAt))).toEqual(['error date-not-utc learnings[0].createdAt']);
    expect(found(dated(toHoustonDate(createdAt)))).toEqual([]);
  });

  it('warns of a category that the store lacks', () => {
    expect(categories.flatMap(({ slug }) => lint(base.category(slug).build()))).toEqual([]);
    expect(lint(base.category('finanse').build())).toMatchObject([
      { severity: 'warning', code: 'unknown-category', message: expect.stringContaining('"finance"') },
    ]);
  });

  it.each([
    ['Sort it.', 'missing-frontmatter'],
    ['---\ndescription: Sorts', 'unreadable-frontmatter'],
    ['---\ndescription: Use when: mail comes\n---\n', 'unreadable-frontmatter'],
    [`\uFEFF${body}`, 'unreadable-frontmatter'],
    [`\n${body}`, 'unreadable-frontmatter'],
    ['---\ntitle: Sort\n---\n', 'missing-description'],
    ['---\ndescription: " "\n---\n', 'missing-description'],
  ])('warns of the skill %j', (text, code) => {
    const flawed = base.addSkill(text).build();
    expect(found(flawed)).toEqual([`warning ${code} skills[0].body`]);
    expect(houstonErrors(flawed)).toEqual([]);
  });

  it('accepts CRLF', () => {
    expect(found(base.addSkill(body.replaceAll('\n', '\r\n')).build())).toEqual([]);
  });

  const notes = (count: number) => '📝'.repeat(count);
  it.each([
    ['identity.tagline', 80, (text) => base.tagline(text)],
    ['identity.description', 10_000, (text) => base.description(text)],
    ['identity.color', 16, (text) => base.color(text)],
    ['identity.icon.value', 40, (text) => base.icon(text)],
    ['identity.creator.displayName', 40, (text) => base.creator(text)],
    ['instructions', 100_000, (text) => base.instructions(text)],
    ['learnings[0].id', 32, (id) => base.addLearning({ id, text: 'One.' })],
    ['learnings[0].text', 2000, (text) => base.addLearning(text)],
    ['provenance.exporter', 40, (exporter) => base.provenance({ exporter })],
  ] satisfies [string, number, (text: string) => typeof base][])(
    'refuses %s where it is too long in UTF-16 units',
    (path, most, withText) => {
      const full = withText(notes(most)).build();
      expect(found(full)).toEqual([]);
      const over = JSON.parse(JSON.stringify(full).replace('📝', '📝!'));
      expect(found(over)).toEqual([`error utf16-length ${path}`]);
      expect(() => withText(notes(most + 1)).build()).toThrow(`${path}: `);
    },
  );

  it('warns of two skills that the runtime knows by one name', () => {
    const named = (slug: string, name: string) => ({ slug, body: body.replace('\n', `\nname: ${name}\n`) });
    const skills = [
      named('deploy', 'deploy'),
      named('deploy-2', 'deploy'),
      named('a', 'b'),
      { slug: 'b', body },
    ];
    expect(found({ ...agent, skills })).toEqual([
      'warning duplicate-skill-name skills[1].body',
      'warning duplicate-skill-name skills[3].body',
    ]);
  });

  it.each([
    ['UI/UX Designer', 'UI-UX Designer'],
    ['Back\\slash', 'Back-slash'],
    ['.NET helper', 'NET helper'],
    ['../up', 'up'],
    ['Wait... what..', 'Wait… what.'],
    ['Two\r\nlines', 'Two lines'],
    [' ', 'Untitled agent'],
    ['word '.repeat(14), `${'word '.repeat(11)}word…`],
    [notes(33), `${notes(31)}…`],
    [`a${notes(32)}`, `a${notes(31)}…`],
  ])('warns that the app refuses the name %j', (name, nearest) => {
    expect(found(base.name(name).build())).toEqual(['warning app-refuses-name identity.name']);
    expect(toAppName(name)).toBe(nearest);
    expect(found(base.name(nearest).build())).toEqual([]);
  });

  it.each([null, 'text', [], {}, { ...agent, skills: [null] }])(
    'gives the issues of invalid input %#',
    (value) => {
      expect(new Set(lint(value).map(({ severity }) => severity))).toEqual(new Set(['error']));
    },
  );

  it('looks past a spec error, and says nothing more of the faulty place', () => {
    const identity = { ...agent.identity, name: 7, category: 'finanse' };
    const skills = [{ slug: 'a', body }, null, { slug: 'a', body: 'Bare.' }, { body }, { body }];
    const errors = [
      'error wrong-type identity.name',
      'error wrong-type skills[1]',
      'error required skills[3].slug',
      'error required skills[4].slug',
      'error duplicate-slug skills[2].slug',
    ];
    const flawed = { ...agent, identity, skills };
    const before = structuredClone(flawed);
    expect(found(flawed)).toEqual([
      ...errors,
      'warning unknown-category identity.category',
      'warning missing-frontmatter skills[2].body',
    ]);
    expect(flawed).toStrictEqual(before);
  });

  it('stops at 100, and says so', () => {
    const findings = lint({ ...agent, learnings: Array(500).fill({ id: 'a', text: 'One.' }) });
    expect(findings).toHaveLength(101);
    expect(findings.at(-1)).toMatchObject({ code: 'more-issues', severity: 'error' });
  });
});

it.each([
  ['2026-01-31T09:00:00Z', '2026-01-31T09:00:00Z'],
  ['2026-01-31T09:00:00.123456+00:00', '2026-01-31T09:00:00.123456Z'],
  ['2026-01-01T00:30:00.000+01:00', '2025-12-31T23:30:00.000Z'],
  [' 2026-01-31 09:00 -0530 ', '2026-01-31T14:30:00Z'],
  ['2026-01-31', '2026-01-31T00:00:00Z'],
  ['2026-01-31T09:00:00', undefined],
  ['2026-02-30T09:00:00Z', undefined],
  ['0000-01-01T00:00:00+01:00', undefined],
  ['01/02/2026', undefined],
  ['', undefined],
])('toHoustonDate(%j) is %j', (text, date) => {
  expect(toHoustonDate(text)).toBe(date);
});
