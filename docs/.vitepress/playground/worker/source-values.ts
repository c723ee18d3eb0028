import {
  type ConvertOptions,
  convert,
  type FileContent,
  type Folder,
  type Format,
  type ReportEntry,
} from '@agentfmt/core';
import { readFrontmatter } from '@agentfmt/core/internal/frontmatter';
import { decodeText } from '@agentfmt/core/internal/text';
import { filesOf, folderValue } from '../files.ts';
import { lazyFolder, type Opened } from './open.ts';

/** The source as one value, under the paths that the report uses. */
export function sourceValues(
  input: Opened,
  from: Format,
  options: ConvertOptions,
  report: readonly ReportEntry[],
): unknown {
  if (typeof input !== 'string' && !(input instanceof Uint8Array))
    return folderValue(filesRead(input, options));
  if (from === 'houston-package' && typeof input !== 'string') return packageValue(input, options);
  const text = decodeText(input);
  return from === 'claude-subagent' ? subagentValue(text, report) : JSON.parse(text);
}

/** Only a file that the conversion reads can have been carried. */
function filesRead(folder: Folder, options: ConvertOptions): Map<string, FileContent> {
  const files = new Map<string, FileContent>();
  const read = (path: string): FileContent => {
    const content = folder.read(path);
    files.set(path, content);
    return content;
  };
  convert({ ...folder, read }, options);
  return files;
}

/** The report's paths start at the manifest, which may lie one folder down. */
function packageValue(bytes: Uint8Array, options: ConvertOptions): unknown {
  const entries = Object.entries(filesOf(bytes)).filter(([path]) => !path.endsWith('/'));
  const folder = lazyFolder(
    new Map(entries.map(([path, content]) => [path, new Blob([content as BlobPart])])),
  );
  const files = [...filesRead(folder, options)];
  const manifest = files.find(([path]) => /manifest\.json$/i.test(path))?.[0] ?? '';
  return folderValue(files.map(([path, content]) => [path.slice(manifest.lastIndexOf('/') + 1), content]));
}

/** The report has one spelling for each key: `tools` for `allowed-tools`, say. */
function subagentValue(text: string, report: readonly ReportEntry[]): unknown {
  const plain = (key: string): string => key.toLowerCase().replace(/^allowed|[^a-z\d]/g, '');
  const reported = new Map(report.map(({ path: [key = ''] }) => [plain(String(key)), key]));
  const { data, body } = readFrontmatter(text);
  const fields = Object.entries(data).map(([key, value]) => [reported.get(plain(key)) ?? key, value]);
  return { ...Object.fromEntries(fields), body };
}
