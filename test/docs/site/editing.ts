import { expect, it } from 'vitest';
import { drop, paste } from '../support/browser.ts';
import {
  downloadJson,
  json,
  type Open,
  press,
  target,
  texts,
  typeAt,
  verdict,
} from '../support/playground.ts';
import { cogitae, folderOf, houston, largeAgent, skill } from './inputs.ts';

const withMistake = (agent: object) => json(agent).replace('"slug": "task-29"', '"Slug": "task-29"');

export function editing(open: Open) {
  it('marks a mistake deep in a 120 KB document, and lets it be mended and undone', async () => {
    const text = withMistake(largeAgent(20));
    const line = text.split('\n').findIndex((row) => row.includes('"Slug"')) + 1;
    expect(text.length).toBeGreaterThan(114_000);
    const page = await open();
    await paste(page, text);
    expect(await verdict(page)).toBe('Fix the errors in the source first.');
    await press(page, `line ${line}`);
    await page.locator('.source .cm-lint-marker').first().waitFor();
    await page.keyboard.insertText('"slug"');
    expect(await downloadJson(page)).toEqual(largeAgent(20));
    expect(await page.locator('.source .cm-lint-marker').count()).toBe(0);
    await page.getByLabel('Source text').press('ControlOrMeta+z');
    await page.getByRole('button', { name: `line ${line}` }).waitFor();
  });

  it('shows just the mistake in minified JSON', async () => {
    const agent = largeAgent(20);
    agent.skills[12].slug = 'Not A Slug';
    const page = await open();
    await paste(page, JSON.stringify(agent));
    await press(page, 'line 1');
    await expect.poll(() => page.evaluate(() => String(getSelection()))).toBe('"slug"');
    const frame = await page.locator('.source .cm-scroller').boundingBox();
    const mark = page.locator('.source .cm-lintRange-error');
    await expect
      .poll(async () => (await mark.boundingBox()).y - frame.y)
      .toSatisfy((y: number) => y > 0 && y < frame.height);
  });

  it('highlights JSON and Markdown', async () => {
    const page = await open();
    for (const [title, key] of [
      ['Cogitae agent', '"prompt"'],
      ['Claude subagent', 'description'],
    ]) {
      await press(page, title);
      const token = page.locator('.source .cm-line span').getByText(key, { exact: true });
      expect(await token.evaluate((span) => getComputedStyle(span).color)).toBe('rgb(11, 111, 115)');
    }
  });

  it('leads from an issue to its file in a folder, which can be edited', async () => {
    const page = await open();
    await drop(
      page,
      folderOf('desk', {
        'CLAUDE.md': 'Be brief.',
        '.claude-plugin/plugin.json': '{\n  nam: "books"\n}',
        'skills/a/SKILL.md': skill('a'),
      }),
    );
    await page.locator('.findings li').first().waitFor();
    await typeAt(page, 2, '"name"');
    expect(await downloadJson(page)).toMatchObject({ identity: { slug: 'books' } });
  });

  it('offers a way to go on with a bare prompt', async () => {
    const page = await open();
    await paste(page, 'Answer in one sentence.');
    await press(page, 'Read it as a Claude subagent');
    await page.getByLabel('identity.name').fill('Brief');
    expect(await downloadJson(page)).toMatchObject({
      identity: { name: 'Brief' },
      instructions: 'Answer in one sentence.',
    });
    await paste(page, json(houston()));
    expect(await downloadJson(page)).toEqual(houston());
  });

  it('shows markup as text', async () => {
    const markup = '<b id="made">{{ 1 + 1 }}</b>';
    const page = await open();
    await paste(page, json(cogitae({ description: markup, [markup]: 1 })));
    expect(await texts(page, '.report code')).toContain(markup);
    await page.locator('.output').scrollIntoViewIfNeeded();
    await page.getByLabel('Output text').getByText('{{ 1 + 1 }}</b>').first().waitFor();
    expect(await page.locator('#made').count()).toBe(0);
  });

  it.each([
    [
      'refused',
      'navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"))',
    ],
    ['missing', 'delete Navigator.prototype.clipboard'],
  ])('says that it could not copy, where the clipboard is %s', async (_, script) => {
    const page = await open();
    await press(page, 'Claude plugin');
    await page.evaluate(`void (${script})`);
    await press(page, 'Copy');
    await page.getByRole('alert').getByText('did not allow the copy').waitFor();
    expect(await page.getByText('Copied').count()).toBe(0);
  });

  it('downloads and copies a 5 MB text whole', async () => {
    const agent = cogitae({ prompt: 'Sort the files.\n'.repeat(300_000) });
    const page = await open();
    await paste(page, json(agent));
    expect(await verdict(page)).toBe('It cannot be converted as it is');
    await target(page, 'Cogitae agent');
    expect(await downloadJson(page)).toEqual(agent);
    await press(page, 'Copy');
    await page.getByText('Copied').waitFor();
    expect(JSON.parse(await page.evaluate(() => navigator.clipboard.readText()))).toEqual(agent);
  });
}
