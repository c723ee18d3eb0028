import type { DefaultTheme } from 'vitepress';

/** A table row that starts with a name that can be linked to. */
const NAMED_ROW = /^\| <code id="([^"]+)">(.*?)<\/code> \|(.*)\|$/gm;

/** Search finds only headings and the text below them, so it is shown each named row as a heading of its own. */
export const search: DefaultTheme.LocalSearchOptions = {
  _render(source, env, markdown): string {
    const html = markdown.render(source.replace(NAMED_ROW, '\n## `$2` {#$1}\n\n$3\n'), env);
    return env.frontmatter?.search === false ? '' : html;
  },
};
