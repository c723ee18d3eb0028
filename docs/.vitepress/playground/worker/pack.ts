// What a reload needs of a file or a folder. A private file is never stored, and without it the agent would lose a
// restriction, so nothing of such an input is.
import { convert } from '@agentfmt/core';
import { unzipSync } from 'fflate';
import { caught } from '../caught.ts';
import { isPrivate } from '../inputs.ts';
import type { Input, Inspection } from '../messages.ts';
import { MAX_BYTES, packFile, packFolder } from '../packing.ts';
import type { Opened, Readable } from './open.ts';

type Packing = Pick<Inspection, 'packed' | 'unkept'>;

/** `only` is the input's agent, where it has just one and that can be read. */
export function pack(input: Input, opened: Opened, only: Readable | undefined): Packing {
  if (input.kind === 'folder') return packFiles(input, opened, only);
  const { content } = opened;
  if (!(content instanceof Uint8Array)) return {};
  if (content.length > MAX_BYTES) return { unkept: 'large' };
  const names = namesIn(content);
  if (!names) return { unkept: 'unreadable' };
  return names.some(isPrivate) ? { unkept: 'private' } : { packed: packFile(input.name ?? '', content) };
}

function packFiles(
  { name, files }: Extract<Input, { kind: 'folder' }>,
  { read, contentOf }: Opened,
  only: Readable | undefined,
): Packing {
  // Copying an agent reads the files that any target may need. With several agents or an error, any file may be needed.
  if (only)
    caught(() => convert(only.content, { ...only.options, to: only.data.format, dropRestrictions: true }));
  // The page itself stores the texts that were edited.
  const needed = [...files].filter(
    (file): file is [string, Blob] => file[1] instanceof Blob && (!only || read.has(file[0])),
  );
  if (needed.some(([path]) => isPrivate(path))) return { unkept: 'private' };
  const paths = [...files.keys()];
  if (needed.reduce((sum, [, { size }]) => sum + size, paths.join('').length) > MAX_BYTES)
    return { unkept: 'large' };
  const contents = caught(() => new Map(needed.map(([path]) => [path, contentOf(path) as Uint8Array])));
  return contents instanceof Error ? { unkept: 'unreadable' } : { packed: packFolder(name, paths, contents) };
}

/** Undefined where it is no zip. */
function namesIn(zip: Uint8Array): string[] | undefined {
  const names: string[] = [];
  try {
    unzipSync(zip, {
      filter({ name }) {
        names.push(name.replaceAll('\\', '/'));
        return false;
      },
    });
    return names;
  } catch {
    return undefined;
  }
}
