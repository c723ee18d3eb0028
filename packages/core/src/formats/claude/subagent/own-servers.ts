/** The MCP servers that are part of Claude Code: its bridge to a browser. */
export const OWN_SERVERS = ['claude-in-chrome'];
