import { parse, TomlError } from 'smol-toml';
import { type Path, ValidationError } from '../../validators/index.ts';
import { countKeys } from '../files/json.ts';
import { issueAt } from '../issues/index.ts';
import type { Fields } from '../values/index.ts';

/** A text of several lines is the same whatever the file's line ends. */
export function parseToml(text: string, path: Path = []): Fields {
  try {
    const fields = parse(text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n'));
    countKeys(fields);
    return fields;
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const { line, column, message } = error;
    const cause = message.split('\n', 1)[0]?.replace('Invalid TOML document: ', '');
    const issue = issueAt('syntax', path, `broken TOML at line ${line}, column ${column}: ${cause}`);
    throw new ValidationError([Object.assign(issue, { line, column })]);
  }
}
