import { editJson } from '../../internal/files/edit-json.ts';
import { type FileContent, type FileMap, resolvePath } from '../../internal/files/folder.ts';
import { printJson } from '../../internal/files/json.ts';
import { isPrivatePath, isSettingsPath } from '../../internal/files/private-paths.ts';
import { issueAt } from '../../internal/issues/index.ts';
import { restyle, textOf } from '../../internal/text/index.ts';
import { equal, type Fields, isFields } from '../../internal/values/index.ts';
import type { FormatDefinition } from '../../kit/format.ts';
import { faultIn } from '../read/open.ts';
import type { Reading } from '../read/read.ts';

/**
 * An output as the content of its file. With the file that it `replaces`, it is the smallest edit of that: line ends,
 * the order of keys and the spelling of numbers stay.
 */
export function toFileContent(output: unknown, replaces?: FileContent): FileContent {
  if (output instanceof Uint8Array) return output;
  const old = replaces === undefined ? undefined : textOf(replaces);
  if (replaces === undefined || old === undefined)
    return typeof output === 'string' ? output : printJson(output);
  return restyle(
    replaces,
    typeof output === 'string' ? (textOf(output) ?? output) : editOrPrint(old, output),
  );
}

function editOrPrint(text: string, value: unknown): string {
  try {
    return editJson(text, value);
  } catch (error) {
    // Some apps forgive damage that cannot be edited around.
    if (error instanceof SyntaxError) return printJson(value);
    throw error;
  }
}

/** A text format's file. One that an update left alone keeps its very text. */
export function printText(format: FormatDefinition, draft: Fields, base?: Reading, isUpdate = false): string {
  const original = base?.input.kind === 'text' ? base.input : undefined;
  const from = base && original && { text: original.text, fields: base.draft(), isUpdate };
  const text =
    from && isUpdate && equal(draft, from.fields)
      ? from.text
      : (format.file?.print?.(draft, from) ?? String(draft.text ?? ''));
  return original && isUpdate ? restyle(original.content, text) : text;
}

/** Whatever a writer does, no path leads out of the folder or onto a private file. Settings are for a format that says what of them is shared. */
export function checkPaths(draft: Fields, { role }: FormatDefinition): void {
  const isAllowed = (path: string): boolean =>
    role.kind === 'runnable' && role.share !== undefined && isSettingsPath(path);
  const unsafe = Object.keys(draft).filter(
    (path) => !path || resolvePath(path) !== path || (isPrivatePath(path) && !isAllowed(path)),
  );
  if (unsafe.length > 0)
    throw faultIn(
      'the output',
      unsafe.map((path) => issueAt('path', [path], 'is not a safe path inside the folder')),
    );
}

/** Likewise for one file of a folder, whose format may print some settings in another syntax. */
export function contentAt(
  format: FormatDefinition,
  path: string,
  value: unknown,
  replaces?: FileContent,
): FileContent {
  const printed = isFields(value)
    ? format.file?.printAt?.(path, value, textOf(replaces ?? '') ?? '')
    : undefined;
  return toFileContent(printed ?? value, replaces);
}

export function printFiles(draft: Fields, format: FormatDefinition): FileMap {
  return Object.fromEntries(
    Object.entries(draft).map(([path, value]) => [path, contentAt(format, path, value)]),
  );
}
