import { expect, it } from 'vitest';
import { formats } from '../../scripts/codegen/index.ts';
import { checkLinks } from '../../scripts/docs/check-links.ts';
import { CODES_PAGE, codesPage } from '../../scripts/docs/codes-page.ts';
import { demandCoverage } from '../../scripts/docs/coverage.ts';
import { FORMATS_PAGE, formatsPage } from '../../scripts/docs/parts-table.ts';
import { samplesOf } from '../../scripts/docs/samples/index.ts';
import { trace } from '../../scripts/docs/trace.ts';
import { scratch } from '../support/scratch.ts';

it.each(formats)('the samples fill every field of $name', (format) => {
  expect(() => demandCoverage(format, samplesOf(format.id))).not.toThrow();
});

it('names a field that no sample fills', () => {
  expect(() => demandCoverage(formats[0], samplesOf('houston').slice(0, 1))).toThrow(
    /: identity\.icon\.url$/,
  );
});

it('follows each field through a real conversion', () => {
  expect(trace(samplesOf('cogitae')[0], 'cogitae', 'houston')).toEqual(
    expect.arrayContaining([
      { field: 'prompt', fate: 'carried', places: ['instructions'] },
      expect.objectContaining({ field: 'tools', fate: 'consented' }),
      expect.objectContaining({ field: 'limits.tokenBudget', fate: 'dropped' }),
      expect.objectContaining({ field: 'identity.slug', fate: 'defaulted' }),
    ]),
  );
});

it('the table of parts on the formats page is current, or is written anew by `--update`', async () => {
  await expect(formatsPage()).toMatchFileSnapshot(FORMATS_PAGE);
});

it('the page of issue codes is current, or is written anew by `--update`', async () => {
  await expect(codesPage()).toMatchFileSnapshot(CODES_PAGE);
});

it('finds links to pages and headings that the site lacks', () => {
  const links = [
    './',
    '/site/guide/a.html#here',
    'https://example.com/',
    'guide/a.html#gone',
    'guide/b.html',
  ];
  const site = scratch({
    'index.html': links.map((link) => `<a class="link" href="${link}"></a>`).join(''),
    'guide/a.html': '<h2 id="here"></h2>',
  });
  expect(() => checkLinks(site, '/site/')).toThrow(
    /^Dead links:\s+index.html: guide\/a.html#gone\s+index.html: guide\/b.html$/,
  );
});
