import { join } from 'node:path';
import { assign, convert, validate } from '@agentfmt/core';
import { openFolder } from '@agentfmt/core/node';
import { describe, expect, it } from 'vitest';
import { scratch } from '../../../../test/support/scratch.ts';
import { breaks, card, houston, paths, skill, subagent, toRizom } from './samples.ts';

const toHouston = (input, options) => convert(input, { to: 'houston', name: 'a', ...options });
const errorsOf = (input) => validate(input).findings.filter(({ severity }) => severity === 'error');
const ROUTINES = '.houston/routines/routines.json';

describe('a Rizom card', () => {
  it('is taken out of its record', () => {
    const record = { uri: 'at://did:plc:abc/ai.rizom.brain.card/self', cid: 'bafy', value: card() };
    expect(convert(record, { to: 'rizom' }).output).toEqual(card());
  });

  it('is read with no site, and needs one only to be written', () => {
    const { siteUrl, ...headless } = card();
    expect(toHouston(headless).output.identity.name).toBe('Atlas');
    expect(() => convert(headless, { to: 'rizom' })).toThrow(expect.objectContaining({ code: 'missing' }));
  });

  it('gets dates and texts that a brain can keep', () => {
    expect(convert(card({ createdAt: '2026-07-25T02:00:00+02:00' }), { to: 'rizom' }).output).toEqual(card());
    const { output } = convert(
      houston({ skills: [{ slug: 'a', body: skill('a', '"Runs `make`.\\nThen ships."') }] }),
      toRizom,
    );
    expect(output.skills[0].description).toBe("Runs 'make'. Then ships.");
    expect(validate(output).findings).toEqual([]);
  });
});

describe('an A2A card as servers write it', () => {
  const clean = convert(card(), { to: 'a2a' }).output;
  const { protocolVersion, ...unversioned } = clean;

  it.each([
    [{ ...clean, provider: null, skills: clean.skills.map((one) => ({ ...one, inputModes: null })) }],
    [unversioned],
  ])('is repaired by convert, and faulted by validate %#', (input) => {
    const { output, report } = convert(input, { to: 'a2a' });
    expect(output).toEqual(clean);
    expect(report).not.toEqual([]);
    expect(errorsOf(input)).not.toEqual([]);
  });

  it('keeps its extensions in another version', () => {
    const extensions = [{ uri: 'https://example.com/x', params: { a: null } }];
    const v1 = convert({ ...clean, capabilities: { extensions } }, { to: 'a2a', a2aVersion: '1.0' }).output;
    expect(convert(v1, { to: 'a2a' }).output.capabilities.extensions).toEqual(extensions);
  });

  it.each(['0.3', '1.0'])('is never written with an endpoint that is not an address, in %s', (a2aVersion) => {
    for (const url of ['foo bar', 'ftp://x.example', 'ws://x.example', 'x.example:443'])
      expect(() => convert(houston(), { to: 'a2a', a2aVersion, supply: { url } })).toThrow(
        /expected an address/,
      );
  });

  it.each([
    ['GRPC', 'x.example:443', true],
    ['GRPC', 'ftp://x.example', false],
    ['HTTP+JSON', 'ftp://x.example', false],
    ['MQTT', 'mqtt://x.example', true],
  ])(
    'judges an endpoint by its transport, and still reads it: %s at %s',
    (preferredTransport, url, isRight) => {
      const card = { ...clean, preferredTransport, url };
      expect(errorsOf(card).length === 0).toBe(isRight);
      expect(convert(card, { to: 'a2a', supply: { url: 'https://x.example' } }).output.name).toBe(clean.name);
    },
  );
});

