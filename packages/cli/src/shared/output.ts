import { isUtf8 } from 'node:buffer';
import { type Container, type FileContent, type FileMap, type Format, toFileContent } from '@agentfmt/core';
import { currentConverter } from '@agentfmt/core/node';
import { UsageError } from './exit.ts';
import { safeLines, writeStdout } from './terminal.ts';

/** How an output is stored: as its format has it, or as a zip of a folder. */
export interface Packaging {
  readonly to: Format;
  readonly zip?: boolean | undefined;
}

export function containerOf({ to, zip }: Packaging): Container {
  const { container } = currentConverter().formatInfo(to);
  return zip && container === 'folder' ? 'zip' : container;
}

/** Call it before any work, where there is no `--out`. */
export function requirePrintable(packaging: Packaging): void {
  const container = containerOf(packaging);
  if (container === 'folder') throw new UsageError(`${packaging.to} is a folder, so it needs --out FOLDER`);
  if (container === 'zip' && process.stdout.isTTY)
    throw new UsageError('the output is a zip, so it needs --out FILE');
}

export function printOutput(output: unknown): void {
  const content = toFileContent(output);
  writeStdout(typeof content === 'string' && process.stdout.isTTY ? safeLines(content) : content);
}

/** An output inside `--json`, where bytes that are not text become `{ base64 }`. */
export function outputAsJson(to: Format, output: unknown): unknown {
  const base64 = (bytes: Uint8Array): object => ({ base64: Buffer.from(bytes).toString('base64') });
  const encode = (content: FileContent): unknown =>
    typeof content === 'string' || isUtf8(content) ? Buffer.from(content).toString() : base64(content);
  if (output instanceof Uint8Array) return base64(output);
  if (containerOf({ to }) !== 'folder') return output;
  return Object.fromEntries(
    Object.entries(output as FileMap).map(([path, content]) => [path, encode(content)]),
  );
}
