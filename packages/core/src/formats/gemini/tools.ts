import { type Capability, mcpParts, type ToolTable } from '../../kit/index.ts';

/** There is no name for delegation, which a subagent never gets. */
const NAMES: ToolTable['names'] = {
  read_file: ['read'],
  grep_search: ['grep'],
  glob: ['glob'],
  list_directory: ['glob'],
  // With nothing to look for, it creates the file.
  replace: ['edit', 'write'],
  write_file: ['write'],
  run_shell_command: ['shell'],
  web_fetch: ['fetch'],
  google_web_search: ['web-search'],
  write_todos: ['todo'],
  activate_skill: ['skill'],
};

/** Names that are read, and never written. */
const OTHER_NAMES: ToolTable['names'] = {
  read_many_files: ['read', 'glob'],
  search_file_content: ['grep'],
  // A subagent has the first whatever its list says, and never gets the other two.
  complete_task: [],
  invoke_agent: [],
  update_topic: [],
};

/** Tools with no counterpart in other apps. */
const OWN_NAMES =
  /^(ask_user|(enter|exit)_plan_mode|get_internal_docs|read_mcp_resource|list_mcp_resources|tracker_((create|update|get)_task|list_tasks|add_dependency|visualize)|discovered_tool_.*|mcp_\*|\*)$/;

/** Gemini ends the server's name at its first underscore. */
const MCP_NAME = /^mcp_([a-zA-Z\d.:-]+)_(?!_+$)([\w.:-]+|\*)$/;

/** Gemini cuts the middle out of a longer name, so a list that has it whole finds no tool. */
const LONGEST_NAME = 63;

function grants(name: string): readonly Capability[] | undefined {
  const [, server, tool] = MCP_NAME.exec(name) ?? [];
  if (server && tool) return [`mcp:${server}/${tool}`];
  return Object.hasOwn(OTHER_NAMES, name) ? OTHER_NAMES[name] : undefined;
}

/** Any other name in `tools` makes Gemini refuse the whole file. */
export const isToolName = (name: string): boolean =>
  Object.hasOwn(NAMES, name) || grants(name) !== undefined || OWN_NAMES.test(name);

export const geminiTools: ToolTable = {
  names: NAMES,
  grants,
  nameFor(capability): string | undefined {
    const parts = mcpParts(capability);
    if (!parts || parts.server.includes('_')) return undefined;
    const name = `mcp_${parts.server}_${parts.tool}`;
    return name.length <= LONGEST_NAME && isToolName(name) ? name : undefined;
  },
};
