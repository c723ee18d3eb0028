import CRC32 from 'crc-32';
import { strFromU8, strToU8, type UnzipFileInfo, unzipSync, zipSync } from 'fflate';
import { ValidationError } from '../../validators/index.ts';
import { issueAt } from '../issues/index.ts';
import type { Bytes } from './bytes.ts';
import { type FileMap, type FileModes, type Folder, memoryFolder } from './folder.ts';
import { enforceLimit } from './limits.ts';

const DIRECTORY_RECORD = 0x504b0102;
const UNIX = 3;

export const isZip = (bytes: Uint8Array): boolean =>
  bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 9) < 9;

/** Unpacks an archive in memory, within the limits on its size and its count of files. */
export function unzip(bytes: Uint8Array): Folder {
  const files = Object.entries(inflate(bytes));
  const { checksums, modes } = readDirectory(bytes);
  const damaged = files.filter(([, content]) => !checksums.has(CRC32.buf(content)));
  if (damaged.length === 0) return memoryFolder(files, modes);
  throw new ValidationError(
    damaged.map(([path]) => issueAt('damaged', [path], 'is damaged: its checksum is wrong')),
  );
}

/** fflate exposes neither of these, and would hand back a damaged file as if it were whole. */
function readDirectory(bytes: Uint8Array): { checksums: Set<number>; modes: FileModes } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const checksums = new Set<number>();
  const modes = new Map<string, number>();
  for (let at = bytes.indexOf(0x50); at >= 0 && at + 46 <= bytes.length; at = bytes.indexOf(0x50, at + 1)) {
    if (view.getUint32(at) !== DIRECTORY_RECORD) continue;
    checksums.add(view.getInt32(at + 16, true));
    const [length, mode] = [view.getUint16(at + 28, true), view.getUint16(at + 40, true) & 0o777];
    // A stranger's zip makes nothing writable for others.
    if (bytes[at + 5] === UNIX && mode > 0 && length < 1024)
      modes.set(strFromU8(bytes.subarray(at + 46, at + 46 + length)), (mode & 0o755) | 0o600);
  }
  return { checksums, modes: Object.fromEntries(modes) };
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
    throw new ValidationError([issueAt('syntax', [], `the zip cannot be read: ${(cause as Error).message}`)]);
  }
}

/** A folder as a zip. The same files always give the same bytes. */
export function zipFolder(files: FileMap, modes: FileModes = {}): Bytes {
  const entries = Object.entries(files).map(([path, content]) => {
    const mode = Object.hasOwn(modes, path) ? modes[path] : undefined;
    const attributes = mode === undefined ? {} : { os: UNIX, attrs: (0o100000 | mode) * 0x10000 };
    return [path, [typeof content === 'string' ? strToU8(content) : content, attributes]];
  });
  return zipSync(Object.fromEntries(entries), { mtime: new Date(2020, 0, 1) }) as Bytes;
}
