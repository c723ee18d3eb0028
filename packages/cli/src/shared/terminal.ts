import { fstatSync, writeFileSync } from 'node:fs';
import { styleText } from 'node:util';

type Style = Parameters<typeof styleText>[0];

/** Control codes, line separators, and the marks that reorder text. */
const UNSAFE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Someone else's text as one line that a terminal shows and does not obey. */
export const safe = (text: string): string =>
  text.replace(UNSAFE, (character) => (/[\n\t]/.test(character) ? ' ' : escaped(character)));

/** Likewise, and cut where it would fill a screen. */
export const clip = (text: string, length = 200): string =>
  safe(text.length > length ? `${text.slice(0, length - 1)}…` : text);

/** Like `safe`, but lines and tabs stay. On JSON, it changes no value. */
export const safeLines = (text: string): string =>
  text.replace(UNSAFE, (character) => (/[\n\t]/.test(character) ? character : escaped(character)));

/** Colours text only where `stream` is a terminal that wants it. */
export function paint(style: Style, text: string, stream: NodeJS.WriteStream = process.stderr): string {
  return stream.isTTY && stream.hasColors() ? styleText(style, text, { validateStream: false }) : text;
}

/** Any failure is an `error` event of `process.stdout`. */
export function writeStdout(content: string | Uint8Array): void {
  try {
    // Node's own stream takes a short write to a file, as on a full disk, for a whole one.
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, content);
    else process.stdout.write(content);
  } catch (error) {
    process.stdout.emit('error', error);
  }
}

/** For results. The caller makes other people's text `safe`. */
export function print(...lines: string[]): void {
  if (lines.length > 0) writeStdout(`${lines.join('\n')}\n`);
}

/** For everything else, on stderr. The caller makes other people's text `safe`. */
export function tell(...lines: string[]): void {
  if (lines.length > 0)
    process.stderr.write(`${process.stderr.isTTY ? CLEAR_LINE : ''}${lines.join('\n')}\n`);
}

export function printError(message: string): void {
  tell(`${paint('red', 'error')}: ${safeLines(message)}`);
}

export function printJson(value: unknown, indent = 2): void {
  print(safeLines(JSON.stringify(value, null, indent)));
}

const CLEAR_LINE = '\r\x1b[K';

/** One line that the next message replaces, shown only on a terminal. An empty text clears it. */
export function showProgress(text: string): void {
  if (process.stderr.isTTY)
    process.stderr.write(CLEAR_LINE + safe(text).slice(0, (process.stderr.columns || 80) - 1));
}

/** A word that can be pasted into a shell. */
export const shellWord = (text: string): string =>
  /^[\w./:=@,+-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
