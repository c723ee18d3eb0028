import { nameOf } from '../internal/files/folder.ts';
import type { Text } from '../model/agent.ts';

/** One part of a path in prose or code, with the slash that may follow it. */
const WORD = /[^\s`'"()[\]{}<>,;:*/\\@#|=!?]+\/?/g;

/** What prose calls a file: `notes.md`, or `docs/` for a folder, whose path ends in a slash. */
const callingName = (file: string): string =>
  file.endsWith('/') ? `${nameOf(file.slice(0, -1))}/` : nameOf(file);

/** Makes a look-up of the texts that mention a file. It reads each text once, however many files there are. */
export function indexMentions(texts: readonly Text[]): (file: string) => Text[] {
  const byWord = new Map<string, Text[]>();
  for (const text of texts) {
    for (const word of new Set(text.value.match(WORD))) {
      // A sentence may end right after the name.
      const name = word.endsWith('.') ? word.slice(0, -1) : word;
      if (!name.includes('.') && !name.endsWith('/')) continue;
      if (!byWord.get(name)?.push(text)) byWord.set(name, [text]);
    }
  }
  return (file) => {
    const name = callingName(file);
    // A name with spaces is found by its last word.
    const lastWord = name.match(WORD)?.at(-1) ?? name;
    const mentioning = byWord.get(lastWord) ?? [];
    return lastWord === name ? mentioning : mentioning.filter(({ value }) => value.includes(name));
  };
}
