import { opensWithFrontmatter } from '../../../internal/frontmatter/index.ts';
import { collect, issueAt } from '../../../internal/issues/index.ts';
import type { Fields } from '../../../internal/values/index.ts';
import { commonTools, defineFormat, fixFrontmatter, looseShape, markdownFile } from '../../../kit/index.ts';
import { dialect } from './fields.ts';
import { lintSubagentFile, lintSubagentNames } from './lint.ts';
import { OWN_SERVERS } from './own-servers.ts';
import { readSubagent } from './read.ts';
import { writeSubagent } from './write.ts';

export const claudeSubagent = /* @__PURE__ */ defineFormat({
  id: 'claude-subagent',
  label: 'a Claude subagent',
  role: {
    kind: 'runnable',
    offers: { app: 'claude', fillsIn: true, servers: 'any', ownServers: OWN_SERVERS },
    asksFirst: true,
    expresses: ['tools', 'denied-tools', 'read-only'],
  },
  container: 'text',
  tools: commonTools,
  types: {} as { supply: Fields },
  detect: (text, { path }) =>
    opensWithFrontmatter(text) && (/(^|\/)\.claude\/agents\//.test(path) ? 'certain' : 'possible'),
  read: readSubagent,
  write: writeSubagent,
  supply: {
    shape: /* @__PURE__ */ looseShape(
      'name description model permissionMode color effort memory isolation initialPrompt body',
      {
        tools: 'array',
        disallowedTools: 'array',
        skills: 'array',
        mcpServers: 'array',
        hooks: 'object',
        maxTurns: 'integer',
        background: 'boolean',
      },
    ),
    isClosed: true,
  },
  file: {
    parse: (text, reader) => markdownFile(dialect).parse(text, reader),
    print: (draft, base) => markdownFile(dialect).print(draft, base),
  },
  project: {
    homes: ['.claude/agents', 'agents'],
    lint: (tree, files) => collect('warning', lintSubagentNames(tree, files)),
  },
  checks: {
    errors: (draft) =>
      ['name', 'description']
        .filter((key) => typeof draft[key] !== 'string' || !draft[key])
        .map((key) => issueAt('required', [key], 'Claude Code skips a subagent without this text')),
    lint: lintSubagentFile,
    fix: (text) => fixFrontmatter([], text),
  },
});
