import { ValidationError } from '../../validators/index.ts';
import { decodeText, textOf } from '../text/index.ts';
import { type FileContent, type Folder, joinPath, nameOf, parentOf } from './folder.ts';
import type { IsAskedFor } from './git-ignore.ts';
import { parseJson } from './json.ts';
import { enforceLimit, inputLimits } from './limits.ts';
import { createLister, type Lister, type TreeEntry } from './listing.ts';

export type { TreeEntry };

const ROOT: TreeEntry = { name: '', kind: 'folder', path: '', storedAt: '' };

/** So many entries beside the used ones are named one by one. Past that, a folder stands for all the rest in it. */
const NAMED_ENTRIES = 1000;

/** A folder as readers see it: within the limits, private and ignored files withheld, and with a record of what was used. */
export class Tree {
  readonly folder: Folder;
  readonly isAskedFor: IsAskedFor;
  /** The value of each file that was read as JSON. */
  readonly parsed = new Map<string, unknown>();
  readonly #lister: Lister;
  readonly #listings = new Map<string, readonly TreeEntry[]>();
  readonly #contents = new Map<string, FileContent>();
  readonly #used = new Set<string>();
  #entryCount = 0;
  #size = 0;

  constructor(folder: Folder, isAskedFor: IsAskedFor = () => false) {
    this.folder = folder;
    this.isAskedFor = isAskedFor;
    this.#lister = createLister(folder, isAskedFor);
  }

  /** A new look at this folder, or at one made from it. Nothing is used yet, and the same parts are asked for. */
  afresh(folder: Folder = this.folder): Tree {
    return new Tree(folder, this.isAskedFor);
  }

  /** Sorted by name, so that no result depends on the file system. Empty where there is no such folder. */
  list(path: string): readonly TreeEntry[] {
    const entry = this.find(path);
    return entry?.kind === 'folder' ? this.#listing(entry) : [];
  }

  /** The entry at `path`, in that spelling or else in any letter case. */
  find(path: string): TreeEntry | undefined {
    if (path === '') return ROOT;
    const known = this.#lister.seen.get(path);
    if (known) return known;
    const parent = this.find(parentOf(path));
    if (parent?.kind !== 'folder') return undefined;
    enforceLimit('folderDepth', parent.path.split('/').length, [parent.path]);
    return this.#lister.child(parent, nameOf(path));
  }

  /** The entry that keeps `path` from being read: itself, or a folder above it. */
  withheldAt(path: string): TreeEntry | undefined {
    const entry = this.find(path);
    if (!entry) return this.withheldAt(parentOf(path));
    return entry.kind === 'withheld' ? entry : undefined;
  }

  /** The first of `paths` that is a readable file, as the folder spells it. */
  file(...paths: string[]): string | undefined {
    return paths.map((path) => this.find(path)).find((entry) => entry?.kind === 'file')?.path;
  }

  /** Every file below a folder, and whatever is withheld there. A folder that `enters` refuses stands for all it holds. */
  walk(path: string, enters: (entry: TreeEntry) => boolean = () => true): TreeEntry[] {
    return this.list(path).flatMap((entry) =>
      entry.kind === 'folder' && enters(entry) ? this.walk(entry.path, enters) : entry,
    );
  }

