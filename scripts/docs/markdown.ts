/** Text that Markdown and Vue both leave as it is. */
export const plain = (text: string): string =>
  text.replace(/[&<>{}|*_`[\]\\~]/g, (sign) => `&#${sign.charCodeAt(0)};`).replace(/\s*\n\s*/g, ' ');

export const code = (text: string): string => `<code>${plain(text)}</code>`;

export function table(heads: readonly string[], rows: readonly (readonly string[])[]): string {
  return [heads, heads.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}

/** A page with room for wide tables. */
export const widePage = (...blocks: string[]): string =>
  `${['---\npageClass: wide\naside: false\n---', ...blocks].join('\n\n')}\n`;
