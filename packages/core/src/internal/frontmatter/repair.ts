import {
  type Entry,
  hasProse,
  isDescription,
  joinRunOn,
  keyOf,
  splitEntries,
  valueLength,
} from './entries.ts';
import { isRestrictingKey, isTextKey } from './keys.ts';
import { type Parsed, parseYaml } from './yaml.ts';

/** Rewrites each value that YAML refuses or misreads, though its meaning is plain, and names their keys. */
export function repair(header: string, parsed: Parsed): { header: string; keys: string[] } {
  const keys: string[] = [];
  const lines = joinRunOn(splitEntries(header)).flatMap((entry) => {
    const { key } = entry;
    if (key === undefined) return entry.lines;
    const source = entry.lines.join('\n');
    const alone = 'data' in parsed ? parsed : parseYaml(source);
    if (readsAsMeant(key, entry, alone) || ('isTooDeep' in alone && !isTextKey(key))) return entry.lines;
    // A restriction that is merely indented by mistake must not become text.
    if (entry.lines.some((line) => /^\s/.test(line) && isRestrictingKey(keyOf(line.trim()) ?? '')))
      return entry.lines;
    // Prose after any other key is more likely a body whose fence was forgotten.
    if (hasProse(entry) && !isDescription(entry)) return entry.lines;
    keys.push(key);
    const spaced = source
      .replace(/^([^:]*:)(?=\S)/, '$1 ')
      .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
    return spaced !== source && readsAsMeant(key, entry, parseYaml(spaced))
      ? spaced
      : `${key}: ${JSON.stringify(textOf(entry))}`;
  });
  return { header: lines.join('\n'), keys };
}

function readsAsMeant(key: string, entry: Entry, parsed: Parsed): boolean {
  if (!('data' in parsed && Object.hasOwn(parsed.data, key))) return false;
  if (!isTextKey(key)) return true;
  if (entry.lines.slice(1).some((line) => keyOf(line))) return false;
  const written = valueLines(entry).join('\n').trim();
  const value = parsed.data[key];
  if (typeof value !== 'string') return value === null && !/^#\S/.test(written);
  // In unquoted text, YAML takes a leading ! or & for a tag or an anchor, and " #12" for a comment.
  return /^["'|>*]/.test(written) || !/^[!&]| #(\S| of | \d)/.test(written);
}

/** An entry's value as written, without the comments and blank lines that follow it. */
function valueLines(entry: Entry): string[] {
  const [first = '', ...rest] = entry.lines;
  return [first.slice(first.indexOf(':') + 1).trim(), ...rest.slice(0, valueLength(entry) - 1)];
}

function textOf(entry: Entry): string {
  const [first = '', ...rest] = valueLines(entry);
  // One word, such as a number, and then a true comment.
  const [, word] = /^([\w.+-]+) +# (?!of |\d)/.exec(first) ?? [];
  if (word && rest.length === 0) return word;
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