  /**
   * The folder at `path` and every folder below it that `enters` takes, the nearest first. It is for searching a whole
   * repository, so it looks at no file and follows no link, and nothing counts toward the limit on files.
   */
  *folders(path: string, enters: (entry: TreeEntry) => boolean): Generator<TreeEntry> {
    const start = this.find(path);
    const queue = start?.kind === 'folder' ? [start] : [];
    for (const parent of queue) {
      yield parent;
      if (parent.path.split('/').length >= inputLimits.folderDepth) continue;
      for (const name of this.#lister.folders(parent).sort()) {
        const entry = this.#lister.child(parent, name);
        if (entry?.kind === 'folder' && this.#canList(entry) && enters(entry)) queue.push(entry);
      }
    }
  }

  /** How many entries a folder has, without looking at them. */
  sizeOf(folder: TreeEntry): number {
    return this.#lister.names(folder).length;
  }

  content(path: string): FileContent {
    let content = this.#contents.get(path);
    if (content === undefined) {
      content = this.folder.read(this.storedAt(path));
      this.#size += content.length;
      enforceLimit('fileSize', content.length, [path]);
      enforceLimit('folderSize', this.#size, [path]);
      this.#contents.set(path, content);
    }
    return content;
  }

  /** Where the folder holds a file, or would hold a new one. */
  storedAt(path: string): string {
    const entry = this.find(path);
    return entry?.path === path ? entry.storedAt : joinPath(this.storedAt(parentOf(path)), nameOf(path));
  }

  mode(path: string): number | undefined {
    return this.folder.stat?.(this.storedAt(path)).mode;
  }

  /** Reads a file's text, and marks the file as used. */
  text(path: string): string {
    const text = decodeText(this.content(path), [path]);
    this.use(path);
    return text;
  }

  /** Reads a JSON file, or the given form of its text, and marks it as used. A blank file holds no value. */
  json(path: string, text: string = this.text(path)): unknown {
    if (text.trim()) this.parsed.set(path, parseJson(text, [path]));
    return this.parsed.get(path);
  }

  /**
   * Looks at a JSON file, even a private one, for its restrictions, hooks or servers. No value that may be a secret
   * may be kept. Undefined where there is no such file, and `null` where it cannot be read.
   */
  peekJson(path: string): unknown {
    if (!this.find(path)) return undefined;
    try {
      return JSON.parse((this.peekText(path) ?? 'null').trim() || '{}');
    } catch {
      return null;
    }
  }

  /** Likewise its text. Undefined where it cannot be read. */
  peekText(path: string): string | undefined {
    try {
      return textOf(this.folder.read(this.storedAt(path)));
    } catch (error) {
      if (error instanceof ValidationError) return undefined;
      throw error;
    }
  }

  /** Marks an entry as accounted for. */
  use(path: string): void {
    for (let part = path; part && !this.#used.has(part); part = parentOf(part)) this.#used.add(part);
    const target = this.find(path)?.target;
    if (target && !this.#used.has(target)) this.use(target);
  }

  isUsed(path: string): boolean {
    return this.#used.has(path);
  }

  usedFiles(): string[] {
    return [...this.#used].filter((path) => this.find(path)?.kind === 'file');
  }

  /** What nothing has used. A folder in which nothing was used stands for all that it holds, unless `opens` takes it. */
  unused(opens: (entry: TreeEntry) => boolean): TreeEntry[] {
    let room = NAMED_ENTRIES;
    const visit = (entry: TreeEntry): TreeEntry[] => {
      if (entry.kind !== 'folder') return this.#used.has(entry.path) ? [] : [entry];
      if (!this.#used.has(entry.path) && !opens(entry)) return [entry];
      if (!this.#listings.has(entry.path)) room -= this.sizeOf(entry);
      return room < 0 && !this.#listings.has(entry.path) ? [entry] : this.#listing(entry).flatMap(visit);
    };
    return this.list('').flatMap(visit);
  }

  /** Every entry that was looked at. */
  seen(): TreeEntry[] {
    return [...this.#lister.seen.values()];
  }

  /** A repository may hold a folder that only another user can open, such as a database's. */
  #canList(entry: TreeEntry): boolean {
    try {
      return this.#lister.folders(entry) !== undefined;
    } catch (error) {
      if (error instanceof ValidationError) return false;
      throw error;
    }
  }

  #listing(parent: TreeEntry): readonly TreeEntry[] {
    const { path } = parent;
    const known = this.#listings.get(path);
    if (known) return known;
    enforceLimit('folderDepth', path.split('/').length, [path]);
    const names = this.#lister.names(parent);
    this.#entryCount += names.length;
    enforceLimit('fileCount', this.#entryCount, path ? [path] : []);
    const entries = names.sort().flatMap((name) => this.#lister.child(parent, name) ?? []);
    this.#listings.set(path, entries);
    return entries;
  }
}