describe('a Houston folder', () => {
  const withCron = (schedule) => ({
    'CLAUDE.md': 'Hi',
    [ROUTINES]: JSON.stringify([{ id: 'r', name: 'R', prompt: 'Go.', schedule }]),
  });
  const toTimer = { to: 'cogitae', name: 'a', routine: 'r' };

  it('is read with a raw line break in a string', () => {
    const files = withCron('0 9 * * *');
    files[ROUTINES] = files[ROUTINES].replace('Go.', 'One.\nTwo.');
    expect(convert(files, toTimer).output.prompt).toContain('One.\nTwo.');
  });

  it('gives the true reason for a value of the wrong type, and for a bad schedule', () => {
    const { report } = toHouston({ 'houston.json': '{ "name": 5 }', 'CLAUDE.md': 'Hi' });
    expect(report[0]).toMatchObject({
      path: ['houston.json', 'name'],
      message: 'expected text, found the number 5',
    });
    expect(() => convert(withCron('99 99'), toTimer)).toThrow(/cannot be a timer: .*99 99/);
  });

  it('fires every day where its cron has a ?', () => {
    expect(
      convert(withCron('0 9 ? * MON-FRI'), toTimer).output.trigger.filter.customConditions.schedule,
    ).toBe('at 09:00');
  });

  it("keeps its instructions where a timer's schedule was edited to one that cron lacks", () => {
    const base = withCron('0 9 * * *');
    const { output } = convert(base, toTimer);
    output.trigger.filter.customConditions.schedule = 'every 5h';
    const { changes, report } = convert(output, { to: 'houston-folder', base });
    expect(changes).toEqual({ written: [], removed: [] });
    expect(breaks(report)).toEqual([expect.stringContaining('no exact form in cron')]);
    expect(toHouston(output, { dropRestrictions: true }).output.instructions).toBe('Hi\n\nGo.');
  });

  it('runs AGENTS.md where a live agent has both files', () => {
    const { output, report } = toHouston({ ...withCron('0 9 * * *'), 'AGENTS.md': 'Newer' });
    expect(output.instructions).toBe('Newer');
    expect(paths(report, 'dropped')).toContain('CLAUDE.md');
  });

  it('has the shared skills that it turns on, and breaks without one', () => {
    const root = scratch({
      'a/CLAUDE.md': 'Hi',
      'a/.houston/skills-manifest/skills-manifest.json':
        '{ "version": 1, "enabled": ["mail", "gone", "../a"] }',
      '.shared/skills/mail/SKILL.md': skill('mail'),
      '.shared/skills/off/SKILL.md': skill('off'),
    });
    const { output, report } = toHouston(openFolder(join(root, 'a')));
    expect(output.skills).toEqual([{ slug: 'mail', body: skill('mail') }]);
    expect(breaks(report)).toHaveLength(2);
    const back = convert(output, { to: 'houston-folder', base: openFolder(join(root, 'a')) });
    expect(back.changes).toEqual({ written: [], removed: [] });
  });
});

describe("what Houston's app could not install", () => {
  it.each(['houston', 'houston-folder', 'houston-package'])('is avoided in the name, for %s', (to) => {
    const { output } = convert(subagent().replace('reviewer', 'UI/UX Designer'), { to });
    expect(toHouston(output).output.identity.name).toBe('UI-UX Designer');
  });

  it('is avoided in text that is too long in UTF-16 units', () => {
    const manifest = {
      id: 'a',
      name: 'A',
      tagline: '😀'.repeat(100),
      description: 'B',
      author: '😀'.repeat(50),
    };
    expect(
      errorsOf(toHouston({ 'houston.json': JSON.stringify(manifest), 'CLAUDE.md': 'Hi' }).output),
    ).toEqual([]);
    expect(() => toHouston({ 'CLAUDE.md': '😀'.repeat(100_001) })).toThrow(
      expect.objectContaining({ code: 'too-large' }),
    );
  });
});

it.each(['1099', 'true', '1.10'])('a description of %s is the text as written', (text) => {
  expect(toHouston(subagent().replace('Reviews code.', text)).output.identity.description).toBe(text);
});

it('a project updates an agent that had no instructions or skills', () => {
  const base = houston({ instructions: '', skills: [], learnings: [] });
  expect(convert({ 'CLAUDE.md': 'Hi' }, { to: 'houston', base }).output).toEqual({
    ...base,
    instructions: 'Hi',
  });
});

it('a glob with commas is one item of a list', () => {
  expect(
    assign('cogitae', {}, 'trigger.filter.pathPatterns', '~/Downloads/*.{pdf,png}, /tmp/*').trigger.filter
      .pathPatterns,
  ).toEqual(['~/Downloads/*.{pdf,png}', '/tmp/*']);
});

describe('a large project', () => {
  it('is read with thousands of rules, and takes an edit to one', () => {
    const rules = Array.from({ length: 4000 }, (_, index) => [
      `.claude/rules/${index}.md`,
      `Rule ${index}. ${'word '.repeat(200)}\n`,
    ]);
    const base = { 'CLAUDE.md': 'Hi\n', ...Object.fromEntries(rules) };
    const agent = convert(base, { to: 'claude-subagent', name: 'a' }).output.replace('Rule 77.', 'Rule 77!');
    expect(convert(agent, { to: 'claude', base }).changes.written).toEqual(['.claude/rules/77.md']);
  });

  it('has a short report for any number of missing imports', () => {
    const text = Array.from({ length: 200_000 }, (_, index) => `@${index}.md`).join('\n');
    expect(convert({ 'CLAUDE.md': text }, { to: 'claude', name: 'a' }).report.length).toBeLessThan(110);
  });
});
