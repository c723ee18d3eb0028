import { createHash } from 'node:crypto';
import { extname } from 'node:path';
import type { FileContent } from '../../internal/files/folder.ts';
import { parseJson } from '../../internal/files/json.ts';
import { unzip } from '../../internal/files/zip.ts';
import { textOf } from '../../internal/text/index.ts';
import { isFields } from '../../internal/values/index.ts';
import type { Container } from '../../model/role.ts';
import { ValidationError } from '../../validators/index.ts';
import { bytesOf } from '../write/plan.ts';

const sorted = <Value>(object: Readonly<Record<string, Value>>): [string, Value][] =>
  Object.entries(object).sort(([a], [b]) => (a < b ? -1 : 1));

const plainText = (content: FileContent): string =>
  textOf(bytesOf(content)) ?? `\0${bytesOf(content).toString('base64')}`;

/**
 * An output file as text to compare. It stays the same where git changes the line ends, a formatter lays out a JSON
 * document, or a zip is packed again.
 */
export function comparable(content: FileContent, container: Container): string {
  try {
    if (container === 'zip')
      return JSON.stringify(
        sorted(unzip(bytesOf(content)).files ?? {}).map(([path, file]) => [
          path,
          comparable(file, extname(path) === '.json' ? 'json' : 'text'),
        ]),
      );
    if (container === 'json')
      return JSON.stringify(parseJson(plainText(content)), (_, value: unknown) =>
        isFields(value) ? Object.fromEntries(sorted(value)) : value,
      );
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
  }
  return plainText(content);
}

/** 96 bits of SHA-256. It only has to tell an edit from no edit. */
export const digestOf = (text: string): string =>
  createHash('sha256').update(text).digest('hex').slice(0, 24);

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
