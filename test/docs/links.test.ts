import { expect, it } from 'vitest';
import { scratch } from '../support/scratch.ts';
import { root, writtenPages } from './support/blocks.ts';
import { brokenInRepository } from './support/links.ts';

/** These are layouts and components, which only the site can show. */
const SITE_PAGES = ['docs/index.md', 'docs/playground.md'];

it.each(writtenPages().filter((page) => !SITE_PAGES.includes(page)))(
  '%s reads whole in the repository',
  (page) => {
    expect(brokenInRepository(page, root)).toEqual([]);
  },
);

it('finds what works only on the site', () => {
  const good = ['./b.md', './b.md#a-skills-files', '#start', 'https://example.com/'];
  const bad = ['./b', './b.md#a-skill-s-files', '/b.md', './reference/c.md', '#gone'];
  const folder = scratch({
    'docs/a.md': [
      '# Start',
      ...[...good, ...bad].map((link) => `[text](${link})`),
      '![picture](./gone.svg)',
      '<!--@include: ./reference/c.md-->',
      '::: warning',
      '`<Playground />`',
    ].join('\n\n'),
    'docs/b.md': "## A skill's `files`",
    'docs/reference/c.md': '',
  });
  expect(brokenInRepository('docs/a.md', folder)).toEqual([...bad, './gone.svg', '<!--@include', ':::']);
});
