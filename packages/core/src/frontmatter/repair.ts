import { type Entry, joinRunOn, keyOf, splitEntries } from './entries.ts';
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
    if (readsRight(key, entry, alone) || ('isTooDeep' in alone && !isTextKey(key))) return entry.lines;
    // A restriction that is merely indented by mistake must not become text.
    if (entry.lines.slice(1).some((line) => isRestrictingKey(keyOf(line.trim()) ?? ''))) return entry.lines;
    keys.push(key);
    const spaced = source
      .replace(/^([^:]*:)(?=\S)/, '$1 ')
      .replace(/^\t+/gm, (tabs) => '  '.repeat(tabs.length));
    return spaced !== source && readsRight(key, entry, parseYaml(spaced))
      ? spaced
      : `${key}: ${JSON.stringify(textOf(entry))}`;
  });
  return { header: lines.join('\n'), keys };
}

function readsRight(key: string, entry: Entry, parsed: Parsed): boolean {
  if (!('data' in parsed && Object.hasOwn(parsed.data, key))) return false;
  if (!isTextKey(key)) return true;
  if (entry.lines.slice(1).some((line) => keyOf(line))) return false;
  const written = valueLines(entry).join('\n').trim();
  const value = parsed.data[key];
  if (typeof value !== 'string')
    return value === null ? !/^#\S/.test(written) : typeof value !== 'object' && String(value) === written;
  // In unquoted text, YAML takes a leading ! or & for a tag or an anchor, and " #12" for a comment.
  return /^["'|>*]/.test(written) || !/^[!&]| #(\S| of )/.test(written);
}

/** An entry's value as written, without the comments and blank lines that follow it. */
function valueLines({ lines: [first = '', ...rest] }: Entry): string[] {
  const end = rest.findLastIndex((line) => line.trim() && !line.startsWith('#')) + 1;
  return [first.slice(first.indexOf(':') + 1).trim(), ...rest.slice(0, end)];
}

function textOf(entry: Entry): string {
  const [first = '', ...rest] = valueLines(entry);
  const isBlock = /^[|>][+-]?$/.test(first);
  const folds = !isBlock && rest.every((line) => !/^\S/.test(line));
  const text = folds
    ? [first, ...rest.map((line) => line.trim())]
        .join('\n')
        .trim()
        .replace(/\n(\n*)/g, (_, blank) => blank || ' ')
    : [isBlock ? '' : first, ...rest].join('\n').trim();
  return /^(["'])(.*)\1$/s.exec(text)?.[2] ?? text;
}
