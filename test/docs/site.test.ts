import { join } from 'node:path';
import { convert } from '@agentfmt/core';
import { openFolder } from '@agentfmt/core/node';
import { unzipSync, zipSync } from 'fflate';
import type { Browser, BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { cogitae, houston, skill, subagent } from '../../packages/core/test/convert/samples.ts';
import { scratch } from '../support/scratch.ts';
import { root } from './support/blocks.ts';
import { chromiumPath, drop, launch, paste } from './support/browser.ts';
import {
  download,
  downloadJson,
  places,
  press,
  settled,
  target,
  texts,
  visit,
} from './support/playground.ts';
import { buildSite, serveSite } from './support/site.ts';

const isSkipped = !chromiumPath && !process.env.CI;
if (isSkipped)
  console.warn('The browser tests are skipped: no chromium is on PATH, and CHROMIUM_PATH is not set.');

const example = join(root, 'examples/release-notes');
const json = (value: unknown) => JSON.stringify(value, null, 2);

describe.skipIf(isSkipped)('the site in Chromium', () => {
  let browser: Browser;
  let site: Awaited<ReturnType<typeof serveSite>>;

  beforeAll(async () => {
    await buildSite();
    site = await serveSite();
    browser = await launch();
  }, 600_000);

  afterAll(async () => {
    await browser?.close();
    site?.close();
  });

  async function playground(options?: BrowserContextOptions) {
    const page = await visit(browser, `${site.origin}/playground.html`, options);
    await settled(page);
    return page;
  }

  it('leads from the home page to the playground', async () => {
    const page = await visit(browser, `${site.origin}/`);
    await page.getByRole('link', { name: 'Try it in your browser' }).click();
    await press(page, 'Houston folder');
    const { output } = convert(openFolder(example), { to: 'houston' });
    expect(await downloadJson(page)).toEqual(output);
  });

  it('shows the format, and each issue at its line', async () => {
    const page = await playground();
    await paste(page, json(houston({}, { slug: 'Not A Slug' })));
    expect(await texts(page, '.verdict')).toEqual(['Houston AgentIR 1 issue']);
    expect(await texts(page, '.findings li')).toEqual([
      expect.stringMatching(/^error identity\.slug: .*line 4$/),
    ]);
    expect(await texts(page, '.output')).toEqual([]);
    await press(page, 'line 4');
    await page.keyboard.type('"slug": "books",');
    expect(await texts(page, '.verdict')).toEqual(['Houston AgentIR Valid']);
    await paste(page, '{\n  "a": 1,\n}');
    expect(await texts(page, '.findings li')).toEqual([expect.stringMatching(/comma too many.*line 3$/)]);
    await page.keyboard.press('ControlOrMeta+z');
    expect(await texts(page, '.verdict')).toEqual(['Houston AgentIR Valid']);
  });

  it('asks for what is missing, and tells the fates of fields apart', async () => {
    const page = await playground();
    await paste(page, json(houston()));
    await target(page, 'Rizom card');
    await page.getByLabel('Kind of owner').selectOption('team');
    await page.getByLabel('Site').fill('not a site');
    expect(await texts(page, '#help-siteUrl.error')).toHaveLength(1);
    await page.getByLabel('Site').fill('https://example.com');
    expect(await places(page, 'dropped')).toEqual(expect.arrayContaining(['instructions', 'skills[0].body']));
    expect(await places(page, 'defaulted')).toContain('brain.did');
    expect(await places(page, 'carried')).toEqual([
      'identity.name',
      'identity.tagline',
      'identity.description',
      'identity.creator.displayName',
      'skills[0].slug',
      'skills[1].slug',
    ]);
    expect(await downloadJson(page)).toMatchObject({
      brain: { name: 'Bookkeeper' },
      anchor: { category: 'team' },
    });

    await target(page, 'A2A card');
    await page.getByLabel('Endpoint').fill('https://example.com/a2a');
    await page.getByLabel('A2A version').selectOption('1.0');
    expect((await downloadJson(page)).supportedInterfaces[0].url).toBe('https://example.com/a2a');
  });

  it('drops restrictions only with consent, which never passes to another agent', async () => {
    const page = await playground();
    await paste(page, subagent('allowed-tools: Read'));
    expect(await texts(page, '.output')).toEqual([]);
    await page.getByLabel('Drop its restrictions').check();
    expect(await places(page, 'dropped')).toEqual(['tools']);
    expect(await places(page, 'carried')).toEqual(['name', 'description', 'body']);

    await page.locator('textarea').fill(subagent('allowed-tools: Read\npermissionMode: plan'));
    expect(await texts(page, '.output')).toEqual([]);
    await page.getByLabel('Drop its restrictions').check();
    expect(await texts(page, '.output')).toHaveLength(1);
    await paste(page, subagent('tools: Grep\npermissionMode: plan'));
    expect(await texts(page, '.output')).toEqual([]);
  });

  it('starts a Cogitae agent on a chosen routine, or else on a chosen trigger', async () => {
    const page = await playground();
    await drop(page, example);
    await target(page, 'Cogitae agent');
    await page.getByLabel('Trigger').selectOption('timer');
    await page.getByLabel('Schedule').fill('every 2h');
    expect((await downloadJson(page)).trigger.filter.customConditions.schedule).toBe('every 2h');
    await page.getByLabel('Routine').selectOption('friday-draft');
    const { output } = convert(openFolder(example), { to: 'cogitae', routine: 'friday-draft' });
    expect(await downloadJson(page)).toEqual(output);
    await page.getByLabel('every tool').check();
    expect(await downloadJson(page)).not.toHaveProperty('tools');
  });

  it.each(['dropped', 'picked'])('opens no private or needless file of a %s folder', async (way) => {
    const closed = ['.env', '.git/config', '.houston/runtime/auth.json', 'node_modules/a/index.js'];
    const needed = { 'CLAUDE.md': 'Be brief.', '.agents/skills/a/SKILL.md': skill('a') };
    const many = Array.from({ length: 120 }, (_, index) => `notes/${index}.md`);
    const files = { ...needed, ...Object.fromEntries([...closed, ...many].map((path) => [path, 'PRIVATE'])) };
    const folder = join(
      scratch(Object.fromEntries(Object.entries(files).map(([path, text]) => [`desk/${path}`, text]))),
      'desk',
    );
    const page = await playground();
    await expect.poll(() => page.workers(), { timeout: 30_000 }).toHaveLength(1);
    const [worker] = page.workers();
    await worker.evaluate(`{
      self.opened = new Set();
      const read = FileReaderSync.prototype.readAsArrayBuffer;
      FileReaderSync.prototype.readAsArrayBuffer = function (file) { opened.add(file.name); return read.call(this, file); };
    }`);

    await (way === 'dropped' ? drop(page, folder) : page.getByLabel('Open folder').setInputFiles(folder));
    await target(page, 'Claude folder');
    const { name, bytes } = await download(page);
    expect(await texts(page, '.input-card li')).toHaveLength(126);
    expect(await texts(page, '.input-card li:has(em)')).toEqual(
      ['.env', '.git', '.houston/runtime', 'node_modules'].map((path) => `${path} never opened`),
    );
    expect(await worker.evaluate('[...opened].sort()')).toEqual(['CLAUDE.md', 'SKILL.md']);
    expect(await places(page, 'dropped')).toEqual(expect.arrayContaining(['.env', 'notes', 'node_modules']));
    expect((await places(page, 'carried')).sort()).toEqual(Object.keys(needed).sort());

    const { output } = convert(openFolder(folder), { to: 'claude' });
    const unzipped = Object.entries(unzipSync(bytes)).map(([path, content]) => [
      path,
      String(Buffer.from(content)),
    ]);
    expect(name).toBe('desk.claude.zip');
    expect(unzipped).toEqual(
      Object.entries(output).map(([path, content]) => [`desk/${path}`, String(content)]),
    );
  });

  it('refuses a private file, and several files at once', async () => {
    const folder = scratch({ '.env': 'PRIVATE', 'a.json': '{}' });
    const page = await playground();
    await drop(page, join(folder, '.env'));
    await page.getByText('.env is private, and is never read').waitFor();
    expect(await page.content()).not.toContain('PRIVATE');
    await drop(page, join(folder, 'a.json'), example);
    await page.getByText('one at a time').waitFor();
  });

  it('writes a package, and reads it again, even from one folder down', async () => {
    const page = await playground();
    await press(page, 'Houston folder');
    await target(page, 'Houston package');
    const { name, bytes } = await download(page);
    expect(name).toBe('release-notes.houstonagent');

    const nested = zipSync({ inner: unzipSync(bytes), 'inner/.DS_Store': new Uint8Array(1) });
    const folder = scratch({ [name]: bytes, 'nested.zip': nested });
    await target(page, 'Houston AgentIR');
    await page.getByLabel('Open file').setInputFiles(join(folder, name));
    expect(await downloadJson(page)).toEqual(convert(bytes, { to: 'houston' }).output);
    const carried = await places(page, 'carried');
    expect(carried).toContain('CLAUDE.md');
    await drop(page, join(folder, 'nested.zip'));
    await page.getByRole('button', { name: 'Download nested' }).waitFor();
    expect(await places(page, 'carried')).toEqual(carried);
  });

  it('reads a file saved on Windows as a clean one, and names the fault of one in UTF-16', async () => {
    const text = `\uFEFF${json(cogitae()).replaceAll('\n', '\r\n')}`;
    const folder = scratch({ 'crlf.JSON': text, 'wide.json': Buffer.from(text, 'utf16le') });
    const page = await playground();
    await drop(page, join(folder, 'crlf.JSON'));
    expect(await downloadJson(page)).toEqual(convert(cogitae(), { to: 'houston' }).output);
    await drop(page, join(folder, 'wide.json'));
    await page.getByText('is not UTF-8 text').waitFor();
  });

  it('shows markup as text', async () => {
    const markup = '<b id="made">{{ 1 + 1 }}</b>';
    const page = await playground();
    await paste(page, json(cogitae({ name: markup, [markup]: 1 })));
    expect(await places(page, 'dropped')).toContainEqual(markup);
    expect((await texts(page, '.output pre')).join()).toContain('{{ 1 + 1 }}</b>');
    expect(await page.locator('#made').count()).toBe(0);
  });

  it('keeps a large text out of the page, and downloads it whole', async () => {
    const agent = cogitae({ prompt: 'Sort the files.\n'.repeat(300_000) });
    const page = await playground();
    await paste(page, json(agent));
    expect((await texts(page, '.waiting')).join()).toContain('it is never cut');
    await target(page, 'Cogitae agent');
    expect(await downloadJson(page)).toEqual(agent);
    expect(await page.locator('textarea').count()).toBe(0);
    expect((await page.content()).length).toBeLessThan(200_000);
  });

  it('works by keyboard alone', async () => {
    const page = await playground();
    async function tabTo(selector: string) {
      await settled(page);
      for (let presses = 0; (await page.locator(`${selector}:focus`).count()) === 0; presses++) {
        expect(presses).toBeLessThan(30);
        await page.keyboard.press('Tab');
      }
    }
    // Listening takes a moment to start, and a key press does not wait for it.
    const chooser = page.waitForEvent('filechooser');
    await tabTo('[type=file]');
    await page.keyboard.press('Enter');
    await (await chooser).setFiles(join(scratch({ 'reviewer.md': subagent() }), 'reviewer.md'));
    await page.locator('.output').waitFor();
    await tabTo('[type=radio]');
    await page.keyboard.press('ArrowRight');
    await page.keyboard.press('ArrowRight');
    await tabTo('select');
    await page.keyboard.type('clip');
    await tabTo('.primary');
    const [file] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('Enter')]);
    expect(file.suggestedFilename()).toBe('reviewer.cogitae.json');
  });

  it('fits a phone, in the dark too', async () => {
    const page = await playground({ viewport: { width: 340, height: 700 }, colorScheme: 'dark' });
    for (const title of ['Houston folder', 'Claude subagent', 'Cogitae agent', 'With mistakes']) {
      await press(page, title);
      await settled(page);
      const overflowing = await page
        .locator('html, .panel')
        .evaluateAll((all) =>
          all.filter((box) => box.scrollWidth > box.clientWidth).map((box) => box.className),
        );
      expect(overflowing).toEqual([]);
    }
    const colour = await page.locator('textarea').evaluate((box) => getComputedStyle(box).color);
    expect(Math.min(...colour.match(/\d+/g).map(Number))).toBeGreaterThan(200);
  });
});
