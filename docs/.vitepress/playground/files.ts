import type { FileContent, FileMap } from '@agentfmt/core';
import { decodeText } from '@agentfmt/core/internal/text';
import { unzipSync } from 'fflate';

/** The files of a folder or of a package. */
export const filesOf = (folder: FileMap | Uint8Array): FileMap =>
  folder instanceof Uint8Array ? unzipSync(folder) : folder;

/** A folder as one value, in which a report's paths can be looked up. */
export function folderValue(files: Iterable<[string, FileContent]>): Record<string, unknown> {
  return Object.fromEntries(Array.from(files, ([path, content]) => [path, fileValue(path, content)]));
}

function fileValue(path: string, content: FileContent): unknown {
  try {
    const text = decodeText(content);
    return /\.json$/i.test(path) ? JSON.parse(text) : text;
  } catch {
    // A skill's companion file may hold anything.
    return true;
  }
}
