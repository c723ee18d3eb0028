const PRIVATE = new RegExp(
  `(^|/)(${[
    'claude\\.local\\.md',
    '\\.env(rc|\\.[^/]*)?',
    '\\.?mcp\\.json',
    '\\.(claude|credentials)\\.json',
    '(credentials|token|client_secret[^/]*)\\.json',
    'id_(rsa|ecdsa|ed25519)',
    '[^/]+\\.(pem|key|p12|pfx)$',
    'settings\\.local\\.json',
    '\\.[^/]+/settings\\.json',
    '\\.claude/(agent-memory[^/]*|projects)',
    '\\.houston/runtime',
    '\\.(git|ssh|aws|npmrc|netrc)',
  ].join('|')})(/|$)|^settings\\.json$`,
  'i',
);

export const PRIVATE_NOTE = 'it is private, so it stays where it is';

/** Personal notes, credentials, settings and MCP configuration, by their path from an agent's folder. None is ever carried. */
export const isPrivatePath = (path: string): boolean => PRIVATE.test(path);
