/**
 * A path in prose or code, and the start of a glob or a placeholder that may cut it short. The search starts from its
 * first slash or dot and looks back, since most words have neither.
 */
const PATH =
  /(?:[/\\]|\.(?=[^\s.]))(?<=([^\s`'"()[\]{}<>,;:*@#|=!?$]{1,200}))([^\s`'"()[\]{}<>,;:*@#|=!?$]*(?:[{<$[]|\*(?=[\w./]))?)/g;

/** What follows the start of a glob or a placeholder, up to the ending of its files. */
const GLOB_ENDING = /[^\s`'"(),;]{0,80}?(\.[a-z]\w{0,9})(?![\w/{<*$-]|\.\w)/iy;

/**
 * The words of a text that could be paths, with `/` between their parts. `rules/a-<name>.md` becomes `rules/*.md`, and
 * `rules/<name>` becomes `rules/`.
 */
export function pathsIn(text: string): Set<string> {
  const paths = new Set<string>();
  for (const { 0: match, 1: start, 2: rest, index } of text.matchAll(PATH)) {
    const word = `${start}${rest}`;
    if (word.length > 300) continue;
    const path = word.replaceAll('\\', '/').replaceAll('%20', ' ');
    const whole = path.replace(/[{<$[*]$/, '');
    if (whole === path || /\.\w+$/.test(whole)) {
      // A sentence may end right after it.
      paths.add(whole.replace(/(?<=[^./])\.{1,3}$|(?<=\/)(\.|\.{3})$/, ''));
      continue;
    }
    GLOB_ENDING.lastIndex = index + match.length;
    const [folder, ending] = [whole.slice(0, whole.lastIndexOf('/') + 1), GLOB_ENDING.exec(text)?.[1]];
    paths.add(folder && ending ? `${folder}*${ending}` : folder);
  }
  paths.delete('');
  return paths;
}

/** A word of `pathsIn`, as its path and the ending of the files that it means there. That is empty unless it is a glob. */
export function splitGlob(word: string): { path: string; ending: string } {
  const [path = '', ending = ''] = word.split('*');
  return { path, ending };
}

/** Where an app installs a package, or keeps a person's own folder. A text may name its own files from there. */
export const INSTALLED = '(?:~|\\$?HOME)/\\.(?:config|\\w{1,20}/(?:extensions|plugins))/[\\w.-]{1,100}/';

const AT_INSTALLED = /* @__PURE__ */ new RegExp(`^${INSTALLED}`);

/** A word of `pathsIn`, from the root of the folder that it leads into, if it starts with such a place. */
export const uninstalled = (word: string): string => word.replace(AT_INSTALLED, '');

/** The settings among them may hold credentials. */
const AT_ROOT =
  /^(\.[^/]+\/)?((readme|changelog)([._-][a-z]{2}([_-][a-z]{2,4})?)?(\.(md|rst|txt))?|contributing\.md|package(-lock)?\.json|(tsconfig|gemini-extension)\.json|opencode\.jsonc?|(claude|agents|gemini)\.md)$/i;
const ANYWHERE = /(^|\/)(licen[cs]e(-(mit|apache))?(\.(md|txt))?|\.git[a-z]*|\.claude-plugin\/[^/]*)$/i;

/** What a repository has whatever it holds. A text that names one means the user's own, but `templates/README.md` is the agent's. */
export const isProjectClutter = (path: string): boolean => AT_ROOT.test(path) || ANYWHERE.test(path);
