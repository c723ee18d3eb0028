// A note after a text, on what the text means in this app. It is a stored format: what version 1 wrote must always come off.
import { hashOf } from '../../internal/text/index.ts';

const OPENING = '<agentfmt-note version="1"';
const NOTE =
  /^<agentfmt-note version="1" sum="(\w+)">\r?\n[^\n]*\n((?:- [^\n]*\n)+)<\/agentfmt-note>(?:\r?\n)?/;
const LEAD = 'This was written for another app. Here:';

/** Each of `lines` is one sentence or two, on one line. */
export function withNote(text: string, lines: readonly string[]): string {
  if (lines.length === 0) return text;
  const body = [LEAD, ...lines.map((line) => `- ${line.replace(/\s+/g, ' ')}`)].join('\n');
  return `${text && `${text}\n\n`}${OPENING} sum="${hashOf(body)}">\n${body}\n</agentfmt-note>\n`;
}

/** Undefined where the text has no note. One that someone edited no longer fits its sum, and stays text. */
export function takeNote(whole: string): { text: string; lines: string[] } | undefined {
  // A search from the end is many times slower, and most texts have none.
  if (!whole.includes(OPENING)) return undefined;
  const start = whole.lastIndexOf(OPENING);
  const [note, sum] = NOTE.exec(whole.slice(start)) ?? [];
  const body = note?.trimEnd().split(/\r?\n/).slice(1, -1) ?? [];
  if (!note || sum !== hashOf(body.join('\n'))) return undefined;
  const [before, after] = [whole.slice(0, start), whole.slice(start + note.length)];
  return {
    text: after.trim() ? before + after.replace(/^(\r?\n)+/, '') : before.replace(/\r?\n\r?\n$/, ''),
    lines: body.slice(1).map((line) => line.slice(2)),
  };
}

/** A name from someone's agent, for a note. It cannot leave its backquotes. */
export const inNote = (name: string): string => `\`${name.replace(/[`\s<>]+/g, ' ').trim()}\``;
