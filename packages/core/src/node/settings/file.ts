// A file of settings as data, whatever its syntax.
import { editJson } from '../../internal/files/edit-json.ts';
import type { FileContent } from '../../internal/files/folder.ts';
import { parseJsonc } from '../../internal/files/json.ts';
import { restyle, textOf } from '../../internal/text/index.ts';
import { editToml, parseToml } from '../../internal/toml/index.ts';
import { type Fields, isFields } from '../../internal/values/index.ts';
import { ValidationError } from '../../validators/index.ts';
import { WriteError } from '../write/error.ts';

const SERVERS = 'mcpServers';

export interface OpenSettings {
  readonly settings: Fields;
  /** The same file with other settings. Its comments and layout stay. */
  edit(after: Fields): FileContent;
}

/** @throws WriteError where the file is damaged. `path` is for that message. */
export function openSettings(path: string, name: string, content: FileContent): OpenSettings {
  const isToml = /\.toml$/i.test(name);
  const text = textOf(content);
  const damaged = (cause?: string): WriteError =>
    new WriteError(
      'path',
      path,
      `is not ${isToml ? 'TOML' : 'a JSON object'}${cause ? ` (${cause})` : ''}, so its settings cannot be kept; mend or move it`,
    );
  if (text === undefined) throw damaged('it is not text');
  let value: unknown;
  try {
    value = isToml ? parseToml(text) : parseJsonc(text);
  } catch (error) {
    if (error instanceof ValidationError) throw damaged(error.issues[0]?.problem.replace(/^broken \w+ /, ''));
    throw error;
  }
  if (!isFields(value)) throw damaged();
  // A plugin may list its servers with no key around them.
  const isBare = /mcp\.json$/i.test(name) && !(SERVERS in value) && Object.values(value).some(isFields);
  return {
    settings: isBare ? { [SERVERS]: value } : value,
    edit: (after) =>
      restyle(
        content,
        isToml
          ? editToml(text, after)
          : editJson(text, isBare ? (after[SERVERS] ?? {}) : after, { reorder: true }),
      ),
  };
}
