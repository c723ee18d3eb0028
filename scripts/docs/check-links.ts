import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';

const ORIGIN = 'https://site.invalid';

const valuesOf = (html: string, pattern: RegExp): string[] =>
  Array.from(html.matchAll(pattern), ([, value = '']) => value);

/**
 * Throws where a built page links to a page or a heading that the site lacks. VitePress checks neither headings
 * nor the links of the menus and the home page.
 */
export function checkLinks(folder: string, base: string): void {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) =>
    file.endsWith('.html'),
  );
  const pages = new Map(
    files.map((file) => {
      const html = readFileSync(join(folder, file), 'utf8');
      const page = {
        ids: new Set(valuesOf(html, /<\w[^<>]* id="([^"]*)"/g)),
        links: valuesOf(html, /<a [^<>]*?href="([^"]*)"/g),
      };
      return [file.replaceAll(sep, '/'), page];
    }),
  );
  const isDead = (link: string, from: string): boolean => {
    const { origin, pathname, hash } = new URL(link, ORIGIN + base + from);
    if (origin !== ORIGIN) return false;
    const file = decodeURIComponent(pathname).replace(/\/$/, '/index.html').slice(base.length);
    return hash
      ? !pages.get(file)?.ids.has(decodeURIComponent(hash.slice(1)))
      : !existsSync(join(folder, file));
  };
  const dead = [...pages].flatMap(([file, { links }]) =>
    [...new Set(links)].filter((link) => isDead(link, file)).map((link) => `${file}: ${link}`),
  );
  if (dead.length > 0) throw new Error(['Dead links:', ...dead].join('\n  '));
}
