import type { FileContent } from '../../internal/files/folder.ts';
import { EXECUTABLE } from '../../internal/files/folder.ts';
import { parseJson } from '../../internal/files/json.ts';
import { unzip } from '../../internal/files/zip.ts';
import { commentsIn } from '../../internal/frontmatter/layout.ts';
import { readFrontmatter, splitFrontmatter } from '../../internal/frontmatter/read.ts';
import { textOf } from '../../internal/text/index.ts';
import { isFields } from '../../internal/values/index.ts';
import type { Container } from '../../kit/role.ts';
import { ValidationError } from '../../validators/index.ts';
import { bytesOf } from '../write/plan.ts';

/** One file of a target, or a target that is one file. */
export interface TargetFile {
  readonly path: string;
  readonly content: FileContent;
}

/** How a file is made into text to compare. */
export type Form = (file: TargetFile, container: Container) => string;

const sorted = <Value>(object: Readonly<Record<string, Value>>): [string, Value][] =>
  Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1));

const plainText = (content: FileContent): string =>
  textOf(bytesOf(content)) ?? `\0${bytesOf(content).toString('base64')}`;

/**
 * An output file as text to compare. It stays the same where git changes the line ends, a formatter lays out JSON or
 * frontmatter, or a zip is packed again.
 */
export const comparable: Form = (file, container) => {
  if (container === 'zip') return unpacked(file, comparable);
  const isJson = container === 'json' || (container === 'folder' && /\.json$/i.test(file.path));
  if (isJson) return plainJson(file);
  const isMarkdown = container === 'text' || /\.md$/i.test(file.path);
  return isMarkdown ? plainMarkdown(plainText(file.content)) : plainText(file.content);
};

/** What earlier releases took their digests of. It keeps the layout of frontmatter, and of a folder's JSON files. */
const earlierForm: Form = (file, container) => {
  if (container === 'zip')
    return unpacked(file, (inner) => earlierForm(inner, inner.path.endsWith('.json') ? 'json' : 'text'));
  return container === 'json' ? plainJson(file) : plainText(file.content);
};

/** A digest in the state file may be of any of these. */
export const FORMS: readonly Form[] = [comparable, earlierForm];

/** The files of a zip that can be run. */
export function executablesIn(zip: FileContent): string {
  return orPlain(zip, () => {
    const { files = {}, stat } = unzip(bytesOf(zip));
    return JSON.stringify(
      sorted(files).flatMap(([path]) => ((stat?.(path).mode ?? 0) & EXECUTABLE ? path : [])),
    );
  });
}

function unpacked({ content }: TargetFile, form: Form): string {
  return orPlain(content, () =>
    JSON.stringify(
      sorted(unzip(bytesOf(content)).files ?? {}).map(([path, content]) => [
        path,
        form({ path, content }, 'folder'),
      ]),
    ),
  );
}

function plainJson({ content }: TargetFile): string {
  return orPlain(content, () =>
    JSON.stringify(parseJson(plainText(content)), (_, value: unknown) =>
      isFields(value) ? Object.fromEntries(sorted(value)) : value,
    ),
  );
}

/**
 * A comment is someone's work, so it counts. So does the order below the top level, where the last rule may win.
 * Frontmatter that strict YAML refuses stays as it is written.
 */
function plainMarkdown(text: string): string {
  const { status, data, body } = readFrontmatter(text);
  if (status !== 'ok' || !text.startsWith('---')) return text;
  const comments = commentsIn(splitFrontmatter(text)?.header ?? '').map(({ text }) => text.trimEnd());
  return `\0${JSON.stringify([sorted(data), comments])}\n${body.replace(/^\n+/, '')}`;
}

function orPlain(content: FileContent, read: () => string): string {
  try {
    return read();
  } catch (error) {
    if (error instanceof ValidationError) return plainText(content);
    throw error;
  }
}

/** 96 bits of SHA-256. It only has to tell an edit from no edit. */
export function digestOf(text: string): string {
  // Loading it takes as long as converting several files, and only sync needs it.
  const { createHash } = process.getBuiltinModule('node:crypto');
  return createHash('sha256').update(text).digest('hex').slice(0, 24);
}

const TIME = /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d\.\d{3}Z$/;

/** Whether `old` equals `fresh`, with any time in each place where `fresh` has the time of its conversion. */
export function isSameOutput(old: string, fresh: string, now: string): boolean {
  if (old.length !== fresh.length) return false;
  let at = 0;
  return fresh.split(now).every((piece) => {
    const end = at + piece.length;
    const fits =
      old.startsWith(piece, at) && (end === old.length || TIME.test(old.slice(end, end + now.length)));
    at = end + now.length;
    return fits;
  });
}
