import { inputLimits, isPrivatePath } from '@agentfmt/core';
import { GIT_EXCLUDE, isInstalled, prefixesOf } from '../inputs.ts';
import type { Input } from '../messages.ts';

/** Such a folder is listed, so that the report can name it, but is never entered. */
const isClosed = (folder: string): boolean => isPrivatePath(folder) || isInstalled(folder);

function add(files: Map<string, Blob | null>, path: string, file: Blob | null): void {
  if (files.set(path, file).size <= inputLimits.fileCount) return;
  throw new Error(`The folder holds more than the limit of ${inputLimits.fileCount} files.`);
}

/** From a folder picker, which lists every file at any depth. */
export function pickedFolder(picked: readonly File[]): Input {
  const files = new Map<string, Blob | null>();
  let name = '';
  for (const file of picked) {
    const [root = '', ...steps] = file.webkitRelativePath.split('/');
    const path = steps.join('/');
    const closed = path.endsWith(GIT_EXCLUDE) ? undefined : prefixesOf(path).slice(0, -1).find(isClosed);
    add(files, closed ?? path, closed ? null : file);
    name = root;
  }
  return { kind: 'folder', name, files };
}

export async function droppedFolder(root: FileSystemDirectoryEntry): Promise<Input> {
  const files = new Map<string, Blob | null>();
  async function walk(folder: FileSystemDirectoryEntry, depth: number): Promise<void> {
    if (depth > inputLimits.folderDepth)
      throw new Error(`The folder is nested past the limit of ${inputLimits.folderDepth} folders.`);
    for await (const entry of entriesOf(folder)) {
      const path = entry.fullPath.slice(root.fullPath.length + 1);
      if (!isFolder(entry))
        add(files, path, await new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle)));
      else if (!isClosed(path)) await walk(entry, depth + 1);
      else {
        const rules = entry.name === '.git' && (await fileIn(entry, 'info/exclude'));
        add(files, rules ? `${path}/info/exclude` : path, rules || null);
      }
    }
  }
  await walk(root, 0);
  return { kind: 'folder', name: root.name, files };
}

const fileIn = (folder: FileSystemDirectoryEntry, path: string): Promise<File | undefined> =>
  new Promise((resolve, reject) =>
    folder.getFile(
      path,
      {},
      (entry) => (entry as FileSystemFileEntry).file(resolve, reject),
      () => resolve(undefined),
    ),
  );

export const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;

/** A browser hands them over in batches, of which the last is empty. */
async function* entriesOf(folder: FileSystemDirectoryEntry): AsyncGenerator<FileSystemEntry> {
  const reader = folder.createReader();
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    if (batch.length === 0) return;
    yield* batch;
  }
}
