// Gemini takes each `${WORD}` in a prompt for an input, fails on one that it lacks, and has no escape.
// `${WORD%}` passes, and means just the same in a shell. `$WORD` would pass too, but it spoils other languages and
// cannot be undone. This is a stored format: what version 1 wrote must always come off.

/** The inputs that Gemini fills in. */
export const INPUTS: readonly string[] = ['query', 'cliVersion', 'activeModel', 'today'];

const NOTE = `<agentfmt-spelling version="1">
Each name in braces after a dollar sign has had one % added to its end, as in \${NAME%}. Leave that % out whenever you use or quote the text.
</agentfmt-spelling>
`;

const words = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** The last note. An editor may have changed its spaces and line breaks; one with other words stays text. */
export function findNote(text: string): RegExpExecArray | undefined {
  const found = text.matchAll(/<agentfmt-spelling\s[^<]{0,500}<\/agentfmt-spelling>/g);
  return [...found].findLast(([note]) => words(note) === words(NOTE));
}

/** The names that Gemini would look for among its inputs, each once. */
export const placeholdersIn = (text: string): string[] => [
  ...new Set(Array.from(text.matchAll(/\$\{(\w+)\}/g), ([, name = '']) => name)),
];

/** Those that make the agent fail when it is called. */
export const unknownIn = (text: string): string[] =>
  placeholdersIn(text).filter((name) => !INPUTS.includes(name));

export const spell = (name: string): string => `\${${name}}`;

/** A prompt in which Gemini fills in only the `live` names. */
export function respell(text: string, live: readonly string[]): string {
  // A text that quotes the note needs one of its own, or reading would take the quote for it.
  if (placeholdersIn(text).every((name) => live.includes(name)) && !findNote(text)) return text;
  const safe = text.replace(/\$\{(\w+%*)\}/g, (whole, name: string) =>
    live.includes(name) ? whole : spell(`${name}%`),
  );
  return `${safe}\n\n${NOTE}`;
}

/** Undoes `respell`. What someone added below the note stays. */
export function restore(text: string): string {
  const note = findNote(text);
  if (!note) return text;
  const [before, after] = [text.slice(0, note.index), text.slice(note.index + note[0].length)];
  const bare = after.trim() ? before + after.replace(/^\n+/, '') : before.replace(/\n[ \t]*\n$/, '');
  return bare.replace(/\$\{(\w+%*)%\}/g, (_, name: string) => spell(name));
}
