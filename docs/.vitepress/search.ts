import type { DefaultTheme } from 'vitepress';

/** A table row that starts with a name that can be linked to. */
const NAMED_ROW = /^\| <code id="([^"]+)">(.*?)<\/code> \|(.*)\|$/gm;

/** The last section of an API page. It only points at names that another page describes. */
const RE_EXPORTS = /^## References$[\s\S]*/m;

/** Search finds only headings and the text below them, so it is shown each named row as a heading of its own. */
export const search: DefaultTheme.LocalSearchOptions = {
  _render(source, env, markdown): string {
    const own = env.relativePath.startsWith('api/') ? source.replace(RE_EXPORTS, '') : source;
    const html = markdown.render(own.replace(NAMED_ROW, '\n## `$2` {#$1}\n\n$3\n'), env);
    return env.frontmatter?.search === false ? '' : html;
  },
};
