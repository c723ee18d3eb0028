import { collect } from '../../internal/issues/findings.ts';
import { issueAt } from '../../internal/issues/index.ts';
import type { Fields } from '../../internal/values/index.ts';
import { defineFormat } from '../../model/format.ts';
import { fixFrontmatter } from '../shared/fix-frontmatter.ts';
import { markdownFile } from '../shared/markdown.ts';
import { looseShape } from '../shared/spec.ts';
import { dialect } from './fields.ts';
import { lintSubagentFile, lintSubagentNames } from './lint.ts';
import { readSubagent } from './read.ts';
import { claudeTools } from './tools.ts';
import { writeSubagent } from './write.ts';

/** Frontmatter, also behind a comment, so that the message can say what is wrong with it. */
const OPENS_WITH_FRONTMATTER = /^\s*(<!--.{0,2000}?-->\s*)?---/s;

export const claudeSubagent = /* @__PURE__ */ defineFormat({
  id: 'claude-subagent',
  label: 'a Claude subagent',
  role: { kind: 'runnable', expresses: ['tools', 'denied-tools', 'read-only'] },
  container: 'text',
  homes: ['.claude/agents', 'agents'],
  tools: claudeTools,
  types: {} as { supply: Fields },
  detect: (text, { path }) =>
    OPENS_WITH_FRONTMATTER.test(text) && (/(^|\/)\.claude\/agents\//.test(path) ? 'certain' : 'possible'),
  parse: (text, reader) => markdownFile(dialect).parse(text, reader),
  print: (draft, base) => markdownFile(dialect).print(draft, base),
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
  errors: (draft) =>
    ['name', 'description']
      .filter((key) => typeof draft[key] !== 'string' || !draft[key])
      .map((key) => issueAt('required', [key], 'Claude Code skips a subagent without this text')),
  lint: lintSubagentFile,
  lintMembers: (tree, files) => collect('warning', lintSubagentNames(tree, files)),
  fix: (text) => fixFrontmatter([], text),
});
