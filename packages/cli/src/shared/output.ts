import { isUtf8 } from 'node:buffer';
import type { FileContent, FileMap, Format } from '@agentfmt/core';
import { UsageError } from './exit.ts';
import { safeLines, writeStdout } from './terminal.ts';

/** What each format's file ends in. A folder's name has no ending. */
const EXTENSIONS: Readonly<Record<Format, string>> = {
  houston: '.json',
  rizom: '.json',
  cogitae: '.json',
  a2a: '.json',
  claude: '',
  'claude-subagent': '.md',
  'houston-folder': '',
  'houston-package': '.houstonagent',
};

export const extensionOf = (format: Format): string => EXTENSIONS[format];

export const isFolderFormat = (format: Format): boolean => EXTENSIONS[format] === '';

export const contentOf = (output: unknown): FileContent =>
  typeof output === 'string' || output instanceof Uint8Array
    ? output
    : `${JSON.stringify(output, null, 2)}\n`;

/** Call it before any work, where there is no `--out`. */
export function demandPrintable(format: Format): void {
  if (isFolderFormat(format)) throw new UsageError(`${format} is a folder, so it needs --out FOLDER`);
  if (format === 'houston-package' && process.stdout.isTTY)
    throw new UsageError(`${format} is a zip, so it needs --out FILE`);
}

export function printOutput(output: unknown): void {
  const content = contentOf(output);
  writeStdout(typeof content === 'string' && process.stdout.isTTY ? safeLines(content) : content);
}

/** An output inside `--json`, where bytes that are no text become `{ base64 }`. */
export function outputAsJson(format: Format, output: unknown): unknown {
  const encode = (content: unknown): unknown => {
    if (!(content instanceof Uint8Array)) return content;
    const bytes = Buffer.from(content);
    return format !== 'houston-package' && isUtf8(bytes)
      ? bytes.toString()
      : { base64: bytes.toString('base64') };
  };
  if (!isFolderFormat(format)) return encode(output);
  return Object.fromEntries(
    Object.entries(output as FileMap).map(([path, content]) => [path, encode(content)]),
  );
}
