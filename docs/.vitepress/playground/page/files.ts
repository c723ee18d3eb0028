import { textOf } from '@agentfmt/core/internal/text';
import { isPrivate } from '../inputs.ts';
import type { Input } from '../messages.ts';
import { droppedFolder, isFolder } from './folders.ts';

/** Bytes. A larger file is checked and converted, but not shown. */
const EDITOR_LIMIT = 16 * 2 ** 20;

/** A file's text as it was saved, with any byte order mark and line ends. Undefined where the editor cannot show it. */
export async function readText(file: Blob): Promise<string | undefined> {
  if (file.size > EDITOR_LIMIT) return undefined;
  const bytes = new Uint8Array(await file.arrayBuffer());
  return textOf(bytes) === undefined
    ? undefined
    : new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
}

export async function fileInput(file: File): Promise<Input> {
  const { name } = file;
  if (isPrivate(name))
    throw new Error(`${name} is private, so it is not opened. Give the folder that holds it.`);
  const text = await readText(file);
  return text ? { kind: 'text', name, text } : { kind: 'file', name, file };
}

/** Call it while the drop event lasts: its items are gone after that. */
export async function droppedInput({ items, files }: DataTransfer): Promise<Input> {
  const [file] = files;
  if (!file || files.length > 1) throw new Error('Drop files and folders one at a time.');
  const entry = [...items].find(({ kind }) => kind === 'file')?.webkitGetAsEntry();
  return entry && isFolder(entry) ? droppedFolder(entry) : fileInput(file);
}
