import { diffArrays } from 'diff';
import { splitLines } from '../../internal/text/index.ts';

/** Some lines of a file, and the lines that a reader showed for them. Either may be none. */
export interface Piece {
  readonly file: string;
  readonly written: readonly string[];
  readonly shown: readonly string[];
  /** Where lines that are added right after it belong, if not in its own file. */
  readonly nextFile?: string;
  /** The files that it imports, each with the word that does so. */
  readonly imports?: readonly { readonly file: string; readonly word: string }[];
}

/** Finding the smallest edit is quadratic in its size. Past this many lines, all between the first and last edit is one. */
const MAX_EDIT = 2000;

/** `before[start..end)` gave way to `lines`. */
interface Hunk {
  readonly start: number;
  readonly end: number;
  readonly lines: readonly string[];
}

function findHunks(before: readonly string[], after: readonly string[]): Hunk[] {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const [old, fresh] = [before.slice(head, before.length - tail), after.slice(head, after.length - tail)];
  const parts = diffArrays(old, fresh, { maxEditLength: MAX_EDIT });
  if (!parts) return [{ start: head, end: head + old.length, lines: fresh }];
  const hunks: Hunk[] = [];
  let at = head;
  for (const { added, removed, value } of parts) {
    if (added || removed) {
      const last = hunks.at(-1)?.end === at ? hunks.pop() : undefined;
      const lines = added ? [...(last?.lines ?? []), ...value] : (last?.lines ?? []);
      hunks.push({ start: last?.start ?? at, end: at + (removed ? value.length : 0), lines });
    }
    if (!added) at += value.length;
  }
  return hunks;
}

/**
 * Takes an edit of what was shown back to the files: the lines of each. A piece that the edit left alone is as it was
 * written. `rewrite` may adjust what an edited one becomes.
 */
export function applyEdit<Part extends Piece>(
  pieces: readonly Part[],
  edited: string,
  rewrite: (piece: Part, lines: string[]) => readonly string[] = (_, lines) => lines,
): Map<string, string[]> {
  const shown = pieces.flatMap((piece) => piece.shown);
  const replaced = new Map<number, readonly string[]>();
  const inserted = new Map<number, readonly string[]>();
  for (const { start, end, lines } of findHunks(shown, splitLines(edited))) {
    if (start === end) inserted.set(start, lines);
    // Line for line, and the last one takes any surplus.
    for (let at = start; at < end; at++)
      replaced.set(at, lines.slice(at - start, at === end - 1 ? undefined : at - start + 1));
  }

  const files = new Map<string, string[]>();
  const append = (file: string, lines: readonly string[]): void => {
    const all = files.get(file) ?? [];
    for (const line of lines) all.push(line);
    files.set(file, all);
  };
  let at = 0;
  append(pieces[0]?.file ?? '', inserted.get(0) ?? []);
  for (const piece of pieces) {
    const start = at;
    at += piece.shown.length;
    const isEdited = piece.shown.some(
      (_, index) => replaced.has(start + index) || (index > 0 && inserted.has(start + index)),
    );
    const lines = (): string[] =>
      piece.shown.flatMap((line, index) => [
        ...((index > 0 && inserted.get(start + index)) || []),
        ...(replaced.get(start + index) ?? [line]),
      ]);
    append(piece.file, isEdited ? rewrite(piece, lines()) : piece.written);
    if (at > start) append(piece.nextFile ?? piece.file, inserted.get(at) ?? []);
  }
  return files;
}

/** `original`, with the edit that leads from `shown` to `edited`. Lines that `shown` hid or respelt stay as they were. */
export function mergeLines(original: string, shown: string, edited: string): string {
  if (original === shown) return edited;
  const written = splitLines(original);
  const pieces: Piece[] = [];
  let at = 0;
  const keepUntil = (end: number): void => {
    for (const line of written.slice(at, end)) pieces.push({ file: '', written: [line], shown: [line] });
  };
  for (const { start, end, lines } of findHunks(written, splitLines(shown))) {
    keepUntil(start);
    pieces.push({ file: '', written: written.slice(start, end), shown: lines });
    at = end;
  }
  keepUntil(written.length);
  return applyEdit(pieces, edited).get('')?.join('\n') ?? edited;
}
