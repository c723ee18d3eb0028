import type { MarkdownRenderer } from 'vitepress';

/** Gives each cell its column's heading, which a narrow screen shows beside it in place of the columns. */
export function labelCells(markdown: MarkdownRenderer): void {
  markdown.core.ruler.push('label-cells', ({ tokens }) => {
    let headings: string[] = [];
    let column = 0;
    for (const [index, token] of tokens.entries()) {
      if (token.type === 'table_open') headings = [];
      if (token.type === 'tr_open') column = 0;
      if (token.type === 'td_open') token.attrSet('data-label', headings[column++] ?? '');
      if (token.type === 'th_open') {
        const words = tokens[index + 1]?.children?.filter(({ type }) => type !== 'html_inline') ?? [];
        headings.push(words.map(({ content }) => content).join(''));
      }
    }
  });
}
