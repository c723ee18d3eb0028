import { convert } from '@agentfmt/core';
import { expect, test } from 'vitest';
import { INSTRUCTIONS, skillFile } from './support/files.ts';
import { pi } from './support/programs.ts';
import { type Files, firstTurn } from './support/session.ts';

const DESCRIPTIONS = ['Deploys the site.', 'Deploys the server.', 'Rolls a release back.'] as const;
const [SITE, SERVER, ROLLBACK] = DESCRIPTIONS;

const project = (skills: string): Files => ({
  'CLAUDE.md': INSTRUCTIONS,
  [`${skills}/site/SKILL.md`]: skillFile('deploy', SITE),
  [`${skills}/server/SKILL.md`]: skillFile('deploy', SERVER),
  [`${skills}/rollback/SKILL.md`]: skillFile('rollback', ROLLBACK),
});

async function offeredByPi(files: Files) {
  const { prompt } = firstTurn(await pi(files));
  expect(prompt).toContain(INSTRUCTIONS);
  return DESCRIPTIONS.filter((description) => prompt.includes(description));
}

test('pi loads only one of two skills with one name', async () => {
  expect(await offeredByPi(project('.agents/skills'))).toEqual([SERVER, ROLLBACK]);
});

test.for<[string, Files]>([
  ['two skills with one name', project('.claude/skills')],
  [
    'a skill and a command with one name',
    {
      'CLAUDE.md': INSTRUCTIONS,
      '.claude/skills/deploy/SKILL.md': skillFile('deploy', SITE),
      '.claude/commands/deploy.md': skillFile('deploy', SERVER),
      '.claude/agents/rollback.md': skillFile('rollback', ROLLBACK),
    },
  ],
])('pi loads every skill of a Houston folder made from %s', async ([, files]) => {
  const { output } = convert(files, { from: 'claude', to: 'houston-folder', name: 'Releases' });
  expect(await offeredByPi(output)).toEqual(DESCRIPTIONS);
});
