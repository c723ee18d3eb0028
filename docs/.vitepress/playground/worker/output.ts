import {
  type Conversion,
  type FileContent,
  type FileMap,
  type FileModes,
  type Format,
  formatInfo,
  toFileContent,
  zipFolder,
} from '@agentfmt/core';
import { slugify, textOf } from '@agentfmt/core/internal/text';
import { unzipSync } from 'fflate';
import { excerpt } from '../excerpt.ts';
import type { Preview, Result } from '../messages.ts';
import { ownContent, type Readable } from './open.ts';

/** Characters of one file that the page shows. The download is always whole. */
const PREVIEW_LENGTH = 50_000;

const EXECUTABLE = 0o755;

type Presentation = Pick<Result, 'download' | 'previews' | 'scriptCount'>;

/** The output as a file to save, and as texts to show. An updated file keeps its name and its layout. */
export function present(
  { output, modes = {} }: Conversion<unknown>,
  to: Format,
  source: Readable,
  base: Readable | undefined,
): Presentation {
  const { container, extension } = formatInfo(to);
  const stem = slugify((base ?? source).data.name ?? '') || 'agent';
  if (container === 'folder') {
    const files = output as FileMap;
    const scripts = scriptsIn(files, modes);
    const all = { ...modes, ...Object.fromEntries(scripts.map((path) => [path, EXECUTABLE])) };
    const zip = zipFolder(inFolder(stem, files), inFolder(stem, all));
    return { ...presented(`${stem}.${to}.zip`, zip, files), scriptCount: scripts.length };
  }
  const old = base && ownContent(base);
  const replaced = typeof old === 'string' ? old : undefined;
  // Several formats end in .json.
  const ownName = replaced === undefined ? undefined : base?.options.name;
  const name = ownName ?? (container === 'json' ? `${stem}.${to}` : stem) + extension;
  const content = toFileContent(output, replaced);
  return presented(
    name,
    content,
    container === 'zip' ? unzipSync(content as Uint8Array) : { [name]: content },
  );
}

/** The files that start with `#!` and whose mode is not known, as none is of a folder in a browser. */
const scriptsIn = (files: FileMap, modes: FileModes): string[] =>
  Object.entries(files).flatMap(([path, content]) =>
    !Object.hasOwn(modes, path) && textOf(content.slice(0, 2)) === '#!' ? path : [],
  );

const inFolder = <Value>(folder: string, byPath: Readonly<Record<string, Value>>): Record<string, Value> =>
  Object.fromEntries(Object.entries(byPath).map(([path, value]) => [`${folder}/${path}`, value]));

function presented(name: string, content: FileContent, files: FileMap): Presentation {
  const { items, total } = excerpt(Object.entries(files));
  return {
    // With this type, a browser saves the file under its name and never displays it.
    download: new File([content as BlobPart], name, { type: 'application/octet-stream' }),
    previews: { items: items.map(preview), total },
    scriptCount: 0,
  };
}

function preview([path, content]: [string, FileContent]): Preview {
  const text = textOf(content);
  if (text === undefined) return { path };
  return { path, text: text.slice(0, PREVIEW_LENGTH), isCut: text.length > PREVIEW_LENGTH };
}
