import { readFileSync } from 'node:fs';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

/** Opens a page of the site. The test fails if the page reports an error, or asks for anything but the site's files. */
export async function visit(browser: Browser, url: string, options: BrowserContextOptions = {}) {
  const context = await browser.newContext({ viewport: { width: 1400, height: 900 }, ...options });
  context.setDefaultTimeout(30_000);
  const faults: string[] = [];
  context.on('request', (request) => {
    const { origin, search } = new URL(request.url());
    if (origin !== new URL(url).origin || search || request.method() !== 'GET') faults.push(request.url());
  });
  // A request that the content policy stops shows up here.
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(String(error.error())));
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

export const settled = (page: Page) => page.locator('.playground[aria-busy=false]').waitFor();

export async function texts(page: Page, selector: string) {
  await settled(page);
  return page.locator(selector).allTextContents();
}

export const places = (page: Page, kind: string) => texts(page, `.report details.${kind} code`);

export const press = (page: Page, name: string) => page.getByRole('button', { name }).click();

export const target = (page: Page, name: string) => page.getByRole('radio', { name }).check();

export async function download(page: Page) {
  const [file] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

export const downloadJson = async (page: Page) => JSON.parse(String((await download(page)).bytes));
