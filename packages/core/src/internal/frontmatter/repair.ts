import { mayHoldComment, splitComments } from './comments.ts';
import { type Entry, hasProse, isDescription, keyOf } from './entries.ts';
import { isRestrictingKey, isTextKey } from './keys.ts';
import { type Parsed, parseYaml } from './yaml.ts';

export interface Repaired {
  readonly header: string;
  readonly keys: readonly string[];
  /** Those of the keys whose text took in a `#` that could also be a comment. */
  readonly doubts: readonly string[];
}

/** Rewrites each value that YAML refuses or misreads, though its meaning is plain. Comments stay comments. */
export function repair(entries: readonly Entry[], parsed: Parsed): Repaired {
  const [keys, doubts]: [string[], string[]] = [[], []];
  const texts = entries.map((entry): string => {
    const { key } = entry;
    const source = entry.lines.join('\n');
    if (key === undefined) return source;
    const alone = 'data' in parsed ? parsed : parseYaml(source);
    if (readsAsMeant(key, entry, alone) || ('isTooDeep' in alone && !isTextKey(key))) return source;
    // A restriction that is merely indented by mistake must not become text.
    if (entry.lines.some((line) => /^\s/.test(line) && isRestrictingKey(keyOf(line.trim()) ?? '')))
      return source;
    // Prose after any other key is more likely a body whose fence was forgotten.
    if (hasProse(entry) && !isDescription(entry)) return source;
    keys.push(key);
    const spaced = source
      .replace(/^([^:]*:)(?=\S)/, '$1 ')
      .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
    const tidy = /^(paths|globs)$/.test(key) ? quoteGlobs(spaced) : spaced;
    if (tidy !== source && readsAsMeant(key, entry, parseYaml(tidy))) return tidy;
    const written = splitComments(entry);
    if (mayHoldComment(written)) doubts.push(key);
    return [`${key}: ${JSON.stringify(textOf(written.lines))}${written.beside}`, ...written.below].join('\n');
  });
  return { header: texts.join('\n'), keys, doubts };
}

/** A comment, or else an item of a list that starts with a star, which YAML takes for an alias. */
const STARRED_ITEM = /(?<!\S)#.*|"[^"\n]*"|'[^'\n]*'|(?<=^ {0,40}- |[[,] ?)\*(?:\{[^{}\s]*\}|[^\s,\]])*/gm;

/** Only for a list. A text is quoted whole. */
function quoteGlobs(source: string): string {
  if (/^[^:]*: *[^\s[#]/.test(source)) return source;
  return source.replace(STARRED_ITEM, (found) => (found.startsWith('*') ? JSON.stringify(found) : found));
}

function readsAsMeant(key: string, entry: Entry, parsed: Parsed): boolean {
  if (!('data' in parsed && Object.hasOwn(parsed.data, key))) return false;
  if (!isTextKey(key)) return true;
  if (entry.lines.slice(1).some((line) => keyOf(line))) return false;
  const value = parsed.data[key];
  if (typeof value === 'string' && !entry.lines.some((line) => /[#!&]/.test(line))) return true;
  const written = splitComments(entry).lines.join('\n').trim();
  if (typeof value !== 'string') return value === null && !/^#\S/.test(written);
  // In unquoted text, YAML takes a leading ! or & for a tag or an anchor, and " #12" for a comment.
  return /^["'|>*]/.test(written) || !/^[!&]| #(\S| of | \d)/.test(written);
}

function textOf([first = '', ...rest]: readonly string[]): string {
  const isBlock = /^[|>][+-]?$/.test(first);
  const folds = !isBlock && rest.every((line) => !/^\S/.test(line));
  const text = folds
    ? [first, ...rest.map((line) => line.trim())]
        .join('\n')
        .trim()
        .replace(/\n(\n*)/g, (_, blank) => blank || ' ')
    : [isBlock ? '' : first, ...rest].join('\n').trim();
  // The outer quotes are a pair, unless the first one is closed after its word, as in: "Foo" and "bar"
  const [, mark = '"', inner = text] = /^(["'])(.*)\1$/s.exec(text) ?? [];
  const at = inner.indexOf(mark);
  return at > 0 && /^[^\s\\].[\s,.:;]/.test(inner.slice(at - 1, at + 2)) ? text : inner;
}
