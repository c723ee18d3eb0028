import { expect, it } from 'vitest';
import { drop, paste } from '../support/browser.ts';
import {
  download,
  downloadJson,
  json,
  type Open,
  press,
  setField,
  target,
  verdict,
} from '../support/playground.ts';
import { cogitae, fileOf, largeAgent } from './inputs.ts';

const version = (instructions: string) => json({ ...largeAgent(2), instructions });

export function goingBack(open: Open) {
  /** An edited file with a filled form and a part left out, and what it gives. */
  async function startWork() {
    const page = await open();
    await drop(page, fileOf('desk.json', version('First.')));
    await target(page, 'Cogitae agent');
    await page.getByLabel('trigger.source').selectOption('clipboard');
    await setField(page, 'author', 'Example Team');
    await page.getByRole('checkbox', { name: 'task-10' }).uncheck();
    await page.locator('.source .cm-line', { hasText: '"instructions"' }).click();
    for (const key of ['End', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
    await page.keyboard.insertText(' Edited.');
    const before = await downloadJson(page);
    expect(before).toMatchObject({
      author: 'Example Team',
      prompt: expect.stringContaining('First. Edited.'),
    });
    return { page, before };
  }

  it('keeps the form and the choices when the text is deleted, and that is undone', async () => {
    const { page, before } = await startWork();
    for (const key of ['ControlOrMeta+a', 'Delete']) await page.getByLabel('Source text').press(key);
    expect(await verdict(page)).toMatch(/^Give an agent/);
    await page.keyboard.press('ControlOrMeta+z');
    expect(await downloadJson(page)).toEqual(before);
  });

  it("keeps a file's line ends then too", async () => {
    const text = `\uFEFF${json(cogitae()).replaceAll('\n', '\r\n')}`;
    const page = await open();
    await paste(page, json(cogitae()));
    await target(page, 'Update it (base)');
    await page.getByLabel('Open file').last().setInputFiles(fileOf('mine.json', text));
    await page.getByText('Update the second document').waitFor();
    for (const key of ['ControlOrMeta+a', 'Delete', 'ControlOrMeta+z'])
      await page.getByLabel('Second document text').press(key);
    const { name, bytes } = await download(page);
    expect([name, String(bytes)]).toEqual(['mine.json', text]);
  });

  it.each(['pasted', 'dropped'])('keeps them for a new version that is %s, with a way back', async (way) => {
    const { page, before } = await startWork();
    await (way === 'pasted'
      ? paste(page, version('Second.'))
      : drop(page, fileOf('desk.json', version('Second.'))));
    await page.locator('.earlier').waitFor();
    expect(await downloadJson(page)).toEqual({
      ...before,
      prompt: before.prompt.replace('First. Edited.', 'Second.'),
    });
    await press(page, 'Back to desk.json');
    expect(await downloadJson(page)).toEqual(before);
  });

  it('has a way back from examples and from Clear', async () => {
    const { page, before } = await startWork();
    for (const buttons of [['Claude plugin', 'Claude project'], ['Clear']]) {
      for (const button of buttons) await press(page, button);
      expect(await page.locator('.earlier .button').allTextContents()).toEqual(['Back to desk.json']);
      await press(page, 'Back to desk.json');
      expect(await downloadJson(page)).toEqual(before);
    }
  });
}
