import { nameOf } from '../files/folder.ts';
import type { Text } from '../model/agent.ts';

/** The last part of a path in prose or code: a dot or a slash, and the name around it. */
const FILE_END = /\.\w{1,16}\b|\//g;

const NAME_CHARACTER = /[^\s`'"()[\]{}<>,;:*/\\@#|=]/;
const MAX_NAME_LENGTH = 255;

/** What prose calls a file: `notes.md`, or `docs/` for a folder, whose path ends in a slash. */
const callingName = (file: string): string =>
  file.endsWith('/') ? `${nameOf(file.slice(0, -1))}/` : nameOf(file);

/** Makes a look-up of the texts that mention a file. It reads each text once, however many files there are. */
export function indexMentions(texts: readonly Text[]): (file: string) => Text[] {
  const index = new Map<string, Set<Text>>();
  for (const text of texts) {
    for (const { 0: ending, index: end } of text.value.matchAll(FILE_END)) {
      const name = wordBefore(text.value, end) + ending;
      index.set(name, (index.get(name) ?? new Set()).add(text));
    }
  }
  return (file) => {
    const name = callingName(file);
    // A name with spaces is indexed by its last word.
    const lastWord = wordBefore(name, name.length - 1) + name.slice(-1);
    return [...(index.get(lastWord) ?? [])].filter(({ value }) => lastWord === name || value.includes(name));
  };
}

function wordBefore(text: string, end: number): string {
  let start = end;
  while (start > 0 && end - start < MAX_NAME_LENGTH && NAME_CHARACTER.test(text.charAt(start - 1))) start--;
  return text.slice(start, end);
}
