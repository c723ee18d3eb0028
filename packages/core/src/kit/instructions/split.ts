import { applyEdit, type Piece } from '../../model/text/line-edits.ts';

/** Which lines of a text came from which file. */
export interface InstructionLayout {
  readonly file: string;
  readonly pieces: readonly Piece[];
  /** For each other file, the one that takes its text if that must move. */
  readonly parents: ReadonlyMap<string, string>;
  /** The files that are loaded for being there, and not for being named. */
  readonly rules: readonly string[];
}

export interface SplitInstructions {
  /** The text of the instructions' own file, of each rule that stays, and of each import. */
  readonly files: Record<string, string>;
  /** The files that no longer count, since their text was removed or written over. */
  readonly replaced: string[];
}

const isBlank = (lines: readonly string[]): boolean => lines.every((line) => !line.trim());

/** Undoes `readInstructionFiles` for a text that may have been edited since: each line goes back to its own file. */
export function splitInstructions(text: string, layout: InstructionLayout): SplitInstructions {
  const { file, pieces, parents, rules } = layout;
  if (isBlank(pieces.flatMap(({ shown }) => shown))) {
    const comments = pieces.flatMap((piece) => (piece.file === file ? piece.written : [])).join('\n');
    return {
      files: { [file]: comments.trim() && text ? `${comments.trimEnd()}\n\n${text}` : text || comments },
      replaced: [],
    };
  }
  const replaced = findReplaced(text, layout);
  const homeOf = (path: string): string => (replaced.has(path) ? homeOf(parents.get(path) ?? file) : path);
  const moved = pieces.map((piece): Piece => {
    const isGone = replaced.has(piece.file) || piece.imports?.some(({ file }) => replaced.has(file));
    const nextFile = piece.nextFile && { nextFile: homeOf(piece.nextFile) };
    if (!isGone) return { ...piece, ...nextFile };
    const imports = piece.imports?.filter(({ file }) => !replaced.has(file)) ?? [];
    return {
      ...piece,
      ...nextFile,
      file: homeOf(piece.file),
      written: keepImports({ ...piece, imports }, [...piece.shown]),
      imports,
    };
  });
  const files = Object.fromEntries(
    [...applyEdit(moved, text, keepImports)].map(([path, lines]) => [path, lines.join('\n')]),
  );
  // An import that no longer counts is someone's document, and stays as it is. A rule would still be loaded.
  const isRule = new Set(rules);
  for (const { file: path, written } of pieces) {
    if (!replaced.has(path) || isRule.has(path) || written.length === 0) continue;
    files[path] = (Object.hasOwn(files, path) ? `${files[path]}\n` : '') + written.join('\n');
  }
  return { files, replaced: [...replaced] };
}

/** An edited sentence still imports what it did. */
function keepImports({ imports = [] }: Piece, lines: string[]): string[] {
  const edited = [...lines];
  for (const { word } of imports) {
    const name = word.slice(1).replace(/[.,;:!?)*]{1,4}$/, '');
    const at = edited.findIndex((line) => line.includes(name));
    if (at < 0) edited.push(`@${name}`);
    else edited[at] = edited[at]?.replace(name, () => `@${name}`) ?? '';
  }
  return edited;
}

const wordsIn = (lines: readonly string[]): string[] =>
  lines
    .join(' ')
    .toLowerCase()
    .match(/[\p{L}\d]+/gu) ?? [];

/** Whether an edited line is still that line: at least half its words are left. */
function isRecognisable({ shown }: Piece, lines: readonly string[]): boolean {
  const [before, after] = [wordsIn(shown), new Set(wordsIn(lines))];
  return before.length > 0 && before.filter((word) => after.has(word)).length * 2 >= before.length;
}

/** The files of which no line is left. `AGENTS.md` is the instructions' own file under another name, and takes any text. */
function findReplaced(text: string, { pieces, parents }: InstructionLayout): Set<string> {
  const edits = new Map<Piece, readonly string[]>();
  applyEdit(pieces, text, (piece, lines) => edits.set(piece, lines).get(piece) ?? lines);
  const visible = pieces.filter(({ shown }) => !isBlank(shown));
  const survives = (piece: Piece): boolean =>
    isRecognisable(piece, edits.get(piece) ?? piece.shown) ||
    (/^agents\.md$/i.test(piece.file) && !isBlank(edits.get(piece) ?? ['']));
  const [shown, left] = [visible, visible.filter(survives)].map(
    (some) => new Set(some.map(({ file }) => file)),
  );
  const isEdited = new Set([...edits.keys()].filter(({ shown }) => !isBlank(shown)).map(({ file }) => file));
  const replaced = new Set<string>();
  for (const [file, parent] of parents)
    if ((shown?.has(file) && isEdited.has(file) && !left?.has(file)) || replaced.has(parent))
      replaced.add(file);
  return replaced;
}
