import { decodeText } from '../text/index.ts';
import {
  type FileContent,
  type FileMap,
  type Folder,
  type FolderEntry,
  joinPath,
  nameOf,
  parentOf,
} from './folder.ts';
import { parseJson } from './json.ts';
import { enforceLimit } from './limits.ts';
import { isPrivatePath } from './private-paths.ts';

export interface TreeEntry extends FolderEntry {
  readonly path: string;
}

interface Listing {
  readonly entries: readonly TreeEntry[];
  /** Each entry by its name, and by that name in lower case where no entry is spelt so. */
  readonly byName: ReadonlyMap<string, TreeEntry>;
}

/** What file managers and tools leave behind. It is no part of any agent. */
const LITTER = /^(\.DS_Store|\._.*|Thumbs\.db|desktop\.ini|__MACOSX|__pycache__|\.gitkeep)$/;

/** A folder as readers see it: within the limits, private files withheld, and with a record of what was used. */
export class Tree {
  /** The value of each file that was read as JSON. */
  readonly parsed = new Map<string, unknown>();
  readonly #folder: Folder;
  readonly #listings = new Map<string, Listing>();
  readonly #contents = new Map<string, FileContent>();
  readonly #used = new Set<string>();
  #entryCount = 0;
  #size = 0;

  constructor(folder: Folder) {
    this.#folder = folder;
  }

  /** Sorted by name, so that no result depends on the file system. */
  list(path: string): readonly TreeEntry[] {
    return this.#listing(path).entries;
  }

  /** The entry at `path`, in that spelling or else in any letter case. */
  find(path: string): TreeEntry | undefined {
    const parent = path.includes('/') ? this.find(parentOf(path)) : { kind: 'folder', path: '' };
    if (parent?.kind !== 'folder') return undefined;
    const name = nameOf(path);

    const { byName } = this.#listing(parent.path);
    return byName.get(name) ?? byName.get(name.toLowerCase());
  }

  /** The real path of the first of `paths` that is a readable file. */
  file(...paths: string[]): string | undefined {
    return paths.map((path) => this.find(path)).find((entry) => entry?.kind === 'file')?.path;
  }

  /** Every file below a folder, and whatever is withheld there. */
  walk(path: string): TreeEntry[] {
    return this.list(path).flatMap((entry) => (entry.kind === 'folder' ? this.walk(entry.path) : entry));
  }

  content(path: string): FileContent {
    let content = this.#contents.get(path);
    if (content === undefined) {
      content = this.#folder.read(path);
      this.#size += content.length;
      enforceLimit('fileSize', content.length, [path]);
      enforceLimit('folderSize', this.#size, [path]);
      this.#contents.set(path, content);
    }
    return content;
  }

  /** Reads a file's text, and marks the file as used. */
  text(path: string): string {
    const text = decodeText(this.content(path), [path]);
    this.use(path);
    return text;
  }

  /** Reads a JSON file, or the given part of its text, and marks it as used. A blank file holds no value. */
  json(path: string, text: string = this.text(path)): unknown {
    if (text.trim()) this.parsed.set(path, parseJson(text, [path]));
    return this.parsed.get(path);
  }

  /** Marks an entry as accounted for. */
  use(path: string): void {
    for (let part = path; part && !this.#used.has(part); part = parentOf(part)) this.#used.add(part);
  }

  isUsed(path: string): boolean {
    return this.#used.has(path);
  }

  /** What nothing has used. A folder stands for all that it holds, unless `opens` wants its entries named. */
  unused(opens: (path: string) => boolean, path = ''): TreeEntry[] {
    return this.list(path).flatMap((entry) => {
      const used = this.#used.has(entry.path);
      if (entry.kind === 'folder' && (used || opens(entry.path))) return this.unused(opens, entry.path);
      return used ? [] : entry;
    });
  }

  /** The links that were followed out of the folder. */
  followed(): TreeEntry[] {
    return [...this.#listings.values()].flatMap(({ entries }) =>
      entries.filter(({ kind, note }) => note && kind === 'folder'),
    );
  }

  /** The files that an update starts from. On disk, where a project may be huge, only those in use. */
  snapshot(): FileMap {
    const paths = this.#folder.files
      ? Object.keys(this.#folder.files)
      : [...this.#used].filter((path) => this.find(path)?.kind === 'file');
    return Object.fromEntries(
      paths.filter((path) => !isPrivatePath(path)).map((path) => [path, this.content(path)]),
    );
  }

  #listing(path: string): Listing {
    const known = this.#listings.get(path);
    if (known) return known;
    enforceLimit('folderDepth', path.split('/').length, [path]);
    const found = this.#folder.list(path).filter(({ name }) => !LITTER.test(name));
    this.#entryCount += found.length;
    enforceLimit('fileCount', this.#entryCount);
    const entries = found
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .map((entry) => screen({ ...entry, path: joinPath(path, entry.name) }));
    const byName = new Map(entries.toReversed().map((entry) => [entry.name.toLowerCase(), entry]));
    for (const entry of entries) byName.set(entry.name, entry);
    const listing = { entries, byName };
    this.#listings.set(path, listing);
    return listing;
  }
}

function screen(entry: TreeEntry): TreeEntry {
  if (isPrivatePath(entry.path))
    return { ...entry, kind: 'withheld', note: 'it is private, so it was never opened' };
  if (entry.name === 'node_modules')
    return { ...entry, kind: 'withheld', note: 'installed packages are never carried' };
  // On Windows, the name would be a path of its own.
  if (entry.name.includes('\\')) return { ...entry, kind: 'withheld', note: 'its name holds a backslash' };
  return entry;
}
