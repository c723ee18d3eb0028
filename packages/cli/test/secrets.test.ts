import { expect, it } from 'vitest';
import { agentfmt } from '../../../test/support/command.ts';
import { cogitae } from '../../core/test/convert/samples.ts';

const secret = ['ghp', 'a1'.repeat(18)].join('_');
const card = '--set siteUrl=https://example.com --set anchor.category=team --set anchor.name=A';

it.each([
  'validate -',
  'convert - --to houston --drop-restrictions',
  'convert - --to houston --drop-restrictions --json',
  `rizom site - ${card} --account brain.example.com --dry-run --json`,
  `rizom publish - --password=${secret}`,
  `houston pull https://example.com/claim#c=${secret.slice(4)}&a=b --store http://127.0.0.1:9 --json`,
])('prints no credential in case %#', async (line) => {
  const { stdout, stderr } = await agentfmt(line.split(' '), {
    stdin: JSON.stringify(cogitae({ [secret]: 1, actionPolicy: line === 'validate -' ? secret : undefined })),
  });
  expect(stdout + stderr).toMatch(/ghp_…|unknown option '--password'|example\.com\/claim"/);
  expect(stdout + stderr).not.toContain(secret.slice(4));
});
