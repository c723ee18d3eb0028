import { nameOf, parentOf, resolvePath } from '../../internal/files/folder.ts';
import {
  goesWithFolder,
  isHidden,
  isScript,
  isTest,
  mayGoUnnamed,
  SCRIPT,
} from '../../model/skills/file-kinds.ts';
import { IMPORTED_MODULE, RUN_MODULE, USUAL_ROOTS } from '../../model/skills/loaded-paths.ts';
import { isProjectClutter, pathsIn, splitGlob } from '../../model/skills/mentions.ts';

/** Gives a file's text, or undefined for a binary one. */
type Read = (name: string) => string | undefined;

interface FileIndex {
  /** The files that a word names, in a text that lies in the folder `from`. */
  named(word: string, from: string): string[];
  /** The files below a folder. */
  below(folder: string): readonly string[];
}

/** Letter case is ignored, as on the disks where most skills are written. */
function indexFiles(names: readonly string[], read: Read): FileIndex {
  const index = new Map<string, string[]>();
  const add = (key: string, name: string): unknown => index.get(key)?.push(name) ?? index.set(key, [name]);
  for (const name of names) {
    const path = name.toLowerCase();
    add(path, name);
    // A module or a script is often named without its ending.
    if (SCRIPT.test(path)) add(path.replace(SCRIPT, ''), name);
    for (let folder = parentOf(path); folder; folder = parentOf(folder)) add(`${folder}/`, name);
    if (!isHidden(parentOf(path))) add(`*/${nameOf(path)}`, name);
  }
  const handedOut = new Set<string>();
  const named: FileIndex['named'] = (word, from) => {
    const { path, ending } = splitGlob(word.toLowerCase());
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
      if (key.includes('/') || path === `./${key}`) return [key, `${key}/`];
      return key.includes('.') || beside.includes(key) ? key : [];
    });
    const key = keys.find((candidate) => index.has(candidate)) ?? (parts.length === 1 ? `*/${parts[0]}` : '');
    // Each list is handed out once, so that many mentions of a large folder stay cheap.
    if (handedOut.has(key + ending)) return [];
    handedOut.add(key + ending);
    const found = index.get(key) ?? [];
    if (!key.endsWith('/')) return found;
    return found.filter((name) =>
      ending
        ? name.toLowerCase().endsWith(ending) && goesWithFolder('', name.slice(key.length), () => read(name))
        : goesWithFolder(key, name.slice(key.length), () => read(name)),
    );
  };
  return { named, below: (folder) => index.get(`${folder.toLowerCase()}/`) ?? [] };
}

const wordsAt = (text: string, pattern: RegExp): Set<string> =>
  new Set(Array.from(text.matchAll(pattern), ([, word = '']) => word.toLowerCase()));

