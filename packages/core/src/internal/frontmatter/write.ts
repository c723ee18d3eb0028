import { stringify, type ToStringOptions } from 'yaml';
import { joinFrontmatter } from './fences.ts';

export type Data = Readonly<Record<string, unknown>>;

/** Each value on one line, quoted wherever a reader of YAML 1.1 or 1.2 could take it for anything but itself. */
export function toYaml(value: unknown, style: ToStringOptions = {}): string {
  return stringify(value, {
    compat: 'yaml-1.1',
    lineWidth: 0,
    blockQuote: false,
    doubleQuotedAsJSON: true,
    aliasDuplicateObjects: false,
    ...style,
  }).slice(0, -1);
}

/** A Markdown file with `data` as its frontmatter. Keys whose value is `undefined` are left out. */
export function writeFrontmatter(data: Data, body: string): string {
  const isEmpty = Object.values(data).every((value) => value === undefined);
  return joinFrontmatter(isEmpty ? '' : toYaml(data), body);
}
