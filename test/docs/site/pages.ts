import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { convert } from '@agentfmt/core';
import { openFolder } from '@agentfmt/core/node';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { root } from '../support/blocks.ts';
import { downloadJson, type Open, press, settled, target, texts } from '../support/playground.ts';
import { example, fileOf, subagent } from './inputs.ts';

const PHONE = { viewport: { width: 320, height: 700 }, colorScheme: 'dark' } as const;

const PARTS = 'html, .panel, .button, .chips label, .notes';

const cutOff = (page: Page, selector: string) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.textContent),
    );

export function pages(open: Open) {
  it('leads from the home page to the playground', async () => {
    const page = await open('/');
    await page.getByRole('link', { name: 'Try it in your browser' }).click();
    await press(page, 'Houston folder');
    expect(await downloadJson(page)).toEqual(convert(openFolder(example), { to: 'houston' }).output);
  });

  it('says on the home page what the three specs are, and how to get the code', async () => {
    const page = await open('/');
    expect(await page.locator('h1').textContent()).toContain('SDK');
    expect(await page.locator('.VPFeature').allTextContents()).toEqual([
      expect.stringMatching(/^Houston.*Agent Store/),
      expect.stringMatching(/^Rizom.*brain card/),
      expect.stringMatching(/^Cogitae.*Mac/),
    ]);
    expect(await page.locator('.vp-doc').textContent()).toMatch(
      /Get the code.*npm run tarballs.*npm install/s,
    );
  });

  it('opens the first example on a green verdict, and none on a red one', async () => {
    const page = await open();
    const tones: string[] = [];
    for (const title of (await texts(page, '.examples button')).filter(
      (title) => title !== 'With mistakes',
    )) {
      await press(page, title);
      await page.getByRole('button', { name: 'Download' }).waitFor();
      tones.push(await page.locator('.verdict').getAttribute('class'));
    }
    expect(tones[0]).toBe('verdict valid');
    expect(tones).not.toContain('verdict error');
  });

  it('finds the guide first, and no re-export', async () => {
    const page = await open('/');
    await page.getByRole('button', { name: 'Search' }).click();
    const results = page.locator('.results a');
    const search = async (words: string) => {
      await page.getByPlaceholder('Search').fill('');
      await results.first().waitFor({ state: 'detached' });
      await page.getByPlaceholder('Search').fill(words);
      await results.first().waitFor();
      return results.evaluateAll((all) => all.map((link) => link.getAttribute('href')));
    };
    for (const word of ['base', 'trigger']) expect((await search(word))[0]).toMatch(/^\/guide\//);
    expect(await search('Re-exports')).not.toContainEqual(
      expect.stringMatching(/^\/api\/.*#(trigger|references)/),
    );
    expect(await search('describeDifference')).toContainEqual(expect.stringMatching(/^\/api\//));
  });

  it('has every guide in the sidebar', async () => {
    const page = await open('/guide/start.html');
    const links = await page
      .locator('.VPSidebar a')
      .evaluateAll((all) => all.map((link) => link.getAttribute('href')));
    const guides = readdirSync(join(root, 'docs/guide')).map(
      (file) => `/guide/${file.replace(/md$/, 'html')}`,
    );
    expect(links).toEqual(expect.arrayContaining(guides));
  });

  it('finds "tagline" at its row in the field reference', async () => {
    const page = await open('/');
    await page.getByRole('button', { name: 'Search' }).click();
    await page.getByPlaceholder('Search').fill('tagline');
    await page.locator('.results a[href*="/reference/fields/houston"]').first().click();
    const row = page.locator('tr', { has: page.locator('#identity-tagline') });
    await row.waitFor();
    expect(page.url()).toMatch(/#identity-tagline$/);
    await expect.poll(async () => (await row.boundingBox()).y).toSatisfy((y: number) => y > 0 && y < 450);
  });

  it.each(['/reference/fields/cogitae.html', '/reference/conversions/houston.html', '/guide/formats.html'])(
    'shows whole tables at 320 px, in %s',
    async (path) => {
      const page = await open(path, PHONE);
      expect(await page.locator('table').count()).toBeGreaterThan(0);
      expect(await cutOff(page, 'html, table')).toEqual([]);
    },
  );

  it('shows whole labels at 320 px, in the dark too', async () => {
    const page = await open(undefined, PHONE);

    for (const title of await texts(page, '.examples button')) {
      await press(page, title);
      await settled(page);
      expect(await cutOff(page, PARTS)).toEqual([]);
    }
    await press(page, 'Claude plugin');
    await page.getByRole('link', { name: 'Go to the result' }).click();
    await expect
      .poll(async () => (await page.locator('.target').boundingBox()).y, { timeout: 10_000 })
      .toBeLessThan(200);
    // Vue prints a `false` that is an element's only child.
    expect(await page.getByText('false', { exact: true }).and(page.locator(':not(.cm-line *)')).count()).toBe(
      0,
    );
    await target(page, 'Update it (base)');
    expect(await cutOff(page, PARTS)).toEqual([]);
    const colour = await page.getByLabel('Source text').evaluate((box) => getComputedStyle(box).color);
    expect(Math.min(...colour.match(/\d+/g).map(Number))).toBeGreaterThan(200);
  });

  it('works by keyboard alone', async () => {
    const page = await open();
    async function tabTo(selector: string) {
      await settled(page);
      for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses++) {
        expect(presses).toBeLessThan(60);
        await page.keyboard.press('Tab');
      }
    }
    // Listening takes a moment to start, and a key press does not wait for it.
    const chooser = page.waitForEvent('filechooser');
    await tabTo('[type=file]');
    await page.keyboard.press('Enter');
    await (await chooser).setFiles(fileOf('reviewer.md', subagent()));
    await page.locator('.output').waitFor();
    await tabTo('[name=target]');
    while (!(await page.getByRole('radio', { name: 'Cogitae agent' }).isChecked()))
      await page.keyboard.press('ArrowRight');
    await tabTo('.question select');
    await page.keyboard.type('clip');
    await tabTo('.primary');
    const [file] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
    expect(file.suggestedFilename()).toBe('reviewer.cogitae.json');
  });
}
