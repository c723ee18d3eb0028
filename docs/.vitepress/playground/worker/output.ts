import type { ConvertOptions, FileContent, FileMap } from '@agentfmt/core';
import { decodeText, slugify } from '@agentfmt/core/internal/text';
import { strToU8, zipSync } from 'fflate';
import { excerpt } from '../excerpt.ts';
import { filesOf } from '../files.ts';
import type { Preview, Result } from '../messages.ts';
import { caught } from './caught.ts';

/** Characters of one file that the page shows. The download is always whole. */
const PREVIEW_LENGTH = 50_000;

type Presentation = Pick<Result, 'download' | 'previews'>;

/** The output as a file to save, and as texts to show. */
export function present(output: unknown, { to, name = '' }: ConvertOptions): Presentation {
  const stem = slugify(name.replace(/(\.\w+)+$/, '')) || 'agent';
  if (output instanceof Uint8Array) return presented(`${stem}.houstonagent`, output, filesOf(output));
  if (typeof output === 'string') return presented(`${stem}.md`, output);
  if (to === 'claude' || to === 'houston-folder') {
    const files = output as FileMap;
    return presented(`${stem}.${to}.zip`, zipFolder(stem, files), files);
  }
  return presented(`${stem}.${to}.json`, `${JSON.stringify(output, null, 2)}\n`);
}

function presented(name: string, content: FileContent, files: FileMap = { [name]: content }): Presentation {
  const { items, total } = excerpt(Object.entries(files));
  return {
    // With this type, a browser saves the file under its name and never displays it.
    download: new File([content as BlobPart], name, { type: 'application/octet-stream' }),
    previews: { items: items.map(preview), total },
  };
}

function zipFolder(root: string, files: FileMap): Uint8Array {
  const entries = Object.entries(files).map(([path, content]) => [
    `${root}/${path}`,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return zipSync(Object.fromEntries(entries));
}

function preview([path, content]: [string, FileContent]): Preview {
  const text = caught(() => decodeText(content));
  if (text instanceof Error) return { path };
  return { path, text: text.slice(0, PREVIEW_LENGTH), isCut: text.length > PREVIEW_LENGTH };
}
