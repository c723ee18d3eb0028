const PRIVATE = new RegExp(
  `(^|/)(${[
    'claude\\.local\\.md',
    '\\.env(rc|\\.[^/]*)?',
    '\\.?mcp\\.json',
    '\\.(claude|credentials)\\.json',
    'settings\\.local\\.json',
    '\\.[^/]+/settings\\.json',
    '\\.claude/(agent-memory[^/]*|projects)',
    '\\.houston/runtime',
    '\\.(git|ssh|aws|npmrc|netrc)',
  ].join('|')})(/|$)|^settings\\.json$`,
  'i',
);

/** Personal notes, credentials, settings and MCP configuration, by their path from an agent's folder. Never read. */
export const isPrivatePath = (path: string): boolean => PRIVATE.test(path);
