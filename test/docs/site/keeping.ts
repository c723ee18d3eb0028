import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { drop, paste } from '../support/browser.ts';
import { downloadJson, json, type Open, settled, target } from '../support/playground.ts';
import { example, houston } from './inputs.ts';

const WAYS: Record<string, (page: Page) => Promise<unknown>> = {
  async 'a visit to the reference'(page) {
    await page.getByRole('link', { name: 'Reference' }).click();
    await page.locator('#identity-tagline').waitFor();
    await page.goBack();
  },
  'a reload': (page) => page.reload(),
  async 'a look at another target'(page) {
    await target(page, 'Rizom card');
    await settled(page);
    await target(page, 'Cogitae agent');
  },
};

async function choose(page: Page) {
  await target(page, 'Cogitae agent');
  await page.getByLabel('trigger.source').selectOption('clipboard');

  await page.locator('.parts input').first().uncheck();
}

export function keeping(open: Open) {
  it.each(Object.keys(WAYS))('keeps a text and the choices across %s', async (way) => {
    const page = await open();
    await paste(page, json(houston()));
    await page.locator('.source .cm-line', { hasText: '"instructions"' }).click();
    for (const key of ['End', 'ArrowLeft', 'ArrowLeft']) await page.keyboard.press(key);
    await page.keyboard.type('Edited.');
    await choose(page);
    const before = await downloadJson(page);
    expect(before.prompt).toContain('Edited.');
    await WAYS[way](page);
    expect(await downloadJson(page)).toEqual(before);
    expect(await page.getByLabel('Source text').textContent()).toContain('Edited.');
  });

  it.each(Object.keys(WAYS))('keeps an edited folder across %s', async (way) => {
    const page = await open();
    await drop(page, example);
    await page.getByLabel('File in release-notes').waitFor();
    await page.getByLabel('Source text').pressSequentially('Edited. ');
    await choose(page);
    const before = await downloadJson(page);
    expect(before.prompt).toMatch(/^Edited\. /);
    await WAYS[way](page);
    expect(await downloadJson(page)).toEqual(before);
  });
}
