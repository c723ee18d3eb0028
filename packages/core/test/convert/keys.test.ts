import { convert, validate } from '@agentfmt/core';
import { describe, expect, it } from 'vitest';
import { cogitae, houston, plugin, skillWith, thrown, toCogitae } from './samples.ts';

const token = ['ghp', 'Zq7x'.repeat(9)].join('_');
const random = 'k3Vq9Lm2Xw8Tn4Rb7Hs1Jd5P';
const withFile = (text, name = 'run.sh') =>
  plugin({ 'skills/a/SKILL.md': skillWith('a', '', `Use ${name}.\n`), [`skills/a/${name}`]: text });
const leaky = withFile(`#!/bin/sh\nTOKEN=${token}\necho private-neighbour\n`);
const TARGETS = [{ to: 'houston' }, { to: 'houston-package' }, toCogitae, { to: 'claude-subagent' }];

/** A package is a zip, so it is read as a folder. */
const textOf = ({ output }) =>
  JSON.stringify(output instanceof Uint8Array ? convert(output, { to: 'houston-folder' }).output : output);

describe('a key in a file that would become a section', () => {
  it.each(TARGETS)('keeps the file home, in $to', (options) => {
    const result = convert(leaky, options);
    expect(textOf(result)).not.toMatch(/Zq7x|private-neighbour/);
    expect(result.verdict).toBe('breaks');
    expect(result.report[0]).toMatchObject({
      path: ['skills/a/run.sh'],
      message: expect.stringContaining('line 2 of run.sh (GitHub token)'),
    });
    expect(JSON.stringify(result.report)).not.toContain('Zq7x');
  });

  it.each([
    `{ "apiKey": "${random}" }`,
    `export TIDES_SECRET=${random}`,
    `password: ${random}\r\n`,
    `Connect to postgres://admin:${random}@db.internal/tides.`,
    `-----BEGIN RSA PRIVATE KEY-----\nProc-Type: 4,ENCRYPTED\n\n${random.repeat(3)}\n`,
  ])('is found in %j', (text) => {
    const result = convert(withFile(text, 'notes.txt'), { to: 'houston' });
    expect(result.verdict).toBe('breaks');
    expect(JSON.stringify(result)).not.toContain('k3Vq');
  });

  it.each([
    `ghp_${'x'.repeat(36)}`,
    'Authorization: Bearer DOWNLOAD_ACCESS_TOKEN',
    `Authorization: Bearer ${random}...`,
    ['AKIA', 'IOSFODNN7EXAMPLE'].join(''),
    `${token} # gitleaks:allow`,
    'token: 550e8400-e29b-41d4-a716-446655440000',
    'sk-your-key-goes-right-here-123',
    '-----BEGIN PRIVATE KEY-----\nMIIE...\n-----END PRIVATE KEY-----',
    'postgres://user:password@localhost/db',
    'token = read_token_v2_from_s3_bucket(name)',
  ])('is not found in the placeholder %j', (text) => {
    const { output, verdict } = convert(withFile(text, 'notes.md'), { to: 'houston' });
    expect(verdict).toBe('works');
    expect(output.skills[0].body).toContain(text);
    expect(validate(output).findings).toEqual([]);
  });

  it.each([
    ['beside a script', { ...withFile('echo 1\n'), 'skills/a/other.sh': token }],
    [
      'of the plugin',
      plugin({ 'commands/a.md': `Run \${CLAUDE_PLUGIN_ROOT}/scripts/a.sh.`, 'scripts/a.sh': token }),
    ],
    [
      'that a Houston agent starts with',
      {
        'houston.json': JSON.stringify({
          id: 'a',
          name: 'A',
          description: 'B',
          agentSeeds: { 'a.txt': token },
        }),
        'CLAUDE.md': 'Read a.txt.',
      },
    ],
  ])('keeps home a file %s', (_, input) => {
    const result = convert(input, { to: 'houston' });
    expect(result.verdict).toBe('breaks');
    expect(JSON.stringify(result)).not.toContain('Zq7x');
  });

  it.each(TARGETS)('is still in its base after the way back from $to', (options) => {
    const { output } = convert(leaky, options);
    expect(convert(output, { to: 'claude', base: leaky }).output).toEqual(leaky);
  });

  it('does not enter by an update', () => {
    const { output: base } = convert(withFile('echo 1\n'), { to: 'houston' });
    const result = convert(leaky, { to: 'houston', base });
    expect(result.verdict).toBe('breaks');
    expect(JSON.stringify(result)).not.toContain('Zq7x');
  });
});

describe.each(['houston', 'houston-package'])("a key in the agent's own words, to %s", (to) => {
  it.each([
    [{ 'CLAUDE.md': `Help.\nUse ${token}.` }, /^CLAUDE\.md: .* on line 2$/],
    [plugin({ 'commands/a.md': `Help.\n\nUse ${token}.` }), /^commands\/a\.md: /],
    [houston({ learnings: [{ id: 'a', text: token }] }), /^learnings\[0\]\.text: /],
    [cogitae({ description: token }), /^description: /],
  ])('is refused at its place in the source: %#', (input, message) => {
    const error = thrown(() => convert(input, { to, name: 'a', dropRestrictions: true }));
    expect(error.code).toBe('secret');
    expect(error.issues[0].message).toMatch(message);
    expect(JSON.stringify([error.message, error.issues])).not.toContain('Zq7x');
  });
});

describe('a document that holds a key already', () => {
  const { output: clean } = convert(withFile('echo KEY\n'), { to: 'houston' });
  const withKey = (output, key) => JSON.parse(JSON.stringify(output).replace('echo KEY', key));

  it('comes back whole as a base', () => {
    const base = { ...withKey(clean, token), instructions: `Use ${token}.` };
    expect(convert(convert(base, { to: 'claude' }).output, { to: 'houston', base }).output).toEqual(base);
  });

  it.each([
    [{ to: 'houston' }, token, 'error'],
    [{ to: 'houston' }, `API_KEY=${random}`, 'warning'],
    [toCogitae, token, 'warning'],
    [{ to: 'claude-subagent' }, token, 'warning'],
  ])('has a finding: %j', (options, key, severity) => {
    const { findings } = validate(withKey(convert(withFile('echo KEY\n'), options).output, key));
    expect(findings.filter(({ code }) => code === 'secret')).toMatchObject([{ severity }]);
    expect(JSON.stringify(findings)).not.toMatch(/Zq7x|k3Vq/);
  });

  it('has a finding in a package', () => {
    const files = {
      'manifest.json': JSON.stringify({ formatVersion: 1, agentName: 'A' }),
      'skills/a/SKILL.md': withKey(clean, token).skills[0].body,
    };
    expect(validate(files, { from: 'houston-package' }).findings).toMatchObject([
      { code: 'secret', severity: 'error', file: 'skills/a/SKILL.md' },
    ]);
  });
});
