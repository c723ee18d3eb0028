import { fstatSync, writeFileSync } from 'node:fs';
import { styleText } from 'node:util';
import type { LineOptions, Tone } from '@agentfmt/core';
import { clip, safe, safeLines } from '@agentfmt/core/internal/text';

export { clip, safe, safeLines };

type Style = Parameters<typeof styleText>[0];

/** Colours text only where `stream` is a terminal that wants it. */
export function paint(style: Style, text: string, stream: NodeJS.WriteStream = process.stderr): string {
  return stream.isTTY && stream.hasColors() ? styleText(style, text, { validateStream: false }) : text;
}

const TONES: Readonly<Partial<Record<Tone, Style>>> = {
  breaks: 'red',
  setup: 'yellow',
  loses: 'yellow',
  none: 'dim',
  added: 'green',
  removed: 'red',
  changed: 'yellow',
  looser: ['bold', 'red'],
  tighter: 'green',
  place: 'cyan',
  remark: 'dim',
};

/** The colours of core's reports and diffs, and the flag that shows what they leave out. */
export const styleFor =
  (stream: NodeJS.WriteStream): NonNullable<LineOptions['style']> =>
  (tone, text) => {
    if (tone === 'more') return `${text}; --verbose lists them all`;
    return TONES[tone] ? paint(TONES[tone], text, stream) : text;
  };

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
