import type { Mapping } from '../../convert/mapping.ts';
import { issueAt } from '../../internal/issues/index.ts';
import { readSubagent, type SubagentLayout } from './read.ts';
import { renderSubagent, writeSubagent } from './write.ts';

const REQUIRED = ['name', 'description'] as const;

export const subagent: Mapping<SubagentLayout> = {
  label: 'a Claude subagent',
  read: readSubagent,
  write: writeSubagent,
  render: renderSubagent,
  errors: (draft) =>
    REQUIRED.filter((key) => typeof draft[key] !== 'string' || !draft[key]).map((key) =>
      issueAt('required', [key], 'Claude Code skips a subagent without this text'),
    ),
  stands: (document) => subagent.errors?.(readSubagent(document, undefined).draft?.() ?? {}).length === 0,
};
