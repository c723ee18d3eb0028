import { parentOf, resolvePath } from '../../internal/files/folder.ts';
import { enforceLimit } from '../../internal/files/limits.ts';
import { isPrivatePath } from '../../internal/files/private-paths.ts';
import type { Tree } from '../../internal/files/tree.ts';
import { enforceLineCount, splitLines, textOf } from '../../internal/text/index.ts';
import type { Text } from '../../model/sourced.ts';
import type { Piece } from '../../model/text/line-edits.ts';
import type { Impact } from '../../validators/index.ts';
import type { Reader } from '../reader.ts';
import { blocksOf, replaceImports } from './lines.ts';

/** Claude Code follows imports this far. */
export const CLAUDE_HOPS = 4;

/** Imports that were not followed are named one by one, as far as anyone would read. */
const NAMED_FAILURES = 100;

/** Lays out files as the model sees them: without comments, and with each `@path` import once. A later mention stays as it is. */
export class Importer {
  readonly pieces: Piece[] = [];
  /** The files that were imported. */
  readonly parts: Text[] = [];
  /** The file that takes each one's text, if that must move. */
  readonly parents = new Map<string, string>();
  readonly #tree: Tree;
  readonly #reader: Reader;
  /** What the texts of one folder have in common: each file is laid out once, and their lines count together. */
  #shared = { seen: new Set<string>(), lineCount: 0 };
  readonly #showsComments: boolean;
  #failures = 0;

  /** With `showsComments`, it is for an app that hides none from its model. */
  constructor(tree: Tree, reader: Reader, { showsComments = false } = {}) {
    this.#showsComments = showsComments;
    this.#tree = tree;
    this.#reader = reader;
  }

  /** An importer for another text of the same folder. */
  another(): Importer {
    const other = new Importer(this.#tree, this.#reader, { showsComments: this.#showsComments });
    other.#shared = this.#shared;
    return other;
  }

  has(file: string): boolean {
    return this.#shared.seen.has(file);
  }

  /** `lines` are those of `file`, which lies `depth` imports away from a file that Claude Code loads by itself. */
  add(file: string, lines: readonly string[], depth = 0): void {
    this.#shared.seen.add(file);
    this.#count(file, lines);
    let hidesBlank = false;
    let hasComment = false;
    let previous = '';
    for (const block of blocksOf(lines)) {
      if (block.kind === 'comment' && this.#showsComments) {
        for (const line of block.lines) this.pieces.push({ file, written: [line], shown: [line] });
        continue;
      }
      if (block.kind === 'comment') {
        this.pieces.push({ file, written: block.lines, shown: block.rest ? [block.rest] : [] });
        [hidesBlank, hasComment] = [!block.rest && !previous.trim(), true];
        continue;
      }
      const { line } = block;
      if (block.kind === 'prose' && line.includes('@')) this.#addWithImports(file, line, depth);
      else this.pieces.push({ file, written: [line], shown: hidesBlank && !line.trim() ? [] : [line] });
      [hidesBlank, previous] = [false, line];
    }
    const message = 'its comments stay behind, since Claude Code hides them from the model';
    if (hasComment) this.#reader.leave({ path: [file], impact: 'none', message });
  }

  /** An import alone on its line gives way to the file. One in a sentence stays as a name, and the file follows. */
  #addWithImports(file: string, line: string, depth: number): void {
    const imports: { file: string; word: string }[] = [];
    const sentence = replaceImports(line, (path, word) => {
      const target = this.#resolve(file, path);
      if (!target || this.#shared.seen.has(target)) return word;
      this.#shared.seen.add(target);
      imports.push({ file: target, word });
      return word === line.trim() ? '' : word.slice(1);
    });
    const isAlone = imports.length > 0 && !sentence.trim();
    this.pieces.push({ file, written: [line], shown: isAlone ? [] : [sentence], imports });
    for (const { file: target } of imports) {
      if (!isAlone) this.pieces.push({ file, written: [], shown: [''] });
      this.#import(target, file, depth + 1);
    }
  }

  #import(file: string, parent: string, depth: number): void {
    enforceLimit('importDepth', depth, [file]);
    const text = this.#tree.text(file);
    const tooDeep =
      depth > CLAUDE_HOPS ? `, though Claude Code follows only ${CLAUDE_HOPS} imports in a row` : '';
    this.parts.push({ value: text, path: [file], change: `imported into the instructions${tooDeep}` });
    this.parents.set(file, parent);
    const lines = splitLines(text, [file]);
    const end = lines.findLastIndex((line) => line.trim()) + 1;
    this.add(file, lines.slice(0, end), depth);
    this.endFile(parent);
    const blanks = lines.slice(end);
    this.#count(file, blanks);
    this.pieces.push({ file, written: blanks, shown: [] });
  }

  /** Each line is kept, so the limit is on all the files together. */
  #count(file: string, lines: readonly string[]): void {
    this.#shared.lineCount += lines.length;
    enforceLineCount(this.#shared.lineCount, [file]);
  }

  /** Lines that someone adds after all that is shown so far belong to `nextFile`. */
  endFile(nextFile: string): void {
    const at = this.pieces.findLastIndex(({ shown }) => shown.length > 0);
    const last = this.pieces[at];
    if (last) this.pieces[at] = { ...last, nextFile };
  }

  #resolve(from: string, word: string): string | undefined {
    const refuse = (why: string, impact: Impact = 'breaks'): undefined => {
      const count = ++this.#failures;
      const message =
        count > NAMED_FAILURES
          ? 'further imports were not followed'
          : `the import @${word.slice(0, 200)} was not followed, since ${why}`;
      if (count <= NAMED_FAILURES + 1) this.#reader.leave({ path: [from], impact, message });
    };
    const path = resolvePath(word, parentOf(from));
    if (path === undefined) return refuse('it leaves the folder');
    if (isPrivatePath(path)) return refuse('the file is private');
    const entry = path ? (this.#tree.withheldAt(path) ?? this.#tree.find(path)) : undefined;
    if (entry?.ignored) return refuse('git ignores the file');
    if (entry?.kind === 'file')
      return textOf(this.#tree.content(entry.path)) === undefined
        ? refuse('the file is not UTF-8 text')
        : entry.path;
    if (entry) return refuse(entry.note ?? 'it names a folder', entry.note ? 'breaks' : 'none');
    // Without a file, most words after an @ are people or packages.
    return /^\.|\.(md|txt|json)$/i.test(word) ? refuse('there is no such file', 'none') : undefined;
  }
}
