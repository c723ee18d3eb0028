import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { convert, zipFolder } from '@agentfmt/core';
import { expect, it, onTestFinished } from 'vitest';
import { scratch } from '../../support/scratch.ts';
import { launchFirefox } from '../support/browser.ts';
import { cogitae, fileOf, skill } from './inputs.ts';

export function firefox(origin: () => string) {
  it('opens, mends, consents, reloads and downloads', { timeout: 240_000 }, async () => {
    const downloads = scratch({});
    const browser = await launchFirefox(downloads);
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));

    const shown = (text: string) =>
      page.waitForFunction(
        (text) =>
          [...document.querySelectorAll('.playground[aria-busy=false] :is(button, [role=status])')].find(
            (element) => element.textContent === text,
          ),
        { polling: 50 },
        text,
      );
    const press = async (text: string) => (await shown(text)).click();
    const openFile = async (path: string) =>
      (await page.waitForSelector('input[type=file]')).uploadFile(path);
    async function download(name: string) {
      await press(`Download ${name}`);
      const file = join(downloads, name);
      await expect
        .poll(() => existsSync(file) && readFileSync(file, 'utf8'), { timeout: 30_000 })
        .toMatch(/}\n$/);
      return JSON.parse(readFileSync(file, 'utf8'));
    }

    await page.goto(`${origin()}/playground.html`);
    const text = JSON.stringify(cogitae({ tools: ['files'] }), null, 2);
    await openFile(fileOf('sweep.json', text.replace('"version"', 'version')));
    await page.waitForSelector('.cm-lint-marker');
    await press('line 3');
    await page.keyboard.type('"version"');
    await shown('Valid');
    await press('Allow this');
    await shown('It will not work as before');
    await page.reload();
    const { output } = convert(text, { to: 'houston', dropRestrictions: true });
    expect(await download(`${output.identity.slug}.houston.json`)).toEqual(output);

    const zip = zipFolder({ 'CLAUDE.md': 'Be brief.', '.claude/skills/a/SKILL.md': skill('a') });
    await openFile(fileOf('desk.zip', zip));
    expect(await download('desk.houston.json')).toEqual(
      convert(zip, { to: 'houston', name: 'desk.zip' }).output,
    );
    expect(errors).toEqual([]);
  });
}
