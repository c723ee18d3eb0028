// The manual's page of issue codes, from the comments on the types that list them.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { table } from './markdown.ts';

export const CODES_PAGE = fileURLToPath(new URL('../../docs/guide/codes.md', import.meta.url));

const SOURCE = 'packages/core/src/validators/issue-code.ts';

/** A row for each text in the union `name`, with the comment above it. */
function rowsOf(file: ts.SourceFile, name: string): string[][] {
  const union = file.statements
    .filter(ts.isTypeAliasDeclaration)
    .find((alias) => alias.name.text === name)?.type;
  if (!union || !ts.isUnionTypeNode(union)) throw new Error(`${SOURCE} has no union ${name}.`);
  return union.types.flatMap((member, index) => {
    if (!ts.isLiteralTypeNode(member) || !ts.isStringLiteral(member.literal)) return [];
    // The comment comes before the bar, so it belongs to no node.
    const above = file.text.slice(union.types[index - 1]?.end ?? union.pos, member.pos);
    const [, meaning] = /\/\*\* (.+) \*\//.exec(above) ?? [];
    if (!meaning) throw new Error(`Give "${member.literal.text}" a comment of one line in ${SOURCE}.`);
    return [[`\`${member.literal.text}\``, meaning]];
  });
}

export function codesPage(): string {
  const text = readFileSync(new URL(`../../${SOURCE}`, import.meta.url), 'utf8');
  const file = ts.createSourceFile(SOURCE, text, ts.ScriptTarget.Latest);
  const blocks = [
    `<!-- Written from ${SOURCE} by: npx vitest run test/docs/reference.test.ts --update -->`,
    '# Issue codes',
    'Every issue and finding has one of these stable codes. Its message names the place and the exact cause.',
    '## From a spec',
    table(['Code', 'Meaning'], rowsOf(file, 'SpecCode')),
    '## From reading, lint, conversion and the clients',
    table(['Code', 'Meaning'], rowsOf(file, 'IssueCode')),
  ];
  return `${blocks.join('\n\n')}\n`;
}
