import { isUtf8 } from 'node:buffer';
import { readdirSync } from 'node:fs';
import { join, posix } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import type { FileContent, FileMap, Format } from '@agentfmt/core';
import { UsageError } from './exit.ts';
import { safe, safeLines, tell } from './terminal.ts';
import { type WriteOptions, writeFile, writeFolder } from './write.ts';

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

const contentOf = (output: unknown): FileContent =>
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
  process.stdout.write(typeof content === 'string' && process.stdout.isTTY ? safeLines(content) : content);
}

export function writeOutput(path: string, format: Format, output: unknown, options: WriteOptions): void {
  try {
    if (isFolderFormat(format)) writeFolder(path, output as FileMap, options);
    else writeFile(path, contentOf(output), options);
  } catch (cause) {
    const { errno } = cause as NodeJS.ErrnoException;
    if (errno === undefined) throw cause;
    throw new Error(`${path} was not written: ${getSystemErrorMap().get(errno)?.[1]}`, { cause });
  }
  const others =
    options.remove || !isFolderFormat(format) ? [] : otherSkills(path, Object.keys(output as FileMap));
  if (others.length > 0)
    tell(`${safe(path)} already held these skills, which stay part of the agent: ${safe(others.join(', '))}`);
}

/** `--force` replaces files and deletes none, so skills of an earlier output or of the user's own may remain. */
function otherSkills(folder: string, written: readonly string[]): string[] {
  const skills = new Set(written.flatMap((path) => /^.*?skills\/[^/]+(?=\/SKILL\.md$)/.exec(path) ?? []));
  const shelves = new Set([...skills].map((skill) => posix.dirname(skill)));
  return [...shelves]
    .flatMap((shelf) => readdirSync(join(folder, shelf)).map((name) => `${shelf}/${name}`))
    .filter((skill) => !skills.has(skill));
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
