import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';
import MarkdownIt from 'markdown-it';

/** Folders that only a build of the site makes. */
const GENERATED = /^docs\/(api|reference)\//;

/** VitePress's own syntax, and markup that GitHub strips. */
const SITE_ONLY = /<!--\s*@include|^<<< |^:::|\[\[toc\]\]|\{#[\w-]+\}|<(svg|script|style|[A-Z]\w*)[\s/>]/gm;

const tokensOf = (path: string) => new MarkdownIt({ html: true }).parse(readFileSync(path, 'utf8'), {});

/** The ids that GitHub gives a page's headings. */
function anchorsOf(path: string): string[] {
  const tokens = tokensOf(path);
  return tokens
    .filter((_, index) => tokens[index - 1]?.type === 'heading_open')
    .map(({ content }) =>
      content
        .toLowerCase()
        .replace(/[^\p{L}\p{N} _-]/gu, '')
        .replaceAll(' ', '-'),
    );
}

function isDead(link: string, from: string, root: string): boolean {
  if (URL.canParse(link)) return false;
  const [path, anchor] = decodeURIComponent(link).split('#');
  const target = path ? join(dirname(from), path) : from;
  if (path.startsWith('/') || GENERATED.test(relative(root, target).replaceAll(sep, '/'))) return true;
  return !existsSync(target) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
}

/** What would not work for someone who reads the page in the repository. The site's build checks the site. */
export function brokenInRepository(page: string, root: string): string[] {
  const path = join(root, page);
  const tokens = tokensOf(path).flatMap((token) => token.children ?? token);
  const links = tokens.flatMap((token) => token.attrGet('href') ?? token.attrGet('src') ?? []);
  const prose = tokens.filter(({ type }) => type === 'text' || type.startsWith('html_'));
  return [
    ...links.filter((link) => isDead(link, path, root)),
    ...prose.flatMap(({ content }) => content.match(SITE_ONLY) ?? []),
  ];
}
