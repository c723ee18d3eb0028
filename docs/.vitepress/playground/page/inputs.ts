import { isPrivatePath } from '@agentfmt/core';
import { decodeText } from '@agentfmt/core/internal/text';
import type { Input } from '../messages.ts';
import { droppedFolder, isFolder } from './folders.ts';

/** A browser lays out a text box on the main thread, so a longer text is kept out of the editor. */
const EDITOR_LIMITS = { length: 100_000, lines: 4000 };

export const fitsEditor = (text: string): boolean =>
  text.length <= EDITOR_LIMITS.length && text.split('\n').length <= EDITOR_LIMITS.lines;

export function textInput(text: string, name?: string): Input {
  return fitsEditor(text) ? { kind: 'text', name, text } : { kind: 'file', name, file: new Blob([text]) };
}

export async function fileInput(file: File): Promise<Input> {
  const { name } = file;
  if (isPrivatePath(`given/${name}`)) throw new Error(`${name} is private, and is never read.`);
  if (file.size === 0 || file.size > EDITOR_LIMITS.length) return { kind: 'file', name, file };
  const bytes = new Uint8Array(await file.arrayBuffer());
  try {
    return textInput(decodeText(bytes), name);
  } catch {
    // It is no text. The worker finds out whether it is a package.
    return { kind: 'file', name, file };
  }
}

/** Call it while the drop event lasts: its items are gone after that. */
export async function droppedInput({ items, files }: DataTransfer): Promise<Input> {
  const [file] = files;
  if (!file || files.length > 1) throw new Error('Drop files and folders one at a time.');
  const entry = [...items].find(({ kind }) => kind === 'file')?.webkitGetAsEntry();
  if (!entry || !isFolder(entry)) return fileInput(file);
  return droppedFolder(entry);
}
