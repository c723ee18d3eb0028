// What a document takes over from the version that it replaces.
import { detectFormat, formatInfo } from '@agentfmt/core';
import { caught } from '../caught.ts';
import { editsOf, looksLikeJson } from '../inputs.ts';
import type { Given, Input } from '../messages.ts';

function fitsName(text: string, name: string): boolean {
  const isKnown = (name?: string): boolean => !(caught(() => detectFormat(text, { name })) instanceof Error);
  const isJsonName = /\.json$/i.test(name);
  return looksLikeJson(text) ? isJsonName : !isJsonName && (isKnown(name) || !isKnown());
}

/** A pasted text keeps the file's name and the chosen format, unless it is plainly another kind of text. */
export function pasted({ input, from }: Given, text: string): Given {
  const name = input.kind === 'text' && input.name && fitsName(text, input.name) ? input.name : undefined;
  const fitsFormat = from && formatInfo(from).container === (looksLikeJson(text) ? 'json' : 'text');
  return { input: { kind: 'text', text, name }, from: fitsFormat ? from : undefined };
}

/** A folder that is opened again after a reload gets its edits back. */
export function reopened(old: Given, input: Input): Given {
  if (input.kind !== 'folder') return { ...old, input };
  return { ...old, input: { ...input, files: new Map([...input.files, ...editsOf(old.input)]) } };
}
