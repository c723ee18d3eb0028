/**
 * A path in prose or code, and the start of a glob or a placeholder that may cut it short. The search starts from its
 * first slash or dot and looks back, since most words have neither.
 */
const PATH =
  /(?:[/\\]|\.(?=[^\s.]))(?<=([^\s`'"()[\]{}<>,;:*@#|=!?$]{1,200}))([^\s`'"()[\]{}<>,;:*@#|=!?$]*(?:[{<$[]|\*(?=[\w./]))?)/g;

/** The words of a text that could be paths, with `/` between their parts. `rules/a-*.md` stands for `rules/`. */
export function pathsIn(text: string): Set<string> {
  const paths = new Set<string>();
  for (const [, start, rest] of text.matchAll(PATH)) {
    const word = `${start}${rest}`;
    if (word.length > 300) continue;
    const path = word.replaceAll('\\', '/').replaceAll('%20', ' ');
    const whole = path.replace(/[{<$[*]$/, '');
    // A sentence may end right after it.
    paths.add(whole.replace(/(?<=[^./])\.{1,3}$|(?<=\/)(\.|\.{3})$/, ''));
    if (whole !== path && !/\.\w+$/.test(whole)) paths.add(whole.slice(0, whole.lastIndexOf('/') + 1));
  }
  paths.delete('');
  return paths;
}

/** What a repository has whatever it holds. A text that names one means the user's own. */
export const isProjectClutter = (path: string): boolean =>
  /(^|\/)(readme[^/]*|changelog[^/]*|contributing\.md|licen[cs]e[^/]*|package(-lock)?\.json|tsconfig\.json|(claude|agents|gemini)\.md|\.git[a-z]*|\.claude-plugin\/[^/]*)$/i.test(
    path,
  );
