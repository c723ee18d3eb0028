import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { convert, zipFolder } from '@agentfmt/core';
import { expect, it, onTestFinished } from 'vitest';
import { scratch } from '../../support/scratch.ts';
import { launchFirefox } from '../support/browser.ts';
import { fileOf, skill, subagent } from './inputs.ts';

export function firefox(origin: () => string) {
  it('opens, mends, consents, reloads and downloads', { timeout: 240_000 }, async () => {
    const downloads = scratch({});
    const browser = await launchFirefox(downloads);
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const errors: unknown[] = [];
    page.on('pageerror', (error) => errors.push(error));

    const shown = (text: string) => page.waitForSelector(`.playground[aria-busy=false] ::-p-text(${text})`);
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
    const text = subagent('tools: Read');
    await openFile(fileOf('reviewer.md', text.replace('description', 'descriptoin')));
    await page.waitForSelector('.cm-lint-marker');
    await press('line 3');
    await page.keyboard.type('description');
    await shown('Valid');
    await press('Allow this');
    await shown('It will not work as before');
    await page.reload();
    expect(await download('reviewer.houston.json')).toEqual(
      convert(text, { to: 'houston', dropRestrictions: true }).output,
    );

    const zip = zipFolder({ 'CLAUDE.md': 'Be brief.', '.claude/skills/a/SKILL.md': skill('a') });
    await openFile(fileOf('desk.zip', zip));
    expect(await download('desk.houston.json')).toEqual(
      convert(zip, { to: 'houston', name: 'desk.zip' }).output,
    );
    expect(errors).toEqual([]);
  });
}
