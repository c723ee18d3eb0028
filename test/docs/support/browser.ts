import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium, type Page } from 'playwright-core';
import puppeteer from 'puppeteer-core';

const onPath = (...names: string[]) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

export const chromiumPath = process.env.CHROMIUM_PATH || onPath('chromium');
export const firefoxPath = process.env.FIREFOX_PATH || onPath('firefox-esr', 'firefox');

/** A Chromium that makes no request of its own, and can look up no name. */
export function launch() {
  if (!chromiumPath) throw new Error('Put chromium on PATH, or set CHROMIUM_PATH.');
  return chromium.launch({
    executablePath: chromiumPath,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-proxy-server',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
}

/**
 * The installed Firefox, over WebDriver BiDi: Playwright drives only builds of its own. Its profile is a scratch one,
 * in which Puppeteer switches off updates and telemetry. It can look up no name.
 */
export function launchFirefox(downloads: string) {
  if (!firefoxPath) throw new Error('Put firefox-esr or firefox on PATH, or set FIREFOX_PATH.');
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: firefoxPath,
    defaultViewport: { width: 1400, height: 900 },
    timeout: 120_000,
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'network.dns.disabled': true,
      'network.trr.mode': 5,
      'network.proxy.type': 0,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'dom.push.connection.enabled': false,
    },
  });
}

/** Drops files or folders from the disk on an element, as a file manager does. */
export async function dropOn(page: Page, selector: string, ...files: string[]) {
  const session = await page.context().newCDPSession(page);
  const element = page.locator(selector).first();
  await element.scrollIntoViewIfNeeded();
  const box = await element.boundingBox();
  if (!box) throw new Error(`${selector} is not shown.`);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', { type, x: box.x + 10, y: box.y + 10, data });
  await session.detach();
}

export const drop = (page: Page, ...files: string[]) => dropOn(page, '.source', ...files);

/** Replaces a document's text through the real clipboard. */
export async function paste(page: Page, text: string, label = 'Source text') {
  await page.context().grantPermissions(['clipboard-write', 'clipboard-read']);
  await page.getByLabel(label).focus();
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('ControlOrMeta+v');
}
