import type { ServerPlace } from '../../kit/index.ts';

/** VS Code's variables, as `.mcp.json` spells them. What it would ask a person for becomes a variable. */
const fromEditor = (text: string): string =>
  text
    .replace(/\$\{workspaceFolder\}/g, '.')
    .replace(
      /\$\{(env|input):([\w.-]{1,100})\}/g,
      (_, kind, name) => `\${${kind === 'env' ? name : name.toUpperCase().replace(/\W/g, '_')}}`,
    );

export const SERVERS = {
  files: ['.mcp.json', '.github/mcp.json'],
  // Copilot's command does not read it.
  closed: ['.vscode/mcp.json'],
  keys: ['mcpServers', 'servers'],
  hasBareVariables: true,
  read({ type, ...config }) {
    const kind = type === 'local' ? undefined : (type ?? (config.url && 'http'));
    return { ...JSON.parse(fromEditor(JSON.stringify(config))), type: kind };
  },
} satisfies ServerPlace;
