import type { Inclusion } from './imports.ts';

export interface SplitInstructions {
  /** What belongs in the instructions' own file. */
  readonly text: string;
  /** The text of each rule that stays, and of an imported file that was edited. */
  readonly files: Record<string, string>;
  /** The files whose text was edited in a way that only the instructions' own file can take. */
  readonly inlined: string[];
}

/** Undoes `readInstructions` for a text that may have been edited since: each part goes back to its own file. */
export function splitInstructions(
  text: string,
  original: string,
  inclusions: readonly Inclusion[],
): SplitInstructions {
  const files: Record<string, string> = {};
  const inlined: string[] = [];
  let rest = text;
  for (const inclusion of inclusions.toReversed()) {
    const { written, file, source, isRule } = inclusion;
    const edit = findLines(rest, inclusion.shown) < 0 ? editWithin(inclusion, original, text) : undefined;
    const shown = edit?.shown ?? inclusion.shown;
    const at = findLines(rest, shown);
    if (at < 0) inlined.push(file);
    else rest = rest.slice(0, at) + written + rest.slice(at + shown.length);
    if (at >= 0 && (edit || isRule)) files[file] = edit?.source ?? source;
  }
  return { text: rest, files, inlined };
}

/** The last place where `lines` stands in `text` as whole lines, or -1. */
function findLines(text: string, lines: string): number {
  const isBreak = (character: string | undefined): boolean => character === undefined || character === '\n';
  for (
    let at = lines ? text.lastIndexOf(lines) : -1;
    at >= 0;
    at = at > 0 ? text.lastIndexOf(lines, at - 1) : -1
  ) {
    if (
      (isBreak(text[at - 1]) || lines.startsWith('\n')) &&
      (isBreak(text[at + lines.length]) || lines.endsWith('\n'))
    )
      return at;
  }
  return -1;
}

/** Where all that was edited lies in one file's own words: its part of the instructions now, and its new text. */
function editWithin(
  { shown, source }: Inclusion,
  original: string,
  text: string,
): { shown: string; source: string } | undefined {
  const words = commonEnd(shown.trimEnd(), source.trimEnd());
  const end = findLines(original, shown) + shown.trimEnd().length;
  const [head, tail] = [original.slice(0, end - words.length), original.slice(end)];
  if (!words || !text.startsWith(head) || !text.endsWith(tail) || text.length < head.length + tail.length)
    return undefined;
  const edited = text.slice(head.length, text.length - tail.length);
  const replaceWords = (whole: string): string => {
    const at = whole.trimEnd().length;
    return whole.slice(0, at - words.length) + edited + whole.slice(at);
  };
  return { shown: replaceWords(shown), source: replaceWords(source) };
}

function commonEnd(first: string, second: string): string {
  let length = 0;
  while (length < first.length && first.at(-1 - length) === second.at(-1 - length)) length++;
  return first.slice(first.length - length);
}
