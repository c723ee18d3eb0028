/** A path in prose or code. It ends at anything that a placeholder or a glob would start with. */
const WORD = /[^\s`'"()[\]{}<>,;:*@#|=!?$]+/g;

/** The words of a text that could be paths, with `/` between their parts and no sentence's full stop. */
export function pathsIn(text: string): Set<string> {
  const paths = new Set<string>();
  for (const word of new Set(text.match(WORD))) {
    if (word.length > 300 || !/[./\\]/.test(word)) continue;
    paths.add(
      word
        .replaceAll('\\', '/')
        .replaceAll('%20', ' ')
        .replace(/(?<=[^./])\.{1,3}$/, ''),
    );
  }
  return paths;
}

/** What a repository has whatever it holds. A text that names one means the user's own. */
export const isProjectClutter = (path: string): boolean =>
  /(^|\/)(readme[^/]*|changelog[^/]*|contributing\.md|licen[cs]e[^/]*|package(-lock)?\.json|tsconfig\.json|(claude|agents|gemini)\.md|\.git[a-z]*|\.claude-plugin\/[^/]*)$/i.test(
    path,
  );
