// The parts in site/ share this file, since they share one build of the site.
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe } from 'vitest';
import { converting } from './site/converting.ts';
import { editing } from './site/editing.ts';
import { firefox } from './site/firefox.ts';
import { goingBack } from './site/going-back.ts';
import { keeping } from './site/keeping.ts';
import { opening } from './site/opening.ts';
import { pages } from './site/pages.ts';
import { reloading } from './site/reloading.ts';
import { secondDocument } from './site/second-document.ts';
import { chromiumPath, firefoxPath, launch } from './support/browser.ts';
import { type Open, visitor } from './support/playground.ts';
import { buildSite, serveSite } from './support/site.ts';

/** In CI a missing browser is a failure. */
function lacks(browser: string, path: string | undefined, setting: string) {
  if (path || process.env.CI) return false;
  console.warn(`The tests in ${browser} are skipped: it is not on PATH, and ${setting} is not set.`);
  return true;
}

const lacksChromium = lacks('Chromium', chromiumPath, 'CHROMIUM_PATH');
const lacksFirefox = lacks('Firefox', firefoxPath, 'FIREFOX_PATH');

describe.skipIf(lacksChromium && lacksFirefox)('the site', () => {
  let site: Awaited<ReturnType<typeof serveSite>>;

  beforeAll(async () => {
    await buildSite();
    site = await serveSite();
  }, 600_000);
  afterAll(() => void site?.close());

  describe.skipIf(lacksChromium)('in Chromium', () => {
    let browser: Browser;
    let visit: Open;

    beforeAll(async () => {
      browser = await launch();
      visit = visitor(browser, site.origin);
    });
    afterAll(() => browser?.close());

    const open: Open = (...args) => visit(...args);
    describe('pages', () => pages(open));
    describe('opening', () => opening(open));
    describe('editing', () => editing(open));
    describe('converting', () => converting(open));
    describe('a second document', () => secondDocument(open));
    describe('keeping the work', () => keeping(open));
    describe('reloading', () => reloading(open));
    describe('going back', () => goingBack(open));
  });

  describe.skipIf(lacksFirefox)('in Firefox', () => firefox(() => site.origin));
});
