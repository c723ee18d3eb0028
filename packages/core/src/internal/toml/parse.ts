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
    return withPrototypes(fields) as Fields;
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const { line, column, message } = error;
    const cause = message.split('\n', 1)[0]?.replace('Invalid TOML document: ', '');
    const issue = issueAt('syntax', path, `broken TOML at line ${line}, column ${column}: ${cause}`);
    throw new ValidationError([Object.assign(issue, { line, column })]);
  }
}

/** The library's tables have no prototype, so none could even be made a text. */
function withPrototypes(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withPrototypes);
  if (typeof value !== 'object' || value === null || value instanceof Date) return value;
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, withPrototypes(child)]));
}
