import CRC32 from 'crc-32';
import { strToU8, type UnzipFileInfo, unzipSync, zipSync } from 'fflate';
import { ValidationError } from '../../validators/index.ts';
import { issueAt } from '../issues/index.ts';
import type { FileMap } from './folder.ts';
import { enforceLimit } from './limits.ts';

const DIRECTORY_RECORD = 0x504b0102;

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;

/** Unpacks an archive in memory, within the limits on its size and its count of files. */
export function unzip(bytes: Uint8Array): FileMap {
  const files = inflate(bytes);
  const checksums = storedChecksums(bytes);
  const damaged = Object.entries(files).filter(([, content]) => !checksums.has(CRC32.buf(content)));
  if (damaged.length === 0) return files;
  throw new ValidationError(
    damaged.map(([path]) => issueAt('damaged', [path], 'is damaged: its checksum is wrong')),
  );
}

/** fflate neither checks nor exposes them, and would hand back a damaged file as if it were whole. */
function storedChecksums(bytes: Uint8Array): Set<number> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const checksums = new Set<number>();
  for (let at = bytes.indexOf(0x50); at >= 0 && at + 20 <= bytes.length; at = bytes.indexOf(0x50, at + 1)) {
    if (view.getUint32(at) === DIRECTORY_RECORD) checksums.add(view.getInt32(at + 16, true));
  }
  return checksums;
}

function inflate(bytes: Uint8Array): Record<string, Uint8Array> {
  let count = 0;
  let size = 0;
  const measure = ({ originalSize, size: packedSize }: UnzipFileInfo): boolean => {
    size += Math.max(originalSize, packedSize);
    enforceLimit('fileCount', ++count);
    enforceLimit('unpackedSize', size);
    return false;
  };
  try {
    unzipSync(bytes, { filter: measure });
    return unzipSync(bytes, { filter: ({ name }) => !/[/\\]$/.test(name) });
  } catch (cause) {
    if (cause instanceof ValidationError) throw cause;
    throw new ValidationError([
      issueAt('syntax', [], `the package is no readable zip: ${(cause as Error).message}`),
    ]);
  }
}

/** The same files always give the same bytes. */
export function zip(files: FileMap): Uint8Array {
  const entries = Object.entries(files).map(([path, content]) => [
    path,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2020, 0, 1) });
}
