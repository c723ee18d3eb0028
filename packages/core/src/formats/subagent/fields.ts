import { plainKey } from '../../internal/frontmatter/keys.ts';

/** The keys that are mapped, by their plain spelling. `allowed-tools` is a skill's key, which people also use here. */
const KEYS = new Map([
  ['name', 'name'],
  ['description', 'description'],
  ['tools', 'tools'],
  ['allowedtools', 'tools'],
  ['disallowedtools', 'disallowedTools'],
  ['model', 'model'],
  ['permissionmode', 'permissionMode'],
  ['color', 'color'],
]);

/** A subagent's mapped frontmatter, and its body. */
export interface SubagentFields {
  name: string;
  description: string;
  tools?: readonly string[];
  disallowedTools?: readonly string[];
  model?: string;
  permissionMode?: string;
  color?: string;
  body: string;
}

export function canonicalKey(key: string, frontmatter: object): string {
  const isBesideTools = plainKey(key) === 'allowedtools' && Object.hasOwn(frontmatter, 'tools');
  return isBesideTools ? key : (KEYS.get(plainKey(key)) ?? key);
}

export const isToolKey = (key: string): boolean => key === 'tools' || key === 'disallowedTools';

export const isModelAlias = (model: string): boolean =>
  /^(sonnet|opus|haiku|fable|inherit|default)(\[\w+\])?$/i.test(model);

export const isColor = (color: string): boolean =>
  /^(red|blue|green|yellow|purple|orange|pink|cyan)$/.test(color);

/** Splits a tool list at each separator that is not inside parentheses, as in `Agent(a, b)`. */
function splitOutside(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  const lastCloser = text.lastIndexOf(')');
  let depth = 0;
  let start = 0;
  for (let at = 0; at <= text.length; at++) {
    const character = text.charAt(at);
    if (character === '(' && at < lastCloser) depth++;
    else if (character === ')') depth = Math.max(0, depth - 1);
    else if (at === text.length || (depth === 0 && separator.test(character))) {
      parts.push(text.slice(start, at).trim());
      start = at + 1;
    }
  }
  return parts;
}

/** Tools from a list, or from a text with commas or spaces. Undefined for anything else. */
export function parseTools(value: unknown): string[] | undefined {
  if (value === null) return [];
  // A list that YAML refused arrives as text, with its brackets, quotes and dashes.
  if (typeof value === 'string')
    return splitOutside(value, /[\s,;[\]"']/).filter((tool) => tool && tool !== '-');
  if (!Array.isArray(value) || !value.every((item) => typeof item === 'string')) return undefined;
  // In [Agent(a, b)], YAML takes the comma for the end of an item.
  return splitOutside(value.join(', '), /,/).filter(Boolean);
}

/** The usual comma-separated text, where it reads back the same. */
export function printTools(tools: readonly string[]): string | readonly string[] {
  const text = tools.join(', ');
  return text && parseTools(text)?.join('\n') === tools.join('\n') ? text : tools;
}
