import CRC32 from 'crc-32';
import { strFromU8, strToU8, type UnzipFileInfo, unzipSync, zipSync } from 'fflate';
import { ValidationError } from '../../validators/index.ts';
import { issueAt } from '../issues/index.ts';
import type { Bytes } from './bytes.ts';
import { type FileMap, type FileModes, type Folder, memoryFolder, resolvePath } from './folder.ts';
import { enforceLimit } from './limits.ts';
import { withLinks } from './links.ts';

const DIRECTORY_RECORD = 0x504b0102;
const UNIX = 3;
const FILE_TYPE = 0o170000;
const SYMBOLIC_LINK = 0o120000;

/** In bytes. No system holds a longer path in a link. */
const LINK_LENGTH = 4096;

/** Unpacks an archive in memory, within the limits on its size and its count of files. */
export function unzip(bytes: Uint8Array): Folder {
  const files = Object.entries(inflate(bytes));
  const { checksums, modes, linkNames } = readDirectory(bytes);
  const damaged = files.filter(([, content]) => !checksums.has(CRC32.buf(content)));
  if (damaged.length > 0)
    throw new ValidationError(
      damaged.map(([path]) => issueAt('damaged', [path], 'is damaged: its checksum is wrong')),
    );
  const folder = memoryFolder(files, modes);
  const links = files
    .filter(([name]) => linkNames.has(name))
    .map(([name, content]): [string, string] => [
      resolvePath(name) ?? name,
      strFromU8(content.subarray(0, LINK_LENGTH)),
    ]);
  return links.length > 0 ? withLinks(folder, new Map(links)) : folder;
}

/** fflate exposes none of these, and would hand back a damaged file as if it were whole. */
function readDirectory(bytes: Uint8Array): {
  checksums: Set<number>;
  modes: FileModes;
  linkNames: Set<string>;
} {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const checksums = new Set<number>();
  const modes = new Map<string, number>();
  const linkNames = new Set<string>();
  for (let at = bytes.indexOf(0x50); at >= 0 && at + 46 <= bytes.length; at = bytes.indexOf(0x50, at + 1)) {
    if (view.getUint32(at) !== DIRECTORY_RECORD) continue;
    checksums.add(view.getInt32(at + 16, true));
    const [length, mode] = [view.getUint16(at + 28, true), view.getUint16(at + 40, true)];
    if (bytes[at + 5] !== UNIX || length >= 1024) continue;
    // As fflate does, it takes a name for Latin-1 unless a flag says UTF-8.
    const isLatin1 = (view.getUint16(at + 8, true) & 0x800) === 0;
    const name = strFromU8(bytes.subarray(at + 46, at + 46 + length), isLatin1);
    if ((mode & FILE_TYPE) === SYMBOLIC_LINK) linkNames.add(name);
    // A stranger's zip makes nothing writable for others.
    else if ((mode & 0o777) > 0) modes.set(name, (mode & 0o755) | 0o600);
  }
  return { checksums, modes: Object.fromEntries(modes), linkNames };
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
