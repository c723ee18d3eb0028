import { convert, formatInfo, formats } from '@agentfmt/core';
import { openFolder } from '@agentfmt/core/node';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { unzip } from '../../../packages/core/src/internal/files/zip.ts';
import { drop, paste } from '../support/browser.ts';
import {
  download,
  downloadFiles,
  downloadJson,
  json,
  type Open,
  press,
  setField,
  settled,
  target,
  texts,
  verdict,
} from '../support/playground.ts';
import {
  cogitae,
  example,
  fileOf,
  folderOf,
  houston,
  largeAgent,
  plugin,
  skill,
  skillNames,
  subagent,
} from './inputs.ts';

const onClipboard = { trigger: { source: 'clipboard' } } as const;

async function toCogitae(page: Page, text: string, trigger = 'clipboard') {
  await paste(page, text);
  await target(page, 'Cogitae agent');
  await page.getByLabel('trigger.source').selectOption(trigger);
}

export function converting(open: Open) {
  it('writes every format, and reads what it wrote', { timeout: 180_000 }, async () => {
    const page = await open();
    for (const [index, format] of formats.entries()) {
      if (index > 0) await press(page, 'Clear');
      await paste(page, json(houston()));
      await page.locator(`[name=target][value=${format}]`).check();
      await settled(page);
      for (const field of await page.locator('.question select:required').all())
        await field.selectOption({ index: 1 });
      for (const field of await page.locator('.question input:required').all())
        await field.fill((await field.getAttribute('placeholder')) ?? 'Example');
      const { name, bytes } = await download(page);
      await press(page, 'Clear');
      const cleared = await verdict(page);
      await page.getByLabel('Open file').setInputFiles(fileOf(name, bytes));
      // A choice that is made while the browser still reads the file would take its place.
      await expect.poll(() => verdict(page), { timeout: 20_000 }).not.toBe(cleared);
      await page.getByLabel('Read as').selectOption(format);
      expect(await texts(page, '.findings .error'), formatInfo(format).label).toEqual([]);
      expect(await verdict(page)).not.toMatch(/^Fix/);
    }
  });

  it('takes only the ticked skills', async () => {
    const page = await open();
    await toCogitae(page, json(largeAgent(18)));

    await press(page, 'Untick all');
    const skills = ['task-11', 'task-20'];
    for (const id of skills) await page.getByRole('checkbox', { name: id }).check();
    expect(await downloadJson(page)).toEqual(
      convert(largeAgent(18), { to: 'cogitae', skills, supply: onClipboard }).output,
    );
  });

  it('brings an agent with 70 skills to Houston', async () => {
    const names = skillNames(70);
    const page = await open();
    await drop(
      page,
      folderOf('desk', Object.fromEntries(names.map((name) => [`skills/${name}/SKILL.md`, skill(name)]))),
    );
    await page.locator('.refusals').getByRole('button', { name: 'Choose parts' }).click();
    for (const name of names.slice(0, 6)) await page.getByRole('checkbox', { name }).uncheck();
    expect((await downloadJson(page)).skills.map(({ slug }) => slug)).toEqual(names.slice(6));
  });

  it('leaves out a skill that is too long, at the press of a button', async () => {
    const page = await open();
    await drop(
      page,
      folderOf('desk', {
        'skills/long/SKILL.md': skill('long') + 'Go on.\n'.repeat(40_000),
        'skills/short/SKILL.md': skill('short'),
      }),
    );
    await press(page, 'Leave out long');
    expect((await downloadJson(page)).skills).toMatchObject([{ slug: 'short' }]);
  });

  it('gives the verdict, and then its steps as a checklist', async () => {
    const page = await open();
    await press(page, 'Houston folder');
    expect(await verdict(page)).toBe('It will work after some setup');
    const step = page.getByRole('checkbox', { name: 'Schedule the skill "friday-draft"' });
    await step.check();
    expect(await texts(page, '.steps legend')).toEqual([expect.stringMatching(/, 1 done$/)]);
    await target(page, 'Houston folder');
    expect(await verdict(page)).toBe('It will work as before');
    await page.reload();
    await target(page, 'Houston agent');
    expect(await step.isChecked()).toBe(true);
  });

  it('offers every tool only where that has an effect', async () => {
    const page = await open();
    const box = page.getByRole('checkbox', { name: 'every tool' });
    await toCogitae(page, subagent());
    expect((await downloadJson(page)).tools).toEqual([]);
    await box.check();
    expect(await downloadJson(page)).not.toHaveProperty('tools');

    await toCogitae(page, subagent('tools: Read'));
    expect((await downloadJson(page)).tools).toEqual(['Read']);
    expect(await box.count()).toBe(0);
    await paste(page, json(cogitae()));
    expect(await downloadJson(page)).toEqual(cogitae());
    expect(await box.count()).toBe(0);
  });

  it('renames tools', async () => {
    const page = await open();
    await toCogitae(page, subagent('tools: Read, Grep'));
    await press(page, 'Rename the tools');
    await page.getByLabel('Name for Read').fill('files');
    expect((await downloadJson(page)).tools).toEqual(['files', 'Grep']);
  });

  it("names a subagent's model for another tool", async () => {
    const page = await open();
    await drop(
      page,
      folderOf('desk', { 'CLAUDE.md': 'Be brief.', '.claude/agents/a.md': subagent('model: sonnet') }),
    );
    await target(page, 'OpenCode project');
    await press(page, 'Name the models');
    await page.getByLabel('Name for sonnet').fill('example/large');
    expect(Object.values(await downloadFiles(page)).join()).toContain('model: example/large');
  });

  it('lists every kind of part', async () => {
    const page = await open();
    await press(page, 'Claude project');
    expect(await texts(page, '.other-parts li')).toEqual(
      expect.arrayContaining([
        expect.stringMatching(/^fares \S/),
        'bookings remote; needs BOOKINGS_TOKEN',
        'PreToolUse Bash',
        'deny shell rm *',
      ]),
    );
    await press(page, 'Houston folder');
    expect(await texts(page, '.other-parts section:has(h3:text("routines")) li')).toEqual([
      expect.stringMatching(/^Friday/),
    ]);
  });

  it("makes a plugin's scripts executable by their #!, and says so", async () => {
    const hook = { type: 'command', command: '$CLAUDE_PLUGIN_ROOT/hooks/greet' };
    const folder = folderOf('desk', {
      ...plugin({ a: 'Run scripts/count.py on notes.txt.' }),
      'skills/a/scripts/count.py': '#!/usr/bin/env python3\n',
      'skills/a/notes.txt': 'One.\n',
      'hooks/hooks.json': json({ hooks: { SessionStart: [{ hooks: [hook] }] } }),
      'hooks/greet': '#!/bin/sh\necho Hello\n',
    });
    const page = await open();
    await page.getByLabel('Open folder').setInputFiles(folder);
    await target(page, 'Claude folder');
    const zip = unzip((await download(page)).bytes);
    expect(
      Object.keys(zip.files)
        .filter((path) => zip.stat(path).mode === 0o755)
        .sort(),
    ).toEqual(['desk/hooks/greet', 'desk/skills/a/scripts/count.py']);
    expect(await texts(page, '.scripts')).toEqual([expect.stringMatching(/2 files as executable.*#!/)]);
  });

  it('takes a pattern with braces as one', async () => {
    const page = await open();
    await toCogitae(page, json(houston()), 'fileSystem');
    await setField(page, 'trigger.filter.pathPatterns', '~/Downloads/*.{pdf,png}');
    expect((await downloadJson(page)).trigger.filter.pathPatterns).toEqual(['~/Downloads/*.{pdf,png}']);
  });

  it('starts a Cogitae agent on a timer, or on one of its routines', async () => {
    const page = await open();
    await drop(page, example);
    await target(page, 'Cogitae agent');
    await page.getByLabel('trigger.source').selectOption('timer');
    await press(page, 'Set schedule');
    await page.getByLabel('customConditions.schedule').fill('every 2h');
    expect((await downloadJson(page)).trigger.filter.customConditions.schedule).toBe('every 2h');
    await press(page, 'Remove');
    await page.getByLabel('Routine').selectOption({ index: 1 });
    expect(await downloadJson(page)).toEqual(
      convert(openFolder(example), { to: 'cogitae', routine: 'friday-draft' }).output,
    );
  });

  it.each(['0.3', '1.0'])(
    'refuses an endpoint that no client could call, for an A2A %s card',
    async (version) => {
      const page = await open();
      await paste(page, json(houston()));
      await target(page, 'A2A card');
      await page.getByLabel('A2A version').selectOption(version);
      const url = page.getByLabel('url', { exact: true });
      for (const wrong of ['foo bar', 'ftp://x.example']) {
        await url.fill(wrong);
        expect(await verdict(page)).toBe('Correct the field above');
        expect(await url.getAttribute('aria-invalid')).toBe('true');
        expect(await texts(page, '.question .error')).toEqual([expect.stringContaining(wrong)]);
      }
      await url.fill('https://example.com/a2a');
      const card = await downloadJson(page);
      expect((version === '1.0' ? card.supportedInterfaces[0] : card).url).toBe('https://example.com/a2a');
    },
  );

  it('asks again when the tools change after consent, and for another agent', async () => {
    const page = await open();
    await paste(page, subagent('tools: Read'));
    expect(await verdict(page)).toBe('It needs your consent');
    await press(page, 'Allow this');
    expect(await verdict(page)).toBe('It will not work as before');

    await page.getByLabel('Source text').press('ControlOrMeta+End');
    await page.keyboard.type('Be kind.');
    expect(await verdict(page)).toBe('It will not work as before');
    await page.locator('.source .cm-line', { hasText: 'tools:' }).click();
    await page.keyboard.type(', Grep');
    expect(await verdict(page)).toBe('It needs your consent');
    expect(await texts(page, '.output')).toEqual([]);

    await press(page, 'Allow this');
    await paste(page, subagent('tools: Read, Grep', 'Another agent.'));
    expect(await verdict(page)).toBe('It needs your consent');
  });
}
