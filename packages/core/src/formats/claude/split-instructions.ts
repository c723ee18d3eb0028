import { applyEdit } from '../../model/line-edits.ts';
import type { InstructionPiece } from './imports.ts';
import type { InstructionLayout } from './instructions.ts';

export interface SplitInstructions {
  /** The text of the instructions' own file, of each rule that stays, and of each import. */
  readonly files: Record<string, string>;
  /** The files that no longer count, since their text was removed or written over along with its neighbours. */
  readonly replaced: string[];
}

const isBlank = (lines: readonly string[]): boolean => lines.every((line) => !line.trim());

/** Undoes `readInstructions` for a text that may have been edited since: each line goes back to its own file. */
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
  const moved = pieces.map((piece): InstructionPiece => {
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
function keepImports({ imports = [] }: InstructionPiece, lines: string[]): string[] {
  const edited = [...lines];
  for (const { word } of imports) {
    const name = word.slice(1).replace(/[.,;:!?)*]{1,4}$/, '');
    const at = edited.findIndex((line) => line.includes(name));
    if (at < 0) edited.push(`@${name}`);
    else edited[at] = edited[at]?.replace(name, () => `@${name}`) ?? '';
  }
  return edited;
}

function findReplaced(text: string, { pieces, parents }: InstructionLayout): Set<string> {
  const edited = new Set<InstructionPiece>();
  const removed = new Set<InstructionPiece>();
  applyEdit(pieces, text, (piece, lines) => {
    edited.add(piece);
    if (isBlank(lines)) removed.add(piece);
    return lines;
  });
  const visible = pieces.filter(({ shown }) => !isBlank(shown));
  const [touched, survives, hasText] = [new Set<string>(), new Set<string>(), new Set<string>()];
  for (const [index, piece] of visible.entries()) {
    if (!edited.has(piece)) survives.add(piece.file);
    if (!removed.has(piece)) hasText.add(piece.file);
    const beside = [visible[index - 1], visible[index + 1]];
    if (beside.some((other) => other && other.file !== piece.file && edited.has(other)))
      touched.add(piece.file);
  }
  const shown = new Set(visible.map(({ file }) => file));
  const replaced = new Set<string>();
  for (const [file, parent] of parents)
    if (shown.has(file) && !survives.has(file) && (touched.has(file) || !hasText.has(file)))
      replaced.add(file);
    else if (replaced.has(parent)) replaced.add(file);
  return replaced;
}
