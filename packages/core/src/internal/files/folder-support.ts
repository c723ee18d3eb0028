import type { Bytes } from './bytes.ts';
import type { FileMap, Folder } from './folder.ts';
import type { IsAskedFor } from './git-ignore.ts';
import { Tree } from './tree.ts';
import { unzip, zipFolder } from './zip.ts';

/** What it takes to handle folders and zips. The engine gets it from its formats, so that a bundle for JSON alone has none of it. */
export interface FolderSupport {
  open(folder: Folder, isAskedFor?: IsAskedFor): Tree;
  unzip(bytes: Uint8Array): Folder;
  zip(files: FileMap): Bytes;
}

export const folderSupport: FolderSupport = {
  open: (folder, isAskedFor) => new Tree(folder, isAskedFor),
  unzip,
  zip: zipFolder,
};
