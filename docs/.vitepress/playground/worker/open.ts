import {
  type AgentData,
  type FileContent,
  type Folder,
  type FolderEntry,
  type Format,
  inputLimits,
  type ReadOptions,
  ValidationError,
} from '@agentfmt/core';
import { issueAt } from '@agentfmt/core/internal/issues';
import { textOf } from '@agentfmt/core/internal/text';
import { GIT_EXCLUDE, isInstalled, prefixesOf } from '../inputs.ts';
import type { Input, Listing } from '../messages.ts';

/** Only workers have it, so the DOM's types lack it. */
declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

type Content = FileContent | Folder;

/** One agent that the engine can read. */
export interface Readable {
  readonly content: Content;
  readonly options: ReadOptions;
  readonly data: AgentData<Format>;
}

/** For one agent's file in a project, the file alone. An update of it goes back there, under the project's limits. */
export const ownContent = ({ content }: Readable): Content =>
  (typeof content === 'object' && 'list' in content ? content.member : undefined) ?? content;

export interface Opened {
  readonly content: Content;
  /** A folder's files that have been read so far. */
  readonly read: ReadonlyMap<string, FileContent>;
  /** Those that were asked for, and that a reload did not keep. */
  readonly lacking: ReadonlySet<string>;
  contentOf(path: string): FileContent;
}

export function open(input: Input): Opened {
  const files: Listing = input.kind === 'folder' ? input.files : new Map();
  const read = new Map<string, FileContent>();
  const lacking = new Set<string>();
  function contentOf(path: string): FileContent {
    const file = files.get(path) ?? null;
    if (file === null) lacking.add(path);
    const content = read.get(path) ?? readFile(file, path);
    read.set(path, content);
    return content;
  }
  const opened = { read, lacking, contentOf };
  if (input.kind === 'folder') return { ...opened, content: lazyFolder(input.name, files, contentOf) };
  if (input.kind === 'text') return { ...opened, content: input.text };
  return { ...opened, content: readFile(input.kind === 'file' ? input.file : null, input.name) };
}

/** A file is opened only when the engine asks for it, as on disk. The engine itself withholds what is private. */
function lazyFolder(name: string, files: Listing, contentOf: Opened['contentOf']): Folder {
  const folders = new Map<string, Map<string, FolderEntry>>();
  for (const path of files.keys()) {
    let parent = '';
    for (const prefix of prefixesOf(path)) {
      const name = prefix.slice(prefix.lastIndexOf('/') + 1);
      const entries = folders.get(parent) ?? new Map<string, FolderEntry>();
      const isFile = prefix === path && !(isInstalled(path) && files.get(path) === null);
      folders.set(parent, entries.set(name, { name, kind: isFile ? 'file' : 'folder' }));
      parent = prefix;
    }
  }
  return {
    name,
    list: (path) => [...(folders.get(path)?.values() ?? [])],
    read: contentOf,
    ignoreFiles(path) {
      const file = path ? `${path}/${GIT_EXCLUDE}` : GIT_EXCLUDE;
      return files.has(file) ? [{ prefix: '', text: textOf(contentOf(file)) ?? '' }] : [];
    },
    stat(path) {
      const file = files.get(path) ?? '';
      return { size: typeof file === 'string' ? file.length : file.size };
    },
  };
}

function readFile(file: Blob | string | null, path: string): FileContent {
  const fault = (code: 'unreadable' | 'limit', problem: string): Error =>
    new ValidationError([issueAt(code, [path], problem)]);
  if (typeof file === 'string') return file;
  if (!file) throw fault('unreadable', 'is not at hand; open it again');
  if (file.size > inputLimits.fileSize)
    throw fault('limit', `is larger than the file size limit of ${inputLimits.fileSize / 2 ** 20} MiB`);
  try {
    return new Uint8Array(new FileReaderSync().readAsArrayBuffer(file));
  } catch {
    throw fault('unreadable', 'cannot be read; if it has changed or moved, open it again');
  }
}
