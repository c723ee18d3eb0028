import { nameOf, parentOf, resolvePath } from '../internal/files/folder.ts';
import { isProjectClutter, pathsIn } from './mentions.ts';

const SCRIPT = /\.(sh|bash|zsh|py|[cm]?[jt]s|rb|pl|php|ps1|bat|cmd|lua|r|swift|go)$/i;

export const isScript = (name: string, text: string): boolean => SCRIPT.test(name) || text.startsWith('#!');

/** Makes a look-up of the files that a word names. Letter case is ignored, as on the disks where most skills are written. */
function indexFiles(names: readonly string[]): (word: string, from: string) => string[] {
  const index = new Map<string, string[]>();
  const add = (key: string, name: string): unknown => index.get(key)?.push(name) ?? index.set(key, [name]);
  for (const name of names) {
    const path = name.toLowerCase();
    add(path, name);
    // A module or a script is often named without its ending.
    if (SCRIPT.test(path)) add(path.replace(SCRIPT, ''), name);
    for (let folder = parentOf(path); folder; folder = parentOf(folder)) add(`${folder}/`, name);
    add(`*/${nameOf(path)}`, name);
  }
  return (word, from) => {
    const path = word.toLowerCase();
    const parts = path.split('/').filter(Boolean);
    // The skill's own folder may be spelt in front, in any way.
    const tails = parts.slice(-12).map((_, at, last) => last.slice(at).join('/'));
    const isFolder = path.endsWith('/');
    const asModule = parts.length === 1 && !isFolder ? [path.replace(/^\.+/, '').replaceAll('.', '/')] : [];
    const beside = [path, ...asModule].map((one) => resolvePath(one, from.toLowerCase()));
    const keys = [...beside, ...tails, ...asModule].flatMap((key) => {
      if (!key) return [];
      if (isFolder) return `${key}/`;
      // In a longer path, a bare last word is more likely someone else's folder.
      return key.includes('/') ? [key, `${key}/`] : key.includes('.') || beside.includes(key) ? key : [];
    });
    const key = keys.find((candidate) => index.has(candidate)) ?? (parts.length === 1 ? `*/${parts[0]}` : '');
    const found = index.get(key) ?? [];
    // Each list is handed out once, so that many mentions of a large folder stay cheap.
    if (found.length > 0) index.set(key, []);
    return found;
  };
}

/** A skill's own text may say "the templates folder", or list its files as `use-hooks` and `avoid-globals`. */
function namedLoosely(text: string, names: readonly string[]): string[] {
  const wordsAt = (pattern: RegExp): string[] =>
    Array.from(text.matchAll(pattern), ([, word = '']) => word.toLowerCase());
  const inCode = wordsAt(/`([\w-]{1,100})`/g);
  const folders = new Set([
    ...inCode,
    ...wordsAt(/(?:folder|director)(?<=([\w-]{1,60})[*"']{0,2} (?:sub)?(?:folder|director))/gi),
  ]);
  const stems = new Set(inCode.filter((word) => /\w[-_]\w/.test(word)));
  return names.filter((name) => {
    const path = name.toLowerCase();
    return (
      (path.includes('/') && folders.has(path.slice(0, path.indexOf('/')))) ||
      stems.has(nameOf(path).replace(/\.\w+$/, ''))
    );
  });
}

/**
 * The files that a skill needs, the most direct first: those that its text names by path or folder, those that they
 * name, and those beside a script. `read` gives a file's text, or undefined for a binary one.
 */
export function neededFiles(
  text: string,
  names: readonly string[],
  read: (name: string) => string | undefined,
  withNeighbours = true,
): Set<string> {
  const needed = new Set<string>();
  if (names.length === 0) return needed;
  const find = indexFiles(names);
  // No word holds these names whole.
  const odd = names.filter((name) => /[\s()[\]@#,]/.test(name) || !name.includes('.')).slice(0, 200);
  const outright = new Set<string>();
  const scan = (content: string, from: string): void => {
    const named = [...pathsIn(content)].map((word) => find(word, from));
    const oddOnes = odd.filter((name) => content.includes(/[./]/.test(name) ? name : `\`${name}\``));
    for (const name of [...oddOnes, ...named.filter((files) => files.length === 1).flat()])
      outright.add(name);
    for (const name of [...oddOnes, ...named.flat()]) needed.add(name);
  };
  scan(text, '');
  for (const name of namedLoosely(text, names)) needed.add(name);
  const scriptFolders = new Set<string>();
  for (const name of needed) {
    const content = read(name) ?? '';
    const folder = parentOf(name);
    scan(content, folder);
    if (!isScript(name, content)) continue;
    // A Python package is imported by its folder's name.
    for (const [, module] of content.matchAll(/^[ \t]{0,20}(?:import|from) (\w{1,60})/gm))
      for (const other of [...find(`${module}/`, folder), ...find(`${module}.py`, folder)]) needed.add(other);
    if (scriptFolders.has(folder) || !withNeighbours) continue;
    scriptFolders.add(folder);
    const beside = folder
      ? find(`${folder}/`, '')
      : names.filter((other) => !other.includes('/') && !isProjectClutter(other));
    for (const other of [...beside, ...find('requirements.txt', '')]) needed.add(other);
  }
  // Where not all of them fit, a script is of more use than the data beside it.
  const rank = (name: string): number => (outright.has(name) ? 0 : SCRIPT.test(name) ? 1 : 2);
  return new Set([...needed].sort((a, b) => rank(a) - rank(b)));
}
