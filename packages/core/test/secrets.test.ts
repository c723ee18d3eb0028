import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { quote } from '@agentfmt/core/internal/issues';
import { findSecrets, maskSecrets, refuseSecrets } from '@agentfmt/core/internal/secrets';
import { ValidationError } from '@agentfmt/core/validators';
import { describe, expect, it } from 'vitest';
import { corpusPath, noCorpus } from '../../../test/support/corpus.ts';

// Joined at run time, so that no scanner takes this file for a leak.
const fake = (...parts: string[]) => parts.join('');
const run = (length: number) => 'Zq7'.repeat(length).slice(0, length);
const github = fake('gh', 'p_', run(36));

const credentials = [
  ['AWS access key id', fake('AK', 'IA', 'Q7'.repeat(8))],
  ['Anthropic API key', fake('sk', '-ant-', run(20))],
  ['OpenAI API key', fake('sk', '-', run(20))],
  ['OpenAI API key', fake('sk', '-proj-', run(40))],
  ['Google API key', fake('AI', 'za', run(35))],
  ['Google auth key', fake('A', 'Q.', run(25))],
  ...[...'pousr'].map((letter) => ['GitHub token', fake('gh', letter, '_', run(36))]),
  ['GitHub token', fake('github', '_pat_', run(22), '_', run(59))],
  ['GitLab token', fake('gl', 'pat-', run(20))],
  ['npm token', fake('np', 'm_', run(36))],
  ['Hugging Face token', fake('h', 'f_', 'Zq'.repeat(17))],
  ...[...'baprs'].map((letter) => ['Slack token', fake('xo', 'x', letter, '-', run(10))]),
  ['Stripe secret key', fake('sk', '_live_', run(16))],
  ['Stripe secret key', fake('rk', '_test_', run(16))],
  ...['', 'RSA ', 'EC ', 'OPENSSH ', 'PGP ', 'ENCRYPTED '].map((type) => [
    'Private key block',
    fake('-----BEGIN ', type, 'PRIVATE', ' KEY-----\n', run(64)),
  ]),
  ['JWT', fake('ey', 'J', run(10), '.', run(10), '.', run(10))],
  ['Bearer credential', fake('Bear', 'er\t', run(20))],
];

describe('findSecrets', () => {
  it.each(credentials)('finds and masks: %s', (kind, secret) => {
    for (const [before, after] of [
      ['', ''],
      ['KEY="', '"'],
      ['_', '_'],
      ['my-', ','],
      ['https://example.com/?q=a%20', '&b=1'],
      ['first\\n', ''],
    ]) {
      const text = before + secret + after;
      expect(findSecrets({ text })).toMatchObject([{ code: 'secret', kind, path: ['text'] }]);
      expect(JSON.stringify(findSecrets({ text })) + maskSecrets(text)).not.toMatch(/Zq7|Q7Q7|ZqZq/);
    }
  });

  it.each([
    'task-coordination-strategies',
    'risk-assessment-and-mitigation-plan',
    'Authorization: Bearer <token>',
    'Authorization: Bearer $SOME_VERY_LONG_VARIABLE_NAME',
    'Connect to postgres://user:password@localhost/db',
    'https://example.com:8443/@someone',
    '-----BEGIN PUBLIC KEY-----',
    fake('sk', '-', run(19)),
    fake('sk', '-'.repeat(40)),
    fake('ey', 'J', run(40)),
  ])('passes %s', (text) => {
    expect(findSecrets(text)).toEqual([]);
  });

  it('gives the path and line, in document order, for values, keys and URLs', () => {
    const document = {
      skills: [{ body: `one\r\ntwo ${github}\n\n${github}` }],
      url: fake('https://me:', 'hunter2', '@example.com/a.png'),
      [github]: { nested: null },
    };
    expect(findSecrets(document).map(({ message }) => message)).toEqual([
      'skills[0].body: GitHub token (ghp_…) on line 2',
      'skills[0].body: GitHub token (ghp_…) on line 4',
      'url: URL with a password (http…)',
      'ghp_…: GitHub token (ghp_…)',
    ]);
  });

  it('reaches the bottom of any nesting, and ends on a cycle', () => {
    let deep: unknown = github;
    for (let depth = 0; depth < 100_000; depth++) deep = [deep];
    expect(findSecrets(deep)[0]?.path).toHaveLength(100_000);

    const cycle: Record<string, unknown> = { github };
    cycle.self = cycle;
    expect(findSecrets(cycle)).toHaveLength(1);
  });

  it('stops at 100 findings', () => {
    expect(findSecrets([`${github} `.repeat(70), `${github} `.repeat(70)])).toHaveLength(100);
  });

  it.each(['eyJ-', 'eyJaaaaaaaaaaaa.', 'sk-', '-', 'Bearer ', ' ', 'a', '-----BEGIN ', 'a:'])(
    'gets through 8 MB of %j',
    (unit) => {
      for (const start of ['sk-', 'eyJ', 'Bearer', 'https://']) {
        const text = `${start}${unit.repeat(8_000_000 / unit.length)} ; ${github}`;
        expect(maskSecrets(text).endsWith('; ghp_…')).toBe(true);
      }
    },
  );
});

it('masks a credential that a quote has cut short', () => {
  expect(maskSecrets(quote(`The token for this service is ${github}`))).toBe(
    '"The token for this service is ghp_"…',
  );
});

it('refuses a document with an error that holds no credential', () => {
  const document = { [github]: github };
  expect(() => refuseSecrets(document)).toThrow(ValidationError);
  expect(() => refuseSecrets(document)).toThrow(
    expect.toSatisfy((error) => !inspect(error, { depth: null }).includes('Zq7')),
  );
  expect(() => refuseSecrets({ text: 'harmless' })).not.toThrow();
});

it.skipIf(noCorpus)('finds nothing in the agents of the corpus', () => {
  const files = ['houston', 'claude']
    .flatMap((folder) => readdirSync(corpusPath(folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  expect(files.length).toBeGreaterThan(300);
  expect(findSecrets(Object.fromEntries(files.map((file) => [file, readFileSync(file, 'utf8')])))).toEqual(
    [],
  );
});
