import { join } from 'node:path';
import { HoustonClient } from '@agentfmt/houston';
import { StandInStore } from '@agentfmt/houston/testing';
import { expect, it, onTestFinished } from 'vitest';
import { agentfmt } from '../../../test/support/command.ts';
import { snapshot } from '../../../test/support/snapshot.ts';
import { skill } from '../../core/test/convert/samples.ts';
import { differing, workspace } from './workspace.ts';

it('a plugin that is pulled over itself is updated only with --base, and loses a skill only with --prune', async () => {
  const { url, close } = await new StandInStore().listen();
  onTestFinished(close);
  const { cwd, must } = workspace({
    'p/.claude-plugin/plugin.json': '{ "name": "kit", "description": "Helps.", "version": "1.2.0" }',
    'p/skills/a/SKILL.md': skill('a'),
    'p/skills/b/SKILL.md': skill('b'),
  });
  const agent = JSON.parse((await must('p --to houston --skip b')).stdout);
  const { shareUrl } = await new HoustonClient({ baseUrl: url, token: 'owner' }).create(agent, {
    publish: true,
  });
  const before = snapshot(cwd);
  const pull = (flags) =>
    agentfmt(
      `houston pull ${shareUrl} --store ${url} --to claude --out p --force ${flags}`.trim().split(' '),
      { cwd },
    );

  expect(await pull('')).toMatchObject({ code: 1, stderr: expect.stringContaining('--base p') });
  expect(await pull('--base p')).toMatchObject({ code: 1, stderr: expect.stringContaining('--prune') });
  expect((await pull('--base p --prune --dry-run')).stdout).toBe(`remove ${join('p/skills/b/SKILL.md')}\n`);
  expect(snapshot(cwd)).toEqual(before);
  expect((await pull('--base p --prune')).code).toBe(0);
  expect(differing(before, snapshot(cwd))).toEqual(['p/skills/b/SKILL.md']);
});
