import { convert } from '@agentfmt/core';
import { parse } from 'yaml';

export const agentFile = (...lines: string[]) =>
  ['---', 'name: keeper', 'description: Keeps the light.', ...lines, '---', '', 'Trim the wick.', ''].join(
    '\n',
  );

export const codexFile = (...lines: string[]) =>
  [
    'name = "keeper"',
    'description = "Keeps the light."',
    'developer_instructions = "Trim the wick."',
    ...lines,
    '',
  ].join('\n');

export const skillFile = (...lines: string[]) =>
  ['---', ...lines, '---', '', 'Sound it twice.', ''].join('\n');

export const headerOf = (text: string) => parse(text.slice(4, text.indexOf('\n---\n')));

/** The frontmatter of a conversion's output, and what its report says will break. */
export function converted(input, from, to, options = {}) {
  const { output, report } = convert(input, { from, to, ...options });
  const breaks = report.filter(({ impact }) => impact === 'breaks');
  return { ...headerOf(output), breaks: breaks.map(({ message }) => message).join('\n'), report };
}

/** The codes and places of a conversion's refusals. */
export function refusals(input, options) {
  try {
    convert(input, options);
    return [];
  } catch (error) {
    if (!error.issues) throw error;
    return error.issues.map(({ code, path }) => `${code} ${path.join('.')}`.trim());
  }
}