/** A skill's own text may say "the templates folder", or list its files as `use-hooks` and `avoid-globals`, or by a name with no ending. */
function namedLoosely(text: string, names: readonly string[], index: FileIndex): string[] {
  const inCode = wordsAt(text, /`([\w-]{1,100})`/g);
  const folders = wordsAt(
    text,
    /(?:folder|director)(?<=([\w-]{1,60})[*"']{0,2} (?:sub)?(?:folder|director))/gi,
  );
  const isListed = (stem: string): boolean => inCode.has(stem) && /\w[-_]\w/.test(stem);
  const bare = names.filter((name) => /^[\w-]+$/.test(name));
  const words = wordsAt(bare.length > 0 ? text : '', /(?<![\w./-])([\w-]{1,60})(?![\w/-]|\.\w)/g);
  return [
    ...bare.filter((name) => words.has(name.toLowerCase())),
    ...[...inCode, ...folders].flatMap((folder) => index.named(`${folder}/`, '')),
    ...names.filter((name) => !isHidden(name) && isListed(nameOf(name.toLowerCase()).replace(/\.\w+$/, ''))),
  ];
}

/** The folders that a script builds a path to, as in `Path(__file__).parent / "schemas"` or `join(here, 'fonts')`. */
const JOINED_FOLDER = /(?:\/ ?|(?:join|resolve|joinpath)\([^\n]{1,120}?, ?)["']([\w-]{1,60})["']/g;

/**
 * The files that a skill needs, the most direct first: those that its text names by path or folder, those that they
 * name, and the code and documentation beside a script. A test counts only where one of the first two kinds names it.
 */
export function neededFiles(
  text: string,
  names: readonly string[],
  read: Read,
  withNeighbours = true,
): Set<string> {
  const needed = new Set<string>();
  if (names.length === 0) return needed;
  const index = indexFiles(names, read);
  // No word holds these names whole.
  const odd = names.filter((name) => /[\s()[\]@#,]/.test(name) || !name.includes('.')).slice(0, 200);
  const outright = new Set<string>();
  const scan = (content: string, from: string): void => {
    const named = [...pathsIn(content)].map((word) => index.named(word, from));
    const oddOnes = odd.filter((name) => content.includes(/[./]/.test(name) ? name : `\`${name}\``));
    for (const name of [...oddOnes, ...named.filter((files) => files.length === 1).flat()])
      outright.add(name);
    for (const name of [...oddOnes, ...named.flat()]) needed.add(name);
  };
  const seenFolders = new Set<string>();
  const addCodeIn = (folder: string | undefined): void => {
    if (folder === undefined || seenFolders.has(folder)) return;
    seenFolders.add(folder);
    const all = folder
      ? index.below(folder)
      : names.filter((name) => !name.includes('/') && !isProjectClutter(name));
    for (const name of all) if (mayGoUnnamed(name, read)) needed.add(name);
  };
  const scriptFolders = new Set<string>();
  const follow = (name: string): void => {
    const content = read(name) ?? '';
    const folder = parentOf(name);
    scan(content, folder);
    if (!isScript(name, content)) return;
    scriptFolders.add(folder);
    // A Python package is imported by its folder's name.
    for (const module of wordsAt(content, IMPORTED_MODULE)) {
      for (const start of [folder, '']) addCodeIn(resolvePath(module, start));
      for (const other of index.named(`${module}.py`, folder)) {
        outright.add(other);
        needed.add(other);
      }
    }
    for (const word of wordsAt(content, JOINED_FOLDER))
      for (const start of [folder, parentOf(folder)])
        for (const other of index.named(`${word}/`, start)) needed.add(other);
  };

  scan(text, '');
  for (const module of wordsAt(text, RUN_MODULE))
    for (const root of ['', ...USUAL_ROOTS]) addCodeIn(resolvePath(module, root));
  for (const name of namedLoosely(text, names, index)) needed.add(name);
  const own = new Set(needed);
  for (const name of needed) follow(name);
  const named = new Set(needed);
  const addNeighbours = (): void => {
    for (const folder of scriptFolders) addCodeIn(folder);
    if (scriptFolders.size > 0) for (const other of index.named('requirements.txt', '')) needed.add(other);
    scriptFolders.clear();
  };
  for (const name of withNeighbours ? needed : []) {
    if (!named.has(name) && !isTest(name)) follow(name);
    addNeighbours();
  }
  // Where not all of one kind fit, a script is of more use than the data beside it.
  const distance = (name: string): number => (own.has(name) ? 0 : named.has(name) ? 1 : 2);
  const rank = (name: string): number => (outright.has(name) ? 0 : SCRIPT.test(name) ? 1 : 2);
  const kept = [...needed].filter((name) => named.has(name) || !isTest(name));
  return new Set(kept.sort((a, b) => distance(a) - distance(b) || rank(a) - rank(b)));
}

/** Those of some files that a text names, directly or through each other, and that are text. A README and its like are not. */
export function namedDocuments(text: string, names: readonly string[], read: Read): string[] {
  const own = names.filter((name) => !isProjectClutter(name));
  return [...neededFiles(text, own, read, false)].filter((name) => read(name) !== undefined);
}
