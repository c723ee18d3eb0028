/** A comment that offers another way, with the commands below it up to a blank line. */
const ALTERNATIVE =
  /^[ \t]{0,8}# ?(?:or|alternative(?:ly)?|optional(?:ly)?)\b.*(?:\n(?![ \t]{0,8}(?:```|#|$)).+){0,20}/gim;

/** Those of a text's commands that its job needs, each on one line. */
export const neededLines = (text: string): string[] =>
  shellLines(text.replace(ALTERNATIVE, '').replaceAll('\\\n', ''));

/** The commands in a text's shell blocks and inline commands, less comments, here-documents and quoted lines. */
export function shellLines(text: string): string[] {
  const lines = Array.from(text.matchAll(/(?<!\S)!`([^`\n]{1,500})`/g), ([, line = '']) => line);
  let [isShell, isQuoted, awaited] = [false, false, ''];
  for (const whole of text.includes('```') ? text.split('\n') : []) {
    const line = whole.trim();
    if (line.startsWith('```')) {
      [isShell, isQuoted, awaited] = [/^`{3,9}(bash|sh|shell|zsh|!)$/.test(line), false, ''];
    } else if (awaited) {
      if (line === awaited) awaited = '';
    } else if (isShell && !line.startsWith('#')) {
      if (!isQuoted) lines.push(line.replace(/^\$ /, ''));
      awaited = /<<-? ?['"]?([A-Z_]{1,30})/.exec(line)?.[1] ?? '';
      if (line.split('"').length % 2 === 0) isQuoted = !isQuoted;
    }
  }
  return lines;
}
