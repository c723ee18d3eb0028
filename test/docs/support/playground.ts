import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

/** Opens a path of the site, by default the playground. */
export type Open = (path?: string, options?: BrowserContextOptions) => Promise<Page>;

/** A tab that records each error of its page, and each request for anything but the site's files. */
async function newTab(browser: Browser, origin: string, options: BrowserContextOptions) {
  const context = await browser.newContext({ viewport: { width: 1400, height: 900 }, ...options });
  context.setDefaultTimeout(30_000);
  const faults: string[] = [];
  context.on('request', (request) => {
    const url = new URL(request.url());
    if (url.origin !== origin || url.search || request.method() !== 'GET') faults.push(request.url());
  });
  // A request that the content policy stops shows up here.
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(String(error.error())));
  return { page: await context.newPage(), faults };
}

/**
 * Gives a test a tab with nothing stored, and fails the test if the tab records a fault. Tests with the same options
 * take turns in one tab, since a page loads in a third of the time where its scripts are compiled already.
 */
export function visitor(browser: Browser, origin: string): Open {
  const idle = new Map<string, Awaited<ReturnType<typeof newTab>>>();
  return async (path, options = {}) => {
    const key = JSON.stringify(options);
    const tab = idle.get(key) ?? (await newTab(browser, origin, options));
    const { page, faults } = tab;
    idle.delete(key);
    onTestFinished(async () => {
      // The playground stores its work as it is left, so that comes first.
      await page.goto(`${origin}/blank`);
      await page.evaluate(() => [sessionStorage.clear(), localStorage.clear()]);
      await page.context().clearPermissions();
      idle.set(key, tab);
      expect(faults.splice(0)).toEqual([]);
    });
    await page.goto(origin + (path ?? '/playground.html'));
    if (path === undefined) await settled(page);
    return page;
  };
}

export const settled = (page: Page) => page.locator('.playground[aria-busy=false]').waitFor();

export async function texts(page: Page, selector: string) {
  await settled(page);
  return page.locator(selector).allTextContents();
}

export const places = (page: Page, impact: string) => texts(page, `.report .${impact} code`);

export const verdict = async (page: Page) => (await texts(page, '.verdict, .waiting')).join();

export async function press(page: Page, name: string) {
  await settled(page);
  await page.getByRole('button', { name }).first().click();
}

export const target = (page: Page, name: string) => page.getByRole('radio', { name, exact: true }).check();

export async function download(page: Page) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

export const downloadJson = async (page: Page) => JSON.parse(String((await download(page)).bytes));

/** A downloaded folder's texts, by their paths in the zip. */
export async function downloadFiles(page: Page) {
  const files = Object.entries(unzipSync((await download(page)).bytes));
  return Object.fromEntries(files.map(([path, content]) => [path, String(Buffer.from(content))]));
}

/** Opens the form's field for a place in the target, and fills it in. */
export async function setField(page: Page, field: string, text: string) {
  await settled(page);
  await page.getByLabel('Set a field').selectOption({ label: field });
  await page.getByLabel(field, { exact: true }).fill(text);
}

/** Selects the text that an issue points at, and types over it. */
export async function typeAt(page: Page, line: number, text: string) {
  await press(page, `line ${line}`);
  await page.locator('.cm-focused').waitFor();
  await page.keyboard.type(text);
}

export const json = (value: unknown) => JSON.stringify(value, null, 2);
