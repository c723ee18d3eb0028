import { type Folder, type FolderEntry, inputLimits, ValidationError } from '@agentfmt/core';
import { issueAt } from '@agentfmt/core/internal/issues';
import type { Input, Listing } from '../messages.ts';
import { prefixesOf } from '../paths.ts';

/** Only workers have it, so the DOM's types lack it. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

export type Opened = string | Uint8Array | Folder;

export function open(input: Input): Opened {
  if (input.kind === 'text') return input.text;
  return input.kind === 'file' ? readBytes(input.file, input.name) : lazyFolder(input.files, input.name);
}

/** A file is opened only when the reader asks for it, as on disk. */
export function lazyFolder(files: Listing, name = ''): Folder {
  const folders = new Map<string, Map<string, FolderEntry>>();
  for (const [path, file] of files) {
    let parent = '';
    for (const prefix of prefixesOf([path])) {
      const name = prefix.slice(prefix.lastIndexOf('/') + 1);
      const kind = prefix !== path ? 'folder' : file ? 'file' : 'withheld';
      folders.set(parent, (folders.get(parent) ?? new Map()).set(name, { name, kind }));
      parent = prefix;
    }
  }
  return {
    name,
    list: (path) => [...(folders.get(path)?.values() ?? [])],
    read: (path) => readBytes(files.get(path) ?? new Blob(), path),
  };
}

function readBytes(file: Blob, path = 'the input'): Uint8Array {
  if (file.size > inputLimits.fileSize) {
    const problem = `is larger than the file size limit of ${inputLimits.fileSize / 2 ** 20} MiB`;
    throw new ValidationError([issueAt('limit', [path], problem)]);
  }
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));
  } catch {
    const problem = 'cannot be read; if it has changed or moved, choose it again';
    throw new ValidationError([issueAt('unreadable', [path], problem)]);
  }
}
