import { readFileSync } from 'node:fs';

export const INSTRUCTIONS = 'Answer in the voice of a lighthouse keeper.';

/** A Markdown agent named `keeper`, with these lines added to its frontmatter. */
export const agentFile = (...lines: string[]) =>
  ['---', 'name: keeper', 'description: Keeps the light.', ...lines, '---', '', INSTRUCTIONS, ''].join('\n');

export const codexFile = (...lines: string[]) =>
  [
    'name = "keeper"',
    'description = "Keeps the light."',
    `developer_instructions = "${INSTRUCTIONS}"`,
    ...lines,
    '',
  ].join('\n');

export const skillFile = (name: string, description: string, ...lines: string[]) =>
  [
    '---',
    `name: ${name}`,
    `description: ${description}`,
    ...lines,
    '---',
    '',
    `The steps of ${name}.`,
    '',
  ].join('\n');

/** The text of an MCP server for Node, to put in a project as a `.mjs` file. */
export const STOCK_SERVER = readFileSync(new URL('stock-server.mjs', import.meta.url), 'utf8');
