import type { Format } from '@agentfmt/core';

/** What the site calls each format. */
export const formatNames: Readonly<Record<Format, string>> = {
  houston: 'Houston AgentIR',
  rizom: 'Rizom card',
  cogitae: 'Cogitae agent',
  a2a: 'A2A card',
  claude: 'Claude folder',
  'claude-subagent': 'Claude subagent',
  'houston-folder': 'Houston folder',
  'houston-package': 'Houston package',
};
