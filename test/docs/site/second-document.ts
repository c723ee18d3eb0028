import { convert } from '@agentfmt/core';
import { expect, it } from 'vitest';
import { drop, dropOn, paste } from '../support/browser.ts';
import {
  download,
  downloadFiles,
  json,
  type Open,
  press,
  target,
  texts,
  verdict,
} from '../support/playground.ts';
import { cogitae, fileOf, folderOf, guardedProject, plugin, subagent } from './inputs.ts';

export function secondDocument(open: Open) {
  async function openBoth(purpose: string, source: Record<string, string>, second: Record<string, string>) {
    const page = await open();
    await drop(page, folderOf('edited', source));
    await target(page, purpose);
    await dropOn(page, '.panel.second', folderOf('desk', second));
    await page.getByLabel('File in desk').waitFor();
    return page;
  }

  it("keeps a plugin's servers in an update", async () => {
    const [edited, base] = [
      plugin({ a: 'New.' }, { stock: 'node', till: 'sh' }),
      plugin({ a: 'Old.' }, { stock: 'node' }),
    ];
    const files = await downloadFiles(await openBoth('Update it (base)', edited, base));
    expect(files['desk/skills/a/SKILL.md']).toContain('New.');
    expect(JSON.parse(files['desk/.mcp.json'])).toEqual(JSON.parse(edited['.mcp.json']));
  });

  it('tells apart two plugins by their servers', async () => {
    const page = await openBoth(
      'Compare with it',
      plugin({ a: '' }, { stock: 'node' }),
      plugin({ a: '' }, { stock: 'sh' }),
    );
    expect(await texts(page, '.differences .group')).toEqual([
      expect.stringMatching(/^Changed servers.stock.*"sh"/),
    ]);
  });

  it('leaves only an unticked part as it is, and still removes what the source lacks', async () => {
    const base = plugin({ a: 'Old.', b: 'Old.', c: 'Old.' });
    const page = await openBoth('Update it (base)', plugin({ a: 'New.', b: 'New.' }), base);
    await page.getByRole('checkbox', { name: 'a', exact: true }).uncheck();
    const expected = Object.entries(plugin({ a: 'Old.', b: 'New.' })).map(([path, text]) => [
      `desk/${path}`,
      text,
    ]);
    expect(await downloadFiles(page)).toEqual(Object.fromEntries(expected));
  });

  it('is compared by meaning, with a gain in privilege first', async () => {
    const page = await open();
    await paste(page, subagent('tools: Read', 'Read it.\nJudge it.\n'));
    await target(page, 'Compare with it');
    await paste(page, subagent('tools: Read, Bash', 'Read it.\nMend it.\n'), 'Second document text');
    expect(await texts(page, '.differences .group')).toEqual([
      expect.stringMatching(/^Looser .*Bash/),
      'Changed instructions Read it.-Judge it.+Mend it.',
    ]);
  });

  it('is updated as a base, and keeps its name and its other bytes', async () => {
    const base = `\uFEFF${json(cogitae({ limits: { tokenBudget: 500 } })).replaceAll('\n', '\r\n')}`;
    const { output } = convert(base, { to: 'houston' });
    const page = await open();
    await paste(page, json({ ...output, instructions: 'Sort by date.' }));
    await target(page, 'Update it (base)');
    await dropOn(page, '.panel.second', fileOf('mine.json', base));
    await page.getByText('Update the second document').waitFor();
    const { name, bytes } = await download(page);
    expect(name).toBe('mine.json');
    expect(String(bytes)).toBe(base.replace(JSON.stringify(cogitae().prompt), '"Sort by date."'));
  });

  it("needs consent where the copy would lack the base's private rules", async () => {
    const page = await open();
    await paste(page, subagent('', 'Be thorough.\n'));
    await target(page, 'Update it (base)');
    const { '.claude/settings.json': own, '.mcp.json': _, ...rest } = guardedProject;
    await dropOn(page, '.panel.second', folderOf('desk', { ...rest, '.claude/settings.local.json': own }));
    await page.getByText('use WebFetch, which the project denies').waitFor();
    expect(await verdict(page)).toBe('It needs your consent');
    await press(page, 'Allow this');
    const files = await downloadFiles(page);
    expect(files['desk/CLAUDE.md']).toBe('Be thorough.\n');
    expect(JSON.stringify(files)).not.toContain('UNSEEN');
  });
}
