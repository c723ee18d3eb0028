import { type Capability, mcpParts, type ToolTable, usualMeaning } from '../../kit/index.ts';

/** There is no name for editing or creating alone: with a GPT model, either one offers a tool that does both. */
const NAMES: ToolTable['names'] = {
  read: ['read'],
  search: ['grep', 'glob'],
  'search/textSearch': ['grep'],
  'search/fileSearch': ['glob'],
  edit: ['edit', 'write'],
  execute: ['shell'],
  web: ['fetch', 'web-search'],
  agent: ['delegate'],
  todo: ['todo'],
  skill: ['skill'],
};

/** VS Code's own ids for tools, which people list too. */
const EDITOR_NAMES: ToolTable['names'] = {
  read_file: ['read'],
  grep_search: ['grep'],
  file_search: ['glob'],
  list_dir: ['glob'],
  semantic_search: ['grep', 'glob'],
  create_file: ['write'],
  replace_string_in_file: ['edit'],
  run_in_terminal: ['shell'],
  fetch_webpage: ['fetch'],
};

/** VS Code's groups of tools, which are written like MCP servers. */
const isToolSet = (name: string): boolean =>
  /^(read|search|edit|execute|web|agent|todo|vscode|browser)$/i.test(name);

/** What any name grants, those in the table among them. */
export function grantsOf(name: string): readonly Capability[] | undefined {
  const [, server, tool] = /^([^/]+)\/(.+)$/.exec(name) ?? [];
  if (!server || !tool)
    return usualMeaning(name) ?? (Object.hasOwn(EDITOR_NAMES, name) ? EDITOR_NAMES[name] : undefined);
  return isToolSet(server) ? usualMeaning(tool) : [`mcp:${server}/${tool}`];
}

export const copilotTools: ToolTable = {
  names: NAMES,
  grants: grantsOf,
  /** Copilot also goes by the last part of a name alone, so `db/execute` would give a shell. */
  nameFor(capability): string | undefined {
    const parts = mcpParts(capability);
    return parts && !isToolSet(parts.server) && !usualMeaning(parts.tool)
      ? `${parts.server}/${parts.tool}`
      : undefined;
  },
};
