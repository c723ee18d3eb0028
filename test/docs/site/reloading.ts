import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { drop, dropOn, paste } from '../support/browser.ts';
import {
  downloadFiles,
  downloadJson,
  json,
  type Open,
  press,
  settled,
  target,
  texts,
  typeAt,
  verdict,
} from '../support/playground.ts';
import { cogitae, folderOf, plugin, skill } from './inputs.ts';

const under = (folder: string, files: Record<string, string>) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]));

async function reload(page: Page) {
  await settled(page);
  await page.reload();
  await settled(page);
}

export function reloading(open: Open) {
  async function openFolder(folder: string) {
    const page = await open();
    await drop(page, folder);
    await page.getByLabel('File in desk').waitFor();
    return page;
  }

  it('keeps every agent of a folder', async () => {
    const second = { ...plugin({ b: '' }), '.claude-plugin/plugin.json': '{ "name": "till" }' };
    const page = await openFolder(
      folderOf('desk', { ...under('one', plugin({ a: '' })), ...under('two', second) }),
    );
    await reload(page);
    await page.getByLabel('Agent', { exact: true }).selectOption({ index: 1 });
    expect(await downloadJson(page)).toMatchObject({ skills: [{ slug: 'b' }] });
  });

  it('keeps a folder with an error, which can then be mended', async () => {
    const files = { ...plugin({ a: 'Follow list.md.' }), 'skills/a/list.md': 'Count twice.' };
    const page = await openFolder(
      folderOf('desk', { ...files, '.claude-plugin/plugin.json': '{\n  nam: "books"\n}' }),
    );
    await reload(page);
    await typeAt(page, 2, '"name"');
    expect((await downloadJson(page)).skills[0].body).toContain('Count twice.');
  });

  it('keeps a base, with the files that only an update reads', async () => {
    const page = await openFolder(folderOf('desk', plugin({ a: 'New.' })));
    await target(page, 'Update it (base)');
    const others = { 'README.md': 'Read me.', 'skills/a/data.csv': '1,2', 'docs/a.md': 'More.' };
    await dropOn(page, '.panel.second', folderOf('base', { ...plugin({ a: 'Old.' }), ...others }));
    await page.getByLabel('File in base').waitFor();
    const before = await downloadFiles(page);
    await reload(page);
    expect(await downloadFiles(page)).toEqual(before);

    await target(page, 'None');
    await reload(page);
    await target(page, 'Update it (base)');
    expect(await downloadFiles(page)).toEqual(before);
  });

  it.each([
    ['it has private files', { '.claude/settings.json': '{}' }],
    [
      'it is large',
      {
        '.claude/skills/a/SKILL.md': `${skill('a')}See a.txt.`,
        '.claude/skills/a/a.txt': 'a'.repeat(1_600_000),
      },
    ],
  ])(
    'says beforehand that a folder must be opened again since %s, and keeps its edit',
    async (reason, files) => {
      const folder = folderOf('desk', { 'CLAUDE.md': 'Be brief.', ...files });
      const page = await openFolder(folder);
      await target(page, 'Claude folder');
      await page.getByLabel('Source text').pressSequentially('Hi. ');
      expect(await texts(page, '.unkept')).toEqual([
        expect.stringContaining(`open desk again, since ${reason}`),
      ]);
      await reload(page);
      await reload(page);
      expect(await verdict(page)).toBe('The result comes back once desk is open.');
      await drop(page, folder);
      expect((await downloadFiles(page))['desk/CLAUDE.md']).toBe('Hi. Be brief.');
    },
  );

  it('asks for the folder once an edit needs a file that was not kept', async () => {
    const folder = folderOf('desk', { 'CLAUDE.md': 'Be brief.', 'notes/a.md': 'Count twice.' });
    const page = await openFolder(folder);
    await reload(page);
    await paste(page, '@notes/a.md');
    await page.getByText('Open desk again').waitFor();
    expect(await texts(page, '.findings li, .verdict')).toEqual([]);
    await drop(page, folder);
    expect((await downloadJson(page)).instructions).toContain('Count twice.');
  });

  it('has the browser ask before a text that is too long to keep is lost', async () => {
    const page = await open();
    await paste(page, json(cogitae({ prompt: 'Sort the files.\n'.repeat(130_000) })));
    expect(await texts(page, '.unkept')).toEqual([expect.stringContaining('a reload would lose it')]);
    const asked = page.waitForEvent('dialog');
    await page.evaluate(() => void setTimeout(() => location.reload()));
    const dialog = await asked;
    expect(dialog.type()).toBe('beforeunload');
    await dialog.dismiss();
  });

  it('opens what 0.2.0 stored', async () => {
    const stored = readFileSync(new URL('stored-by-0.2.0.txt', import.meta.url), 'utf8');
    const page = await open('/');
    await page.evaluate((stored) => sessionStorage.setItem('agentfmt-playground-1', stored), stored);
    await page.getByRole('link', { name: 'Try it in your browser' }).click();
    const { prompt, trigger } = await downloadJson(page);
    expect(trigger).toEqual({ source: 'clipboard' });
    expect(prompt).toMatch(/^Edited\. Be brief\..*Does b\./s);
    expect(prompt).not.toContain('Does a.');
  });

  it('keeps the way back, until it is forgotten', async () => {
    const page = await openFolder(folderOf('desk', plugin({ a: '' })));
    const before = await downloadJson(page);
    await press(page, 'Cogitae agent');
    await reload(page);
    await press(page, 'Back to desk');
    expect(await downloadJson(page)).toEqual(before);
    await press(page, 'Clear');
    await press(page, 'Forget');
    await reload(page);
    expect(await page.evaluate(() => Object.values(sessionStorage).join())).not.toContain('desk');
  });
}
