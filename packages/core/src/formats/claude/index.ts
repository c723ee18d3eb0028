import type { Mapping } from '../../convert/mapping.ts';
import { renderFolder } from '../shared/folders.ts';
import { type ClaudeLayout, PLUGIN_MANIFEST, readClaude } from './read.ts';
import { writeClaude } from './write.ts';

export const claude: Mapping<ClaudeLayout> = {
  label: 'a Claude folder',
  read: readClaude,
  write: writeClaude,
  place: (supply, { base }) => ({ [base?.layout?.manifest ?? PLUGIN_MANIFEST]: supply }),
  render: renderFolder,
};
