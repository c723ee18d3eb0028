import { DEFAULT_SCALAR_STYLE_RULES, type DumpOptions, dump, SCALAR_STYLE, type ScalarLayout } from 'js-yaml';
import { joinFrontmatter } from './fences.ts';

export type Data = Readonly<Record<string, unknown>>;

/** How a value is written, where it replaces one that had a style of its own. */
export type YamlStyle = Pick<DumpOptions, 'flowLevel' | 'flowBracketPadding' | 'forceQuotes' | 'quoteStyle'>;

/** Each value on one line, quoted wherever a reader of YAML 1.1 or 1.2 could take it for anything but itself. */
export function toYaml(value: unknown, style: YamlStyle = {}): string {
  const { applyForceQuotesOption, fallbackToDoubleQuoted } = DEFAULT_SCALAR_STYLE_RULES;
  return dump(value, {
    lineWidth: -1,
    noRefs: true,
    scalarStyleRules: [applyForceQuotesOption, chooseQuotes, fallbackToDoubleQuoted],
    ...style,
  }).slice(0, -1);
}

/** What ends a line for some reader, or cannot be seen. Only double quotes can spell it. */
const NEEDS_ESCAPE = /(?!\t)[\p{Cc}\u2028\u2029\uFEFF]/u;

/** None if it can do without, and single ones where they save escapes. */
function chooseQuotes(layout: ScalarLayout): void {
  const text = layout.node.value;
  const canBePlain = layout.allowedStylesMask & (1 << SCALAR_STYLE.PLAIN);
  if (NEEDS_ESCAPE.test(text)) layout.style = SCALAR_STYLE.DOUBLE_QUOTED;
  else if (layout.style === SCALAR_STYLE.PLAIN && !canBePlain)
    layout.style =
      text.includes('"') && !text.includes("'") ? SCALAR_STYLE.SINGLE_QUOTED : SCALAR_STYLE.DOUBLE_QUOTED;
}

/** A Markdown file with `data` as its frontmatter. Keys whose value is `undefined` are left out. */
export function writeFrontmatter(data: Data, body: string): string {
  const isEmpty = Object.values(data).every((value) => value === undefined);
  return joinFrontmatter(isEmpty ? '' : toYaml(data), body);
}
